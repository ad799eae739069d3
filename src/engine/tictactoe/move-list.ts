import { place, positionAfter, type Shape, winnerOf } from "../board/board";
import { type CellRefusal, parseCell, spellCell } from "../board/notation";
import { isRefusal, type Refused } from "../refusal";

export interface MoveListRefusal {
  refused: "illegal_list";
  game: "tictactoe";
  number: number;
  text: string;
  cause: CellRefusal | Refused<"game_over">;
}

export function spellMoveList(shape: Shape, moves: readonly number[]): string {
  return moves.map((cell) => spellCell(shape, cell)).join(",");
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
