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
type MatchShape =
  | {
      kind: "throws";
      /** A whole match may take as many steps as one move, and this many more for each round. */
      stepsPerRound: number;
    }
  | {
      kind: "board";
      games: number;
      stepsPerMatch: number;
      /** The marks that each game starts with, where two programs would otherwise play the same game again and again. */
      openings?: (random: Random) => number[][];
    };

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
  stepsPerMove: number;
  /** Where a search of the whole game needs more for its first move. */
  stepsOnEmptyBoard?: number;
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
