import { boardArguments, boardProgramming } from "../board/programming";
import type { Programming } from "../programming";
import { pick, shuffle } from "../random";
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
  openings(random) {
    const firsts = shuffle(new Grid([]).legalMoves(), random).slice(0, 4);
    const dealt = firsts.map((first) => [first, pick(new Grid([first]).legalMoves(), random)]);
    // The seats take turns to start, so each opening is played from both sides.
    return [[], ...dealt].flatMap((opening) => [opening, opening]);
  },
  stepsPerMove: 1_000_000,
  // Enough to think for 0.1 s at every move of ten long games.
  stepsPerMatch: 150_000_000,
  moveCount: () => 81,
  ...ultimateOpponents,
};
