import { plainDigits } from "../fields";
import { range } from "../numbers";
import { FREE, type Shape } from "./board";

export type CellRefusal =
  | { refused: "unreadable_move" | "out_of_range"; size: number; dimensions: number }
  | { refused: "cell_taken"; at: number[] };

/** Row and column; on the cube, layer, row and column. */
export function coordinatesOf({ size, dimensions }: Shape, cell: number): number[] {
  return range(dimensions).map((axis) => Math.floor(cell / size ** (dimensions - 1 - axis)) % size);
}

/** The compact spelling, such as `01`. */
export function spellCell(shape: Shape, cell: number): string {
  return cell.toString(shape.size).padStart(shape.dimensions, "0");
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
