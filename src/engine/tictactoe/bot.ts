import { freeCells, otherMark, type Position, type Shape } from "../board/board";
import type { Level } from "../game";
import { CubeJudge } from "./cube-judge";
import type { Judge } from "./judge";
import { SHAPES } from "./rules";
import { solver } from "./solver";
import { winningCells } from "./tactics";

export function makeJudge(shape: Shape): Judge {
  return shape === SHAPES.classic ? solver : new CubeJudge();
}

/** The moves that each level chooses among, at random. */
export const CANDIDATES: Record<Level, (position: Position) => number[]> = {
  random: freeCells,
  casual(position) {
    const wins = winningCells(position, position.next);
    if (wins.length > 0) return wins;
    const blocks = winningCells(position, otherMark(position.next));
    return blocks.length > 0 ? blocks : freeCells(position);
  },
  expert: (position) => makeJudge(position.shape).bestMoves(position),
};
