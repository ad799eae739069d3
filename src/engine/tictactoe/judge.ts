import type { Position } from "../board/board";

/** How the game ends for the side that moves, with best play from both. */
export type CellValue = "win" | "draw" | "loss" | "unknown";

/** The survival of a move after which no forced loss is found. */
export const SAFE = Number.POSITIVE_INFINITY;

/** The survival of a move whose search was cut short: above any known loss, and below `SAFE`. */
export const UNPROVEN = 1000;

/** Evaluates positions that are still in play, for the expert and for the coach. */
export interface Judge {
  /** The moves that the expert chooses among. */
  bestMoves: (position: Position) => number[];
  resultOf: (position: Position, cell: number) => CellValue;
  /** How many more moves the game lasts after this one, if it loses. */
  survival: (position: Position, cell: number) => number;
  /** The moves that might hold, likeliest first. */
  defences: (position: Position) => number[];
  /** A win by threats alone for the side to move: its moves, with the forced replies between them. */
  forcingWin?: (position: Position) => number[] | null;
}
