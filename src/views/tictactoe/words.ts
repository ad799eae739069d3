import { type Mark, markOfPly, positionAfter, type Shape, winnerOf } from "../../engine/board/board";
import { coordinatesOf } from "../../engine/board/notation";
import type { Advice } from "../../engine/tictactoe/coach";
import { SHAPES } from "../../engine/tictactoe/rules";
import type { Study } from "../../engine/tictactoe/study";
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

export function mistakeInWords(
  t: Messages,
  study: Pick<Study, "variant" | "moves" | "mistake" | "resignedFrom">,
): string[] {
  const { variant, moves, mistake, resignedFrom } = study;
  if (!mistake) return [];
  const name = (cell: number): string => cellName(t, SHAPES[variant], cell);
  const number = mistake.ply + 1;
  const mark = markOfPly(mistake.ply);
  const held = mistake.wouldHaveHeld.map(name);
  if (held.length === 0) return [t.coach.lostFrom(number, mark), t.coach.nothingHolds];
  const wasLost = resignedFrom !== null || winnerOf(positionAfter(SHAPES[variant], moves)) !== null;
  const holding = variant === "cube" ? t.coach.mightHold(held.slice(0, 1)) : t.coach.wouldHold(held);
  return [
    t.coach[wasLost ? "mistake" : "losingMove"](number, mark, name(moves[mistake.ply])),
    mistake.wouldHaveWon.length > 0 ? t.coach.wouldWin(mistake.wouldHaveWon.map(name)) : holding,
  ];
}
