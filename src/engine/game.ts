import type { Random } from "./random";
import type { Refusal } from "./refusal";
import type { Outcome, Seat } from "./seats";

export const LEVELS = ["random", "casual", "expert"] as const;
export type Level = (typeof LEVELS)[number];

/** The words that may be typed for each move id: in the reader's language, and in any language. */
export interface Vocabulary {
  local: Record<string, readonly string[]>;
  all: Record<string, readonly string[]>;
}

export interface Step<State> {
  state: State;
  /** False while a simultaneous move still waits for the other seat. */
  endsTurn: boolean;
  /** What this move adds to the tally, if anything. */
  scored: Outcome | null;
}

/** The rules of one game. Seats, turns, counters, playing again and stopping are written once, above this. */
export interface Game<Options, State, Move, View> {
  /** The refusal for a seat that moves when it may not. */
  outOfTurn: Refusal;
  start(options: Options, previous: State | null): State;
  toMove(state: State): Seat[];
  legalMoves(state: State): Move[];
  /** Only ever returns a legal move. */
  parseMove(state: State, text: string, vocabulary: Vocabulary): Move | Refusal;
  apply(state: State, seat: Seat, move: Move): Step<State>;
  outcome(state: State): Outcome | null;
  /** All that this seat, or a spectator, may know. Nothing else leaves the room or reaches a bot. */
  view(state: State, seat: Seat | null): View;
  resign?(state: State, seat: Seat): State;
  /** The state before this seat's last move, or null if it has made none. */
  undo?(state: State, seat: Seat): State | null;
}

/** Whatever a bot keeps between moves. It is only a cache: a bot must play on when it is empty. */
export type Memory = Record<string, unknown>;

export interface Bot<Move, View> {
  choose(level: Level, view: View, memory: Memory, random: Random): Move;
}
