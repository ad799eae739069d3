import { allBest, sum } from "../numbers";
import { freeCells, type Position, place, positionAfter, SHAPES, winnerOf } from "./board";
import type { Judge } from "./judge";
import { winningCells } from "./tactics";

interface Solution {
  /** For the side to move, with best play: 1 wins, 0 draws, -1 loses. */
  value: number;
  best: number[];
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
  if (winner === "draw") return { value: 0, best: [], moverChance: 0, waiterChance: 0 };
  if (winner) return { value: -1, best: [], moverChance: 0, waiterChance: 1 };

  const options = freeCells(position).map((cell) => ({ cell, after: solve(place(position, cell)) }));
  const sound = allBest(options, ({ after }) => -after.value);
  const trickiest = allBest(sound, ({ after }) => after.waiterChance);
  return {
    value: -sound[0].after.value,
    best: trickiest.map(({ cell }) => cell),
    moverChance: trickiest[0].after.waiterChance,
    waiterChance: sum(options.map(({ after }) => after.moverChance)) / options.length,
  };
}

// Solved while the module loads, so that no request pays for the 5,478 positions.
solve(positionAfter(SHAPES.classic, []));

const RESULTS = ["win", "draw", "loss"] as const;

/** Knows everything about the 3 x 3 board. */
export const solver: Judge = {
  bestMoves(position) {
    const wins = winningCells(position, position.next);
    return wins.length > 0 ? wins : solve(position).best;
  },
  resultOf: (position, cell) => RESULTS[solve(place(position, cell)).value + 1],
  holdingMoves: (position) => freeCells(position).filter((cell) => solver.resultOf(position, cell) !== "loss"),
};
