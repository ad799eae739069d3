import { freeCells, otherMark, type Position, place, positionAfter, winnerOf } from "../board/board";
import { allBest, sum } from "../numbers";
import { type Judge, SAFE } from "./judge";
import { SHAPES } from "./rules";
import { winningCells } from "./tactics";

interface Solution {
  /** The result for the side to move, with best play: 1 wins, 0 draws, -1 loses. */
  value: number;
  best: number[];
  /** The moves that are left in a won or lost game, with the winner playing for the fewest and the loser for the most. */
  length: number;
  /** The chance of beating a random player from here, for an expert who is to move or who has just moved. */
  moverChance: number;
  waiterChance: number;
}

const solutions = new Map<string, Solution>();

function solve(position: Position): Solution {
  let solution = solutions.get(position.board);
  if (!solution) {
    solution = solveFromChildren(position);
    solutions.set(position.board, solution);
  }
  return solution;
}

function solveFromChildren(position: Position): Solution {
  const winner = winnerOf(position);
  if (winner === "draw") return { value: 0, best: [], length: 0, moverChance: 0, waiterChance: 0 };
  if (winner) return { value: -1, best: [], length: 0, moverChance: 0, waiterChance: 1 };

  const options = freeCells(position).map((cell) => ({ cell, after: solve(place(position, cell)) }));
  const sound = allBest(options, ({ after }) => -after.value);
  const value = -sound[0].after.value;
  const [{ after: atBestPace }] = allBest(sound, ({ after }) => -value * after.length);
  const stubborn = value < 0 ? sound.filter(({ after }) => after.length === atBestPace.length) : sound;
  const trickiest = allBest(stubborn, ({ after }) => after.waiterChance);
  return {
    value,
    length: 1 + atBestPace.length,
    best: trickiest.map(({ cell }) => cell),
    moverChance: trickiest[0].after.waiterChance,
    waiterChance: sum(options.map(({ after }) => after.moverChance)) / options.length,
  };
}

// Solved while the module loads, so that no request pays for the 5,478 positions.
solve(positionAfter(SHAPES.classic, []));

/** Whether the side that has just moved could win, should the other go wrong. */
export function canStillWin(position: Position): boolean {
  return solve(position).waiterChance > 0;
}

const RESULTS = ["win", "draw", "loss"] as const;

/** The judge of the 3 x 3 board, which is fully solved. */
export const solver: Judge = {
  bestMoves(position) {
    const wins = winningCells(position, position.next);
    if (wins.length > 0) return wins;
    // Against two threats every move loses as soon, but a block at least needs an answer.
    const blocks = winningCells(position, otherMark(position.next));
    return blocks.length > 0 ? blocks : solve(position).best;
  },
  resultOf: (position, cell) => RESULTS[solve(place(position, cell)).value + 1],
  survival(position, cell) {
    const { value, length } = solve(place(position, cell));
    return value > 0 ? length : SAFE;
  },
  defences: freeCells,
};
