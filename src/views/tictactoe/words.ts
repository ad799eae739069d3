import type { Mark, Shape } from "../../engine/board/board";
import { coordinatesOf } from "../../engine/board/notation";
import type { Advice } from "../../engine/tictactoe/coach";
import type { Messages } from "../../i18n/messages";

export function cellName(t: Messages, shape: Shape, cell: number): string {
  return shape.dimensions === 2 ? t.tictactoe.cells[cell] : t.board.place(coordinatesOf(shape, cell));
}

export function cellLabel(t: Messages, shape: Shape, cell: number, mark: Mark | null): string {
  return `${cellName(t, shape, cell)}, ${mark ?? t.board.empty}`;
}

export function adviceInWords(t: Messages, shape: Shape, { best, motive }: Advice): string {
  return t.coach.advice(cellName(t, shape, best[0]), t.coach.motives[motive]);
}
