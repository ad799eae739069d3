import type { FieldRefusal } from "../fields";
import type { GameId } from "../games";
import type { NameRefusal } from "../names";
import type { Refused } from "../refusal";
import type { Tournament, TournamentRefusal } from "../tournament/tournament";

/** Who someone is, in every tournament of their class. */
export interface Member {
  /** Public, from 1. */
  id: number;
  /** The name that they joined under. */
  name: string;
  /** What they are called in a tournament that gives names. */
  givenName: string | null;
  /** Takes this place to whichever browser gives it. */
  token: string;
  /** The secret in their browser's cookie. Null while they are signed out. */
  visitor: string | null;
  /** They are not entered in new tournaments until they come back. */
  hasLeft: boolean;
  /** Until then, the host lets the next newcomer who gives this name become this member. */
  reseatUntil: number | null;
  /** The number of the tournament during which they joined. */
  joinedIn: number;
}

/** It is stored as it is, so a change here needs a migration. Its finished tournaments and its work are in records.ts. */
export interface SchoolClass {
  /** What pupils type. It is the first tournament's code. */
  code: string;
  host: string;
  hostToken: string;
  /** Whether the host has said that their private link is safe. */
  isLinkSaved: boolean;
  isLocked: boolean;
  members: Member[];
  nextMemberId: number;
  /** The keys of the latest names that the host has removed, and the visitors who had them. */
  removedNames: string[];
  removedVisitors: string[];
  /** The latest browsers whose place has moved to another. */
  movedVisitors: string[];
  /** The newest tournament, which is the only one that can change. */
  latest: Tournament;
  /** For each game, the code of the last contest before that one. */
  lastContests: Partial<Record<GameId, string>>;
  revision: number;
  touchedAt: number;
}

export type ClassRefusal =
  | TournamentRefusal
  | FieldRefusal
  | NameRefusal
  | Refused<"not_the_host" | "not_a_player" | "name_needed" | "name_taken" | "no_such_player" | "wrong_token">
  | Refused<"no_such_tournament" | "not_over" | "locked" | "too_few_programs" | "program_needed">;

/** Older removals and moves are forgotten, so that the row cannot grow without end. */
export const withLatest = (list: string[], item: string | null): string[] =>
  item === null ? list : [...list.filter((other) => other !== item), item].slice(-200);

export function memberOf({ members }: SchoolClass, visitorId: string): Member | undefined {
  return members.find(({ visitor }) => visitor === visitorId);
}

export function belongsTo(schoolClass: SchoolClass, visitorId: string): boolean {
  return visitorId === schoolClass.host || memberOf(schoolClass, visitorId) !== undefined;
}

export function withMember(schoolClass: SchoolClass, id: number, change: Partial<Member>): SchoolClass {
  const members = schoolClass.members.map((member) => (member.id === id ? { ...member, ...change } : member));
  return { ...schoolClass, members };
}

/** The very same class, if the tournament is the same. */
export function withTournament(schoolClass: SchoolClass, latest: Tournament): SchoolClass {
  return latest === schoolClass.latest ? schoolClass : { ...schoolClass, latest };
}

export function nameIn({ settings }: Tournament, { name, givenName }: Member): string {
  return settings.names === "given" ? (givenName ?? name) : name;
}

export function signedOutIn({ members }: SchoolClass): Set<number> {
  return new Set(members.filter(({ visitor }) => visitor === null).map(({ id }) => id));
}
