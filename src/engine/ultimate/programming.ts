import { boardArguments, boardProgramming } from "../board/programming";
import type { Level } from "../game";
import { allBest } from "../numbers";
import type { BuiltIn, Programming } from "../programming";
import { pick } from "../random";
import { chooseMove } from "./bot";
import type { Ultimate } from "./game";
import { Grid } from "./grid";
import { indexOf, positionAfter } from "./rules";

function builtIn(level: Level): BuiltIn<Ultimate> {
  return (random) => (view) => chooseMove(level, view.moves, random);
}

/** Takes a small board where it can. */
const grabber: BuiltIn<Ultimate> = (random) => (view) => {
  const grid = new Grid(view.moves);
  return pick(
    allBest(grid.legalMoves(), (move) => Number(grid.takesBoard(move))),
    random,
  );
};

export const ultimateProgramming: Programming<Ultimate> = {
  ...boardProgramming<"classic">(),
  variants: ["classic"],
  games: 10,
  argumentsOf({ moves }) {
    const { board, next } = positionAfter(moves);
    return boardArguments(board, next, new Grid(moves).legalMoves().map(indexOf));
  },
  stepsFor: () => 1_000_000,
  moveCount: () => 81,
  builtIns: { random: builtIn("random"), casual: builtIn("casual"), expert: builtIn("expert"), grabber },
  ladder: ["random", "grabber", "casual", "expert"],
};
