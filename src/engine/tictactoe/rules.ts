import type { Counts } from "../game";
import { type Outcome, otherSeat, type Seat } from "../seats";
import type { Shape, Winner } from "./board";
import { type Mark, markOfPly, type Position, positionAfter, SHAPES, type TicTacToeVariant, winnerOf } from "./board";
import { coordinatesOf } from "./notation";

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

export const OPENINGS = ["centre", "corner", "edge"] as const;
export type Opening = (typeof OPENINGS)[number];

/** On the cube, the centre is its eight inner cells, and an edge is any outer cell but a corner. */
export function openingAt(shape: Shape, cell: number): Opening {
  const outer = coordinatesOf(shape, cell).filter((at) => at === 0 || at === shape.size - 1).length;
  return outer === 0 ? "centre" : outer === shape.dimensions ? "corner" : "edge";
}

/** For a game that was played to its end: who won, as `won.X`, where it opened, and the two together. */
export function countBoardGame(winner: Winner | null, opening: Opening): Counts {
  return winner === null ? {} : { [`won.${winner}`]: 1, [`opened.${opening}`]: 1, [`opened.${opening}.${winner}`]: 1 };
}
