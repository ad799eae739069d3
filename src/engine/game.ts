import type { FieldRefusal, Fields } from "./fields";
import type { Random } from "./random";
import type { Refused } from "./refusal";
import type { Outcome, Seat } from "./seats";
import type { Tally } from "./tally";

export const LEVELS = ["random", "casual", "expert"] as const;
export type Level = (typeof LEVELS)[number];

/** A level of the computer, someone at the same screen, or someone far away. */
export type Opponent = Level | "local" | "friend";

export function isLevel(opponent: Opponent): opponent is Level {
  return opponent !== "local" && opponent !== "friend";
}

/** The words that may be typed for each move id: in the reader's language, and in any language. */
export interface Vocabulary {
  local: Record<string, readonly string[]>;
  all: Record<string, readonly string[]>;
}

/** The types that one game works with. Its refusals' reasons are public error codes. */
export interface GameTypes {
  options: { variant: string };
  state: unknown;
  move: unknown;
  view: unknown;
  hint: unknown;
  refusal: Refused;
}

/** `memory` is whatever a bot keeps between moves. It is only a cache: a bot must play on without it. */
export type Bot<Types extends GameTypes> = (
  level: Level,
  view: Types["view"],
  memory: unknown,
  random: Random,
) => { move: Types["move"]; memory?: unknown };

/** The options that two players agree on before a game, under the keys that an offer has in JSON. */
export type Terms = Record<string, string | number | null>;

export type Counts = Partial<Record<string, number>>;

export interface Step<State> {
  state: State;
  /** False while a simultaneous move still waits for the other seat. */
  endsTurn: boolean;
  /** Who won the round that this move finished, in a game of rounds. */
  round?: Outcome;
}

/**
 * The rules of one game. The room adds seats, turns, counters, playing again and stopping.
 * The members are properties because TypeScript does not check the parameters of methods.
 */
export interface Game<Types extends GameTypes> {
  variants: readonly Types["options"]["variant"][];
  /** A variant so unlike the first that the lobby gives it a card of its own. */
  ownCard?: Types["options"]["variant"];
  opponents: readonly Opponent[];
  /** What the room's counters count. */
  counts: "games" | "rounds";
  canResign: boolean;
  /** The refusal for a seat that moves when it may not. */
  outOfTurn: Types["refusal"];

  /** Gives the default options when there are no fields. */
  parseOptions: (fields: Fields) => Types["options"] | FieldRefusal;
  /** Every field that `parseOptions` reads, filled in so that it gives these options. */
  optionFields: (options: Types["options"]) => Record<string, string>;
  terms: (options: Types["options"]) => Terms;

  start: (options: Types["options"], previous: Types["state"] | null) => Types["state"];
  toMove: (state: Types["state"]) => Seat[];
  /** Reads a legal move, or says why the text is not one. */
  parseMove: (state: Types["state"], text: string, vocabulary: Vocabulary) => Types["move"] | Types["refusal"];
  apply: (state: Types["state"], seat: Seat, move: Types["move"]) => Step<Types["state"]>;
  outcome: (state: Types["state"]) => Outcome | null;
  /** The rounds of the current match, in a game of rounds. */
  roundsOf?: (view: Types["view"]) => Tally;
  /** Whether a move has been made, in a game whose counters show nothing until it ends. */
  hasMoves?: (state: Types["state"]) => boolean;
  /** The state without any move that this seat has made and that is still hidden. */
  withoutHiddenMove?: (state: Types["state"], seat: Seat) => Types["state"];
  /** All that this seat, or a spectator, may know. Nothing else leaves the room or reaches a bot. */
  view: (state: Types["state"], seat: Seat | null) => Types["view"];
  /** The state before this seat's last move, or null if it has made none. */
  undo?: (state: Types["state"], seat: Seat) => Types["state"] | null;
  hint?: (state: Types["state"]) => Types["hint"];

  bot: Bot<Types>;
  /** Whether a draw is the best that anyone can do against this level. */
  cannotLose?: (options: Types["options"], level: Level) => boolean;
  /** The fields of the lobby's challenge, if it is in this game. */
  challenge?: Fields;
  /** Whether play goes on until somebody stops. */
  isEndless?: (options: Types["options"]) => boolean;
  /** These options, changed so that the game is sure to end, and seat 0 starts it. */
  forTournament: (options: Types["options"]) => Types["options"];
  /** What one finished game adds to a class's summary. A tournament sums each key over its games. */
  countsOf: (view: Types["view"]) => Counts;
  /** Whether this is the game that settles a draw in any other. */
  isTieBreak?: boolean;
}
