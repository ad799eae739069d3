import { boardArguments, boardProgramming } from "../board/programming";
import type { Programming } from "../programming";
import type { Ultimate } from "./game";
import { Grid } from "./grid";
import { ultimateOpponents } from "./opponents";
import { indexOf, positionAfter } from "./rules";

export const ultimateProgramming: Programming<Ultimate> = {
  ...boardProgramming<"classic">(),
  variants: ["classic"],
  kind: "board",
  games: 10,
  argumentsOf({ moves }) {
    const { board, next } = positionAfter(moves);
    return boardArguments(board, next, new Grid(moves).legalMoves().map(indexOf));
  },
  stepsFor: () => 1_000_000,
  moveCount: () => 81,
  ...ultimateOpponents,
};
