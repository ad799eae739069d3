import type { Position } from "./board";

/** For the side that moves, with best play from both. */
export type Result = "win" | "draw" | "loss" | "unknown";

/** What can be known about positions that are still in play. The expert and the coach both ask a judge. */
export interface Judge {
  /** The moves that the expert chooses among. */
  bestMoves: (position: Position) => number[];
  resultOf: (position: Position, cell: number) => Result;
  /** Some of the moves that do not lose, best first. Empty if none is known. */
  holdingMoves: (position: Position) => number[];
  /** A win by threats alone for the side to move: its moves, with the forced replies between them. */
  forcingWin?: (position: Position) => number[] | null;
}
