import { plainDigits } from "../fields";
import { range } from "../numbers";
import { isRefusal, type Refused } from "../refusal";
import { FREE, place, positionAfter, type Shape, winnerOf } from "./board";

export type CellRefusal =
  | { refused: "unreadable_move" | "out_of_range"; size: number; dimensions: number }
  | { refused: "cell_taken"; at: number[] };

export interface MoveListRefusal {
  refused: "illegal_list";
  game: "tictactoe";
  number: number;
  text: string;
  cause: CellRefusal | Refused<"game_over">;
}

/** Row and column; on the cube, layer, row and column. */
export function coordinatesOf({ size, dimensions }: Shape, cell: number): number[] {
  return range(dimensions).map((axis) => Math.floor(cell / size ** (dimensions - 1 - axis)) % size);
}

/** The compact spelling, such as `01`. */
export function spellCell(shape: Shape, cell: number): string {
  return cell.toString(shape.size).padStart(shape.dimensions, "0");
}

export function spellMoveList(shape: Shape, moves: readonly number[]): string {
  return moves.map((cell) => spellCell(shape, cell)).join(",");
}

/** Reads `0 1`, `0,1`, `(0, 1)`, `01` and the like as a free cell. */
export function parseCell(
  { shape, board }: { shape: Pick<Shape, "size" | "dimensions">; board: string },
  text: string,
): number | CellRefusal {
  const { size, dimensions } = shape;
  const words = plainDigits(text)
    .normalize("NFKC")
    .replaceAll("\u2212", "-")
    .replace(/[.。!]\s*$/, "")
    .split(/[\s,;、،؛()[\]'"]+/)
    .filter(Boolean);
  const parts = words.length === 1 ? [...words[0]] : words;
  if (parts.length !== dimensions || !parts.every((part) => /^-?\d+$/.test(part))) {
    return { refused: "unreadable_move", size, dimensions };
  }
  const at = parts.map(Number);
  if (at.some((value) => value < 0 || value >= size)) return { refused: "out_of_range", size, dimensions };
  const cell = at.reduce((index, value) => index * size + value, 0);
  return board[cell] === FREE ? cell : { refused: "cell_taken", at };
}

/** Reads `11,00,22` as a legal game so far, or names the first move that is not. */
export function parseMoveList(shape: Shape, list: string): number[] | MoveListRefusal {
  const moves: number[] = [];
  let position = positionAfter(shape, []);
  for (const text of list.split(",").map((entry) => entry.trim())) {
    if (text === "") continue;
    const cell: number | MoveListRefusal["cause"] = winnerOf(position)
      ? { refused: "game_over" }
      : parseCell(position, text);
    if (isRefusal(cell))
      return { refused: "illegal_list", game: "tictactoe", number: moves.length + 1, text, cause: cell };
    moves.push(cell);
    position = place(position, cell);
  }
  return moves;
}
