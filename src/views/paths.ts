import type { MatchSetup } from "../engine/lab/match";
import type { RoundRobinSetup } from "../engine/lab/round-robin";
import { spellMoveList } from "../engine/tictactoe/move-list";
import { SHAPES } from "../engine/tictactoe/rules";
import { isAsPlayed, type Line } from "../engine/tictactoe/study";

// The addresses that pages link to.

export function roomPath(id: string): string {
  return `/rooms/${id}`;
}

/** The private link of a room or a tournament. */
export function claimPath(path: string, token: string): string {
  return `${path}/claim?token=${encodeURIComponent(token)}`;
}

/** `standings` and `results` list every player. `results` and `workshop` stay put when the class has gone on. */
export const PAGE_MODES = ["standings", "results", "workshop"] as const;

export type PageMode = (typeof PAGE_MODES)[number] | null;

export function tournamentPath(code: string, mode: PageMode = null): string {
  return `/tournaments/${code}${mode ? `?${mode}` : ""}`;
}

/** The teacher's list. */
export function classPath(code: string): string {
  return `${tournamentPath(code)}/class`;
}

/** One pupil's work, for the host. */
export function deskPath(code: string, id: number): string {
  return `${tournamentPath(code)}/players/${id}`;
}

export function roundRobinPath({ variant, rounds, seed, mine }: RoundRobinSetup): string {
  return `/lab?variant=${variant}&rounds=${rounds}&seed=${seed}${mine ? `&mine=${mine}` : ""}`;
}

/** With the round robin that it belongs to, the match can lead back there. */
export function matchPath({ a, b, variant, rounds, seed }: MatchSetup, table?: RoundRobinSetup): string {
  const from = [table?.mine && `&mine=${table.mine}`, table && `&back=${encodeURIComponent(roundRobinPath(table))}`];
  return `/lab/match?a=${a}&b=${b}&variant=${variant}&rounds=${rounds}&seed=${seed}${from.filter(Boolean).join("")}`;
}

export function analysisPath(line: Line): string {
  const { variant, moves, at, origin } = line;
  const parts = [
    `variant=${variant}&moves=${spellMoveList(SHAPES[variant], moves)}`,
    at !== moves.length && `at=${at}`,
    origin && !isAsPlayed(line) && `played=${spellMoveList(SHAPES[variant], origin.played)}`,
    origin?.resigner && `resigned=${origin.resigner}`,
    origin?.room && `room=${origin.room}`,
  ];
  return `/analysis?${parts.filter(Boolean).join("&")}`;
}

/** The link to the result of one of a room's challenges, counting from 1. */
export function challengePath(from: string, match: number): string {
  return `/challenge?from=${from}${match > 1 ? `&match=${match}` : ""}`;
}
