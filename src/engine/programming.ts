import type { GameTypes } from "./game";
import type { Random } from "./random";
import type { Seat } from "./seats";

/** What a pupil's function returned, if it is of a kind that any game takes. */
export type Answer = string | number | number[] | null;

/**
 * What a function is given. With `append`, each of its arguments is a list that grows by one of these, and the program
 * keeps its variables for the whole match. With `args`, it starts afresh for each move.
 */
export type Arguments = { append: string[] } | { args: unknown[] };

/** One side of one match. It may keep its own memory. */
export type BuiltIn<Types extends GameTypes> = (random: Random) => (view: Types["view"], seat: Seat) => Types["move"];

/** A match of throws is one game, of as many rounds as the host chooses. On a board it is a fixed number of games. */
type MatchShape = { kind: "throws" } | { kind: "board"; games: number };

/** How programs play one game. The match, the contest and the workshop are written once, above this. */
export type Programming<Types extends GameTypes> = MatchShape & MoveRules<Types> & Opponents<Types>;

export interface MoveRules<Types extends GameTypes> {
  /** Of the function `choose`. */
  parameters: readonly string[];
  variants: readonly Types["options"]["variant"][];
  options: (variant: Types["options"]["variant"], rounds: number) => Types["options"];
  argumentsOf: (view: Types["view"], seat: Seat) => Arguments;
  /** As a player would type it. Null if it is the wrong kind of value. */
  spell: (answer: Answer) => string | null;
  /** The steps that one call may take. */
  stepsFor: (view: Types["view"]) => number;
  /** What each round adds to the steps that a whole match may take. */
  stepsPerRound?: number;
  /** Few enough to keep a program's answer to each, and to try them all. */
  hasFewPositions?: boolean;
  /** A move as a number below `moveCount`, and back. */
  moveCount: (variant: Types["options"]["variant"]) => number;
  encode: (move: Types["move"]) => number;
  decode: (code: number) => Types["move"];
}

export interface Opponents<Types extends GameTypes> {
  builtIns: Record<string, BuiltIn<Types>>;
  /** The built-in opponents that the command ranks with the class. */
  field: readonly string[];
  /** The workshop's opponents, from the easiest. Beating each earns a star. */
  ladder: readonly string[];
}

/** A ladder's last step: the whole field at once, or on a small board every reply that there is. */
export const EVERYONE = "everyone";
export const EVERY_REPLY = "every-reply";
