import { type Outcome, otherSeat, type Seat } from "../seats";
import { type Mark, markOfPly, type Position, positionAfter, SHAPES, type TicTacToeVariant, winnerOf } from "./board";

export const FIRST_MOVERS = ["me", "opponent"] as const;

export interface TicTacToeOptions {
  variant: TicTacToeVariant;
  first: (typeof FIRST_MOVERS)[number];
}

export interface TicTacToeState {
  variant: TicTacToeVariant;
  /** The seat that has X, and so starts. */
  starter: Seat;
  moves: number[];
  justUndone: boolean;
}

export function positionOf({ variant, moves }: TicTacToeState): Position {
  return positionAfter(SHAPES[variant], moves);
}

export function markOf({ starter }: TicTacToeState, seat: Seat): Mark {
  return seat === starter ? "X" : "O";
}

export function seatOfPly({ starter }: TicTacToeState, ply: number): Seat {
  return markOfPly(ply) === "X" ? starter : otherSeat(starter);
}

export function outcome(state: TicTacToeState): Outcome | null {
  const winner = winnerOf(positionOf(state));
  if (winner === null) return null;
  return winner === "draw" ? "tie" : seatOfPly(state, state.moves.length - 1);
}

export function start({ variant, first }: TicTacToeOptions, previous: TicTacToeState | null): TicTacToeState {
  const firstStarter = first === "me" ? 0 : 1;
  return { variant, starter: previous ? otherSeat(previous.starter) : firstStarter, moves: [], justUndone: false };
}

export function undo(state: TicTacToeState, seat: Seat): TicTacToeState | null {
  const ply = state.moves.findLastIndex((_, index) => seatOfPly(state, index) === seat);
  return ply < 0 ? null : { ...state, moves: state.moves.slice(0, ply), justUndone: true };
}
