import type { Level } from "../game";
import { LEVELS } from "../game";
import { allBest, range } from "../numbers";
import type { BuiltIn, Opponents } from "../programming";
import { pick } from "../random";
import { chooseMove } from "./bot";
import type { Ultimate } from "./game";
import { boardOf, Grid, HAS_LINE } from "./grid";

function builtIn(level: Level): BuiltIn<Ultimate> {
  return (random) => (view) => chooseMove(level, view.moves, random);
}

/** Picks at random among the moves that score best. */
function preferring(score: (grid: Grid, move: number) => number): BuiltIn<Ultimate> {
  return (random) => (view) => {
    const grid = new Grid(view.moves);
    return pick(
      allBest(grid.legalMoves(), (move) => score(grid, move)),
      random,
    );
  };
}

/** How many cells would then take the move's small board. */
function threatsAfter(grid: Grid, move: number): number {
  const board = boardOf(move);
  const marks = grid.marks[9 * grid.side + board] | (1 << (move % 9));
  return range(9).filter((cell) => grid.freeCells(board) & (1 << cell) && HAS_LINE[marks | (1 << cell)]).length;
}

export const ultimateOpponents: Opponents<Ultimate> = {
  builtIns: {
    random: builtIn("random"),
    casual: builtIn("casual"),
    expert: builtIn("expert"),
    grabber: preferring((grid, move) => Number(grid.takesBoard(move))),
    builder: preferring((grid, move) => (grid.takesBoard(move) ? 9 : threatsAfter(grid, move))),
  },
  field: LEVELS,
  ladder: ["random", "grabber", "builder", "casual", "expert"],
};
