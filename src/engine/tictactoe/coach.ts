import { freeCells, otherMark, type Position, place, positionAfter, type Shape, winnerOf } from "./board";
import { makeJudge } from "./bot";
import type { Judge, Result } from "./judge";
import { forkingCells, threateningCells, winningCells } from "./tactics";

export type Motive = "wins" | "blocks" | "forks" | "forces" | "stopsFork" | "holds" | "resists" | "builds";

export interface Advice {
  /** The moves that the expert chooses among. The motive is that of the first. */
  best: number[];
  motive: Motive;
  /** On the cube, the sequence of threats that wins, if one was found. */
  forcingWin: number[] | null;
}

export interface Analysis {
  /** Null once the game is over. */
  advice: Advice | null;
  results: Map<number, Result>;
}

export interface Mistake {
  /** The index of the move after which the game was lost for good. */
  ply: number;
  wouldHaveHeld: number[];
}

export function advise(position: Position, judge: Judge = makeJudge(position.shape)): Advice {
  const best = judge.bestMoves(position);
  const result = judge.resultOf(position, best[0]);
  const forcingWin = (result === "win" && judge.forcingWin?.(position)) || null;
  return { best, motive: motiveOf(position, best[0], result), forcingWin };
}

export function analyse(position: Position): Analysis {
  if (winnerOf(position)) return { advice: null, results: new Map() };
  const judge = makeJudge(position.shape);
  const advice = advise(position, judge);
  // The budget goes first to the moves that can win.
  const cells = new Set([...advice.best, ...threateningCells(position, position.next), ...freeCells(position)]);
  return { advice, results: new Map([...cells].map((cell) => [cell, judge.resultOf(position, cell)])) };
}

function motiveOf(position: Position, cell: number, result: Result): Motive {
  const opponent = otherMark(position.next);
  if (winningCells(position, position.next).includes(cell)) return "wins";
  if (winningCells(position, opponent).includes(cell)) return "blocks";
  if (result === "win") return forkingCells(position, position.next).includes(cell) ? "forks" : "forces";
  if (result === "loss") return "resists";
  const after = place(position, cell);
  const canFork = (at: Position): boolean => forkingCells(at, opponent).length > 0;
  const forcesReply = winningCells(after, position.next).length > 0;
  if (canFork(position) && (!canFork(after) || (forcesReply && result === "draw"))) return "stopsFork";
  return result === "draw" ? "holds" : "builds";
}

/** Walks back from the end of a game to the loser's last chance. Null if nobody is shown to be lost. */
export function findMistake(shape: Shape, moves: readonly number[]): Mistake | null {
  const judge = makeJudge(shape);
  const before = (ply: number): Position => positionAfter(shape, moves.slice(0, ply));
  const loses = (ply: number): boolean => ply >= 0 && judge.resultOf(before(ply), moves[ply]) === "loss";

  const last = moves.length - 1;
  for (let ply = loses(last) ? last : last - 1; loses(ply); ply -= 2) {
    const wouldHaveHeld = judge.holdingMoves(before(ply));
    if (wouldHaveHeld.length > 0) return { ply, wouldHaveHeld };
  }
  return null;
}
