import { range } from "../numbers";
import type { Programming } from "../programming";
import { FREE, type Mark } from "./board";
import type { BoardGame } from "./rules";

type Shared = "parameters" | "options" | "spell" | "encode" | "decode";

/** What is the same for programs in every game where X and O take turns to mark a cell. */
export function boardProgramming<Variant extends string>(): Pick<Programming<BoardGame<Variant>>, Shared> {
  return {
    parameters: ["board", "me", "moves"],
    options: (variant) => ({ variant, first: "me" }),
    spell: (answer) => (Array.isArray(answer) && answer.length === 2 ? answer.join(" ") : null),
    encode: (cell) => cell,
    decode: (cell) => cell,
  };
}

/** `legal` has indexes into the square `board`. */
export function boardArguments(board: string, me: Mark, legal: number[]): { args: unknown[] } {
  const size = Math.sqrt(board.length);
  const rows = range(size).map((row) =>
    [...board.slice(row * size, (row + 1) * size)].map((mark) => (mark === FREE ? "" : mark)),
  );
  const moves = legal.toSorted((a, b) => a - b).map((index) => [Math.floor(index / size), index % size]);
  return { args: [rows, me, moves] };
}
