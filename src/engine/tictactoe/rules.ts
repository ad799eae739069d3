import type { Game } from "../game";
import { type Outcome, otherSeat, type Seat } from "../seats";
import {
  freeCells,
  type Mark,
  markOfPly,
  type Position,
  positionAfter,
  SHAPES,
  type TicTacToeVariant,
  winnerOf,
} from "./board";
import { parseCell } from "./notation";

export const FIRST_MOVERS = ["me", "opponent"] as const;

export interface TicTacToeOptions {
  variant: TicTacToeVariant;
  first: (typeof FIRST_MOVERS)[number];
}

export interface TicTacToeState {
  game: "tictactoe";
  variant: TicTacToeVariant;
  /** The seat that has X, and so starts. */
  starter: Seat;
  moves: number[];
  resigned: Seat | null;
  justUndone: boolean;
}

/** Tic-tac-toe has no secrets. */
export interface TicTacToeView extends TicTacToeState {
  outcome: Outcome | null;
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

function outcome(state: TicTacToeState): Outcome | null {
  if (state.resigned !== null) return otherSeat(state.resigned);
  const winner = winnerOf(positionOf(state));
  if (winner === null) return null;
  return winner === "draw" ? "tie" : seatOfPly(state, state.moves.length - 1);
}

export const ticTacToe: Game<TicTacToeOptions, TicTacToeState, number, TicTacToeView> = {
  outOfTurn: { refused: "not_your_turn" },
  outcome,

  start({ variant, first }, previous) {
    const firstStarter = first === "me" ? 0 : 1;
    const starter = previous ? otherSeat(previous.starter) : firstStarter;
    return { game: "tictactoe", variant, starter, moves: [], resigned: null, justUndone: false };
  },

  toMove: (state) => (outcome(state) === null ? [seatOfPly(state, state.moves.length)] : []),

  legalMoves: (state) => (outcome(state) === null ? freeCells(positionOf(state)) : []),

  parseMove: (state, text) => parseCell(positionOf(state), text),

  apply(before, _seat, cell) {
    const state = { ...before, moves: [...before.moves, cell], justUndone: false };
    return { state, endsTurn: true, scored: outcome(state) };
  },

  view: (state) => ({ ...state, outcome: outcome(state) }),

  resign: (state, seat) => ({ ...state, resigned: seat, justUndone: false }),

  undo(state, seat) {
    const ply = state.moves.findLastIndex((_, index) => seatOfPly(state, index) === seat);
    return ply < 0 ? null : { ...state, moves: state.moves.slice(0, ply), justUndone: true };
  },
};
