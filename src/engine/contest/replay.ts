import { type AnyGame, gameOf } from "../games";
import type { Outcome, Seat } from "../seats";
import { programmingOf } from "./games";
import { type Conditions, choiceOf } from "./settings";

// A match is recorded as one character a move, in the order of play.

const FIRST_CHARACTER = 35;

export const spellMoves = (codes: number[]): string =>
  String.fromCharCode(...codes.map((code) => FIRST_CHARACTER + code));

/** One round, or one mark on a board. */
export interface Turn {
  before: AnyGame["state"];
  after: AnyGame["state"];
  seats: Seat[];
  /** The round or the game that it belongs to, from 1. */
  round: number;
  /** Who won the round or the game, if this turn ended it. */
  outcome: Outcome | null;
}

/** The state in which the next move is made. */
export function stateToPlay(conditions: Conditions, last: Turn | undefined): AnyGame["state"] {
  const game = gameOf(conditions.game);
  if (last && game.outcome(last.after) === null) return last.after;
  return game.start(choiceOf(conditions).options, last?.after ?? null);
}

export function roundAfter(last: Turn | undefined): number {
  return last ? last.round + (last.outcome === null ? 0 : 1) : 1;
}

/** The seats move at once. */
export function takeTurn(
  conditions: Conditions,
  { before, seats, round }: Pick<Turn, "before" | "seats" | "round">,
  codes: number[],
): Turn {
  const game = gameOf(conditions.game);
  const { decode } = programmingOf(conditions.game);
  let after = before;
  let outcome: Outcome | null = null;
  for (const [index, seat] of seats.entries()) {
    const step = game.apply(after, seat, decode(codes[index]));
    after = step.state;
    outcome = step.round ?? game.outcome(after);
  }
  return { before, after, seats, round, outcome };
}

/** Each whole turn of a record. */
export function replay(conditions: Conditions, record: string): Turn[] {
  const codes = [...record].map((character) => character.charCodeAt(0) - FIRST_CHARACTER);
  const turns: Turn[] = [];
  for (;;) {
    const before = stateToPlay(conditions, turns.at(-1));
    const seats = gameOf(conditions.game).toMove(before);
    if (codes.length < seats.length) return turns;
    turns.push(takeTurn(conditions, { before, seats, round: roundAfter(turns.at(-1)) }, codes.splice(0, seats.length)));
  }
}

/** Whether every move is one that the game has, so that replaying it cannot fail. */
export function isRecord({ game, variant }: Conditions, record: string): boolean {
  const count = programmingOf(game).moveCount(variant);
  return [...record].every((character) => {
    const code = character.charCodeAt(0) - FIRST_CHARACTER;
    return code >= 0 && code < count;
  });
}
