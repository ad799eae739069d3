import { makeShape, type Position, positionAfter, type Shape, THREE_BY_THREE, winnerOf } from "../board/board";
import { type BoardGameState, seatOfPly } from "../board/rules";
import type { Outcome } from "../seats";

export const TICTACTOE_VARIANTS = ["classic", "cube"] as const;

export type TicTacToeVariant = (typeof TICTACTOE_VARIANTS)[number];

export const SHAPES: Record<TicTacToeVariant, Shape> = { classic: THREE_BY_THREE, cube: makeShape(4, 3) };

export type TicTacToeState = BoardGameState<TicTacToeVariant>;

export function positionOf({ variant, moves }: TicTacToeState): Position {
  return positionAfter(SHAPES[variant], moves);
}

export function outcome(state: TicTacToeState): Outcome | null {
  const winner = winnerOf(positionOf(state));
  if (winner === null) return null;
  return winner === "draw" ? "tie" : seatOfPly(state, state.moves.length - 1);
}
