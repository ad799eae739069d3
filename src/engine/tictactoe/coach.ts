import {
  freeCells,
  type Mark,
  markOfPly,
  otherMark,
  type Position,
  place,
  positionAfter,
  type Shape,
  winnerOf,
} from "../board/board";
import type { Computation } from "../computation";
import { allBest } from "../numbers";
import { makeJudge } from "./bot";
import { NODE_BUDGET } from "./cube-judge";
import { type CellValue, SAFE, UNPROVEN } from "./judge";
import { SHAPES } from "./rules";
import { canStillWin } from "./solver";
import { forkingCells, winningCells } from "./tactics";
import { ThreatSearch } from "./threat-search";

// Each question goes to a new judge, with a budget of its own, so that one hard question does not use up the others'.

/** About what a question costs when it uses its whole budget. */
const QUESTION_MS = 4;

/** The budget of nodes for each length of win that is tried. */
const SHORTENING_NODES = 4 * NODE_BUDGET;

export type Motive =
  | "wins"
  | "forks"
  | "forces"
  | "blocks"
  | "stopsFork"
  | "holds"
  | "draws"
  | "builds"
  | "tries"
  | "delays"
  | "resists"
  | "lost";

export interface Advice {
  /** Equally good moves. The motive is that of the first. */
  best: number[];
  motive: Motive;
  /** On the cube, the sequence of threats that wins, up to its fork, if one was found. */
  forcingWin: number[] | null;
}

export interface Analysis {
  /** The move to make. Null once the game is over. */
  advice: Advice | null;
  results: Map<number, CellValue>;
}

export interface Mistake {
  /** The index of the move from which the game was provably lost. */
  ply: number;
  /** The moves that would not have lost. Empty if the coach finds none. */
  wouldHaveHeld: number[];
  /** The moves that the coach would have advised, if they win. */
  wouldHaveWon: number[];
}

export function* advise(position: Position): Computation<Advice> {
  const judge = makeJudge(position.shape);
  let best = judge.bestMoves(position);
  const found = judge.forcingWin?.(position);
  yield QUESTION_MS;
  const forcingWin = found ? yield* shortenWin(position, found) : null;
  if (forcingWin && forcingWin.length > 1) best = [forcingWin[0]];
  let survival = forcingWin ? SAFE : makeJudge(position.shape).survival(position, best[0]);
  if (survival !== SAFE) {
    const defences = allBest(yield* weighDefences(position), (defence) => Math.min(defence.survival, 2 * UNPROVEN));
    const cells = defences.map(({ cell }) => cell);
    best = best.every((cell) => cells.includes(cell)) ? best : cells;
    survival = defences[0].survival;
  }
  const result = forcingWin?.[0] === best[0] ? "win" : makeJudge(position.shape).resultOf(position, best[0]);
  return { best, motive: motiveOf(position, best[0], result, survival), forcingWin };
}

/** The search stops at its first win, which can be very long. This allows one more threat at a time, within a budget. */
function* shortenWin(position: Position, found: number[]): Computation<number[]> {
  for (let threats = 0; 2 * threats + 1 < found.length; threats++) {
    const search = new ThreatSearch(SHORTENING_NODES);
    const win = search.findWin(position, position.next, threats);
    yield (QUESTION_MS * (SHORTENING_NODES - search.nodesLeft)) / NODE_BUDGET;
    if (win || search.nodesLeft <= 0) return win ?? found;
  }
  return found;
}

function* weighDefences(position: Position): Computation<{ cell: number; survival: number }[]> {
  const weighed = [];
  for (const cell of makeJudge(position.shape).defences(position)) {
    weighed.push({ cell, survival: makeJudge(position.shape).survival(position, cell) });
    yield QUESTION_MS;
  }
  return weighed;
}

export function* analyse(position: Position): Computation<Analysis> {
  const results = new Map<number, CellValue>();
  if (winnerOf(position)) return { advice: null, results };
  const advice = yield* advise(position);
  for (const cell of freeCells(position)) {
    results.set(cell, cell === advice.forcingWin?.[0] ? "win" : makeJudge(position.shape).resultOf(position, cell));
    yield QUESTION_MS;
  }
  return { advice, results };
}

function motiveOf(position: Position, cell: number, result: CellValue, survival: number): Motive {
  const opponent = otherMark(position.next);
  const isBlock = winningCells(position, opponent).includes(cell);
  if (winningCells(position, position.next).includes(cell)) return "wins";
  // Only on the solved board is it known which move holds out longest.
  if (survival < UNPROVEN) return isBlock ? "delays" : position.shape === SHAPES.classic ? "resists" : "lost";
  if (isBlock) return "blocks";
  if (result === "win") return forkingCells(position, position.next).includes(cell) ? "forks" : "forces";
  if (survival !== SAFE) return "tries";
  const after = place(position, cell);
  const canFork = (at: Position): boolean => forkingCells(at, opponent).length > 0;
  const forcesReply = winningCells(after, position.next).length > 0;
  if (canFork(position) && (!canFork(after) || (forcesReply && result === "draw"))) return "stopsFork";
  if (result !== "draw") return "builds";
  return canStillWin(after) ? "holds" : "draws";
}

/** A forcing win played out: past its fork, one threat is blocked and the other completes a line. */
export function playOutWin(position: Position, forcingWin: readonly number[]): number[] {
  const end = forcingWin.reduce(place, position);
  return winnerOf(end) ? [...forcingWin] : [...forcingWin, ...winningCells(end, position.next).slice(0, 2)];
}

/** Walks back from the end of a game to the loser's last chance. Null if nobody is shown to be lost. */
export function* findMistake(shape: Shape, moves: readonly number[]): Computation<Mistake | null> {
  const before = (ply: number): Position => positionAfter(shape, moves.slice(0, ply));
  const loses = (ply: number): boolean => ply >= 0 && makeJudge(shape).survival(before(ply), moves[ply]) < UNPROVEN;

  const last = moves.length - 1;
  let mistake: Mistake | null = null;
  for (let ply = loses(last) ? last : last - 1; loses(ply); ply -= 2) {
    const safe = (yield* weighDefences(before(ply))).filter(({ survival }) => survival === SAFE);
    if (safe.length > 0)
      return { ply, wouldHaveHeld: safe.map(({ cell }) => cell), wouldHaveWon: yield* winningMoves(before(ply)) };
    mistake = { ply, wouldHaveHeld: [], wouldHaveWon: [] };
  }
  return mistake;
}

function* winningMoves(position: Position): Computation<number[]> {
  const { best, forcingWin } = yield* advise(position);
  return forcingWin || makeJudge(position.shape).resultOf(position, best[0]) === "win" ? best : [];
}

export interface Review {
  mistake: Mistake | null;
  /** What the side that resigned gave up. */
  resignedFrom: CellValue | null;
}

const OPPOSITES: Record<CellValue, CellValue> = { win: "loss", loss: "win", draw: "draw", unknown: "unknown" };

/** After a resignation, the winner's mistakes lost nothing. */
export function* review(shape: Shape, moves: readonly number[], resigner: Mark | null): Computation<Review> {
  const mistake = yield* findMistake(shape, moves);
  const end = positionAfter(shape, moves);
  if (!resigner || winnerOf(end)) return { mistake, resignedFrom: null };
  const { best, forcingWin } = yield* advise(end);
  const result = forcingWin ? "win" : makeJudge(shape).resultOf(end, best[0]);
  return {
    mistake: mistake && markOfPly(mistake.ply) === resigner ? mistake : null,
    resignedFrom: end.next === resigner ? result : OPPOSITES[result],
  };
}
