import type { Level } from "../game";
import { pick, type Random } from "../random";
import { Grid } from "./grid";
import { Search } from "./search";

/** For one move of the expert. A count, since the clock stands still during computation. */
const NODE_BUDGET = 70_000;

/** In its first moves the expert takes any that is this close to the best, so that its games differ. */
const OPENING = { plies: 4, noise: 0.04 };
const CASUAL_NOISE = 0.03;

export function chooseMove(level: Level, moves: readonly number[], random: Random): number {
  const grid = new Grid(moves);
  if (level === "random") return pick(grid.legalMoves(), random);
  const search = new Search(grid, NODE_BUDGET);
  if (level === "casual") return search.bestMove(() => CASUAL_NOISE * random(), 1);
  return search.bestMove(() => (moves.length < OPENING.plies ? OPENING.noise * random() : 0));
}
