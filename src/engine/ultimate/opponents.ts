import type { Level } from "../game";
import { LEVELS } from "../game";
import { allBest } from "../numbers";
import type { BuiltIn, Opponents } from "../programming";
import { pick } from "../random";
import { chooseMove } from "./bot";
import type { Ultimate } from "./game";
import { Grid } from "./grid";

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

export const ultimateOpponents: Opponents<Ultimate> = {
  builtIns: { random: builtIn("random"), casual: builtIn("casual"), expert: builtIn("expert"), grabber },
  field: LEVELS,
  ladder: ["random", "grabber", "casual", "expert"],
};
