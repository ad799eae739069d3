import type { FieldRefusal, Fields } from "../fields";
import type { GameId } from "../games";
import { seededRandom } from "../random";
import { cut } from "./fault";
import { programmingOf } from "./games";
import { tidyProgram, whyTooLong } from "./settings";

/** What a pupil has done at one game. */
export interface Work {
  draft: string | null;
  /** One that it replaced, which can be brought back. */
  earlierDraft: string | null;
  stars: string[];
}

/** How a Test ended. The pupil's browser says so, and nobody checks. */
export type TestResult = "ran" | { error: string; line: number | null };

export interface StoredWork extends Work {
  /** Of this draft. */
  test: TestResult | null;
  /** Null also for a program that an earlier release took in. */
  handIn: { at: number; isStarter: boolean } | null;
  /** Of the program that is handed in. */
  handInTest: TestResult | null;
}

export const NO_WORK: StoredWork = {
  draft: null,
  earlierDraft: null,
  stars: [],
  test: null,
  handIn: null,
  handInTest: null,
};

export const WORK_FIELDS = ["source", "earlier", "base", "stars", "test", "line"];

/** Tells one text from another. It is no secret. */
export const fingerprint = (text: string | null): string =>
  text === null ? "" : String(2 ** 32 * seededRandom(text)());

/** `base` is the draft that the sender started from. One that it has not seen is kept as the earlier draft. */
function withDraft(work: StoredWork, draft: string, base: string | undefined): StoredWork {
  if (draft === work.draft) return work;
  const isUnseen = work.draft !== null && fingerprint(work.draft) !== base;
  return { ...work, draft, test: null, earlierDraft: isUnseen ? work.draft : work.earlierDraft };
}

export function withSavedWork(
  before: StoredWork,
  program: string | null,
  game: GameId,
  { source, earlier, base, stars = "", test, line }: Fields,
): StoredWork | FieldRefusal {
  const refusal = whyTooLong(source ?? "") ?? whyTooLong(earlier ?? "");
  if (refusal) return refusal;
  const kept = { ...before, earlierDraft: earlier === undefined ? before.earlierDraft : tidyProgram(earlier) };
  const work = source === undefined ? kept : withDraft(kept, tidyProgram(source), base);
  const earned = [...work.stars, ...stars.split(",")];
  const result = !test ? work.test : test === "ran" ? test : { error: cut(test, 30), line: Number(line) || null };
  return {
    ...work,
    stars: programmingOf(game).ladder.filter((id) => earned.includes(id)),
    test: result,
    handInTest: test && work.draft === program ? result : work.handInTest,
  };
}

export function withHandIn(before: StoredWork, source: string, handIn: StoredWork["handIn"]): StoredWork {
  const work = withDraft(before, source, undefined);
  return { ...work, handIn, handInTest: work.test };
}
