import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Conditions } from "./settings";
import type { TestResult } from "./test-result";

// A pupil's work at one game. The server and the browser change it with the same functions.

/** Besides those that a star or a hand-in points at. */
export const MAX_VERSIONS = 40;
/** The newest few are the likeliest to be wanted back, however alike they are. */
const ALWAYS_KEPT = 10;
/** A row holds 2 MB, and text takes up to two bytes for each unit of its length. */
const MAX_TOTAL_LENGTH = 900_000;
/** An edit that takes out more characters than this replaces the text. One that takes out fewer is typing. */
const SMALL_EDIT = 40;

export interface Version {
  /** A hash of the source, so a text is listed once, and what a star points at cannot change. */
  id: string;
  /** When it last became the text in the editor. */
  at: number;
  source: string;
  test: TestResult | null;
  /** The run of typing that may still rewrite it. Null once it is kept for good. */
  typing: string | null;
}

export interface Star extends Pick<Conditions, "variant" | "rounds"> {
  rung: string;
  /** Null if nothing shows how it was earned, so that it cannot be checked. */
  version: string | null;
  check: "waiting" | "confirmed" | "refuted";
}

export interface HandIn {
  /** The contest's number in its class. */
  contest: number;
  version: string;
  at: number | null;
}

export interface Work {
  /** Newest first. */
  versions: Version[];
  stars: Star[];
  /** One for each contest, earliest first. */
  handIns: HandIn[];
}

export const NO_WORK: Work = { versions: [], stars: [], handIns: [] };

export const versionId = (source: string): string => bytesToHex(sha256(utf8ToBytes(source))).slice(0, 16);

export const versionOf = (work: Work, id: string | null | undefined): Version | undefined =>
  work.versions.find((version) => version.id === id);

export const latestThatRan = (work: Work): Version | undefined => work.versions.find(({ test }) => test === "ran");

/** Whether little of `before` is missing from `after`, judged by how both start and end. */
export function isSmallEdit(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end <= Math.min(SMALL_EDIT, before.length / 2);
}

/** The time for a text that comes with none. The newest keeps its own, so that sending it again changes nothing. */
export function timeFor({ versions: [newest] }: Work, source: string | null, now: number): number {
  return newest?.source === source ? newest.at : now;
}

interface NewVersion extends Pick<Version, "source" | "at">, Partial<Pick<Version, "test" | "typing">> {
  /** Whether its run of typing ends with it. */
  isKept?: boolean;
}

/** Puts a text in its place by time. It takes the place of nothing but an earlier text from the same run of typing. */
export function withVersion(work: Work, { source, at, test = null, typing = null, isKept }: NewVersion): Work {
  const sameRun = work.versions.find((version) => typing !== null && version.typing === typing);
  if (sameRun && sameRun.at > at) return work;
  const id = versionId(source);
  const known = versionOf(work, id);
  const others = work.versions.filter((version) => version !== known && version !== sameRun);
  const version: Version = {
    id,
    at: Math.max(at, known?.at ?? at),
    source,
    test: test ?? known?.test ?? null,
    typing: isKept || (known && known.typing !== typing) ? null : typing,
  };
  const versions = [version, ...others].sort((a, b) => b.at - a.at);
  return withinLimits({ ...work, versions });
}

function withinLimits(work: Work): Work {
  const { versions, stars, handIns } = work;
  const pointedAt = new Set([...stars, ...handIns].map(({ version }) => version));
  const others = versions.filter(({ id }) => !pointedAt.has(id));
  const totalLength = versions.reduce((sum, { source }) => sum + source.length, 0);
  if (others.length <= MAX_VERSIONS && totalLength <= MAX_TOTAL_LENGTH) return work;

  const spare = others.filter((version) => version !== versions[0] && version !== latestThatRan(work));
  const isLikeNext = (version: Version): boolean =>
    isSmallEdit(version.source, versions[versions.indexOf(version) - 1].source);
  const dropped = spare.slice(ALWAYS_KEPT).findLast(isLikeNext) ?? spare.at(-1);
  if (dropped) return withinLimits({ ...work, versions: versions.filter((version) => version !== dropped) });
  // Only dozens of hand-ins of the greatest length can fill a row by themselves.
  return handIns.length > 1 ? withinLimits({ ...work, handIns: handIns.slice(1) }) : work;
}

/** A star stays with the first version to earn it, unless that one was refuted. */
export function withStar(work: Work, earned: Omit<Star, "check">): Work {
  const held = work.stars.find(({ rung }) => rung === earned.rung);
  const isOpen = held?.version === null || held?.check === "refuted";
  if (held && !(isOpen && earned.version !== null && earned.version !== held.version)) return work;
  return { ...work, stars: [...work.stars.filter((star) => star !== held), { ...earned, check: "waiting" }] };
}

export function withStarChecked(work: Work, rung: string, version: string, isEarned: boolean): Work {
  const checked = work.stars.find((star) => star.rung === rung && star.version === version);
  if (checked?.check !== "waiting") return work;
  const check = isEarned ? "confirmed" : "refuted";
  return { ...work, stars: work.stars.map((star) => (star === checked ? { ...star, check } : star)) };
}

interface Occasion {
  contest: number;
  now: number;
}

/** `source` has been tidied, and is not too long. */
export function withHandIn(work: Work, source: string, occasion: Occasion): Work {
  const at = timeFor(work, source, occasion.now);
  return withHandInOf(withVersion(work, { source, at }), versionId(source), occasion);
}

/** Leaves the order of the versions alone, and so what is in the pupil's editor. */
export function withHandInOf(work: Work, id: string, { contest, now }: Occasion): Work {
  if (!versionOf(work, id)) return work;
  return {
    ...work,
    versions: work.versions.map((version) => (version.id === id ? { ...version, typing: null } : version)),
    handIns: [...work.handIns.filter((handIn) => handIn.contest !== contest), { contest, version: id, at: now }],
  };
}
