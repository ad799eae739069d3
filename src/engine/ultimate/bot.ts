import type { Level } from "../game";
import { pick, type Random } from "../random";
import { Grid } from "./grid";
import { Search } from "./search";

/** The nodes allowed for one move of the expert. It is not a time, since the clock stands still during computation. */
const NODE_BUDGET = 55_000;

/** In its first moves the expert takes any that is this close to the best, so that its games differ. */
const OPENING = { plies: 4, noise: 400 };
const CASUAL_NOISE = 300;

export function chooseMove(level: Level, moves: readonly number[], random: Random): number {
  const grid = new Grid(moves);
  if (level === "random") return pick(grid.legalMoves(), random);
  const upTo = (most: number) => (): number => Math.floor(most * random());
  const search = new Search(grid, NODE_BUDGET);
  if (level === "casual") return search.bestMove(upTo(CASUAL_NOISE), 1);
  return search.bestMove(upTo(moves.length < OPENING.plies ? OPENING.noise : 0));
}
