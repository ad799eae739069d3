import type { Mark, Shape } from "../../engine/tictactoe/board";
import type { Advice } from "../../engine/tictactoe/coach";
import type { TicTacToe } from "../../engine/tictactoe/game";
import { coordinatesOf } from "../../engine/tictactoe/notation";
import type { Messages } from "../../i18n/messages";

export function cellName({ tictactoe }: Messages, shape: Shape, cell: number): string {
  return shape.dimensions === 2 ? tictactoe.cells[cell] : tictactoe.place(coordinatesOf(shape, cell));
}

export function cellLabel(t: Messages, shape: Shape, cell: number, mark: Mark | null): string {
  return `${cellName(t, shape, cell)}, ${mark ?? t.tictactoe.empty}`;
}

export function adviceInWords(t: Messages, shape: Shape, { best, motive }: Advice): string {
  return t.coach.advice(cellName(t, shape, best[0]), t.coach.motives[motive]);
}

export function explainCell(t: Messages, refusal: TicTacToe["refusal"]): string {
  switch (refusal.refused) {
    case "unreadable_move":
      return t.mistakes.unreadableCell(refusal.dimensions);
    case "out_of_range":
      return t.mistakes.outOfRange(refusal.dimensions, refusal.size - 1);
    case "cell_taken":
      return t.mistakes.cellTaken(refusal.at);
    default:
      return t.refusals[refusal.refused];
  }
}
