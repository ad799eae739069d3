import { freeCells } from "../board/board";
import { boardArguments, boardProgramming } from "../board/programming";
import type { Programming } from "../programming";
import type { TicTacToe } from "./game";
import { ticTacToeOpponents } from "./opponents";
import { positionOf, type TicTacToeVariant } from "./rules";

export const ticTacToeProgramming: Programming<TicTacToe> = {
  ...boardProgramming<TicTacToeVariant>(),
  variants: ["classic"],
  kind: "board",
  games: 20,
  argumentsOf(view) {
    const position = positionOf(view);
    return boardArguments(position.board, position.next, freeCells(position));
  },
  // Plain minimax visits 550,000 positions from the empty board, and 64,000 at most from any other.
  stepsOnEmptyBoard: 200_000_000,
  stepsPerMove: 25_000_000,
  stepsPerMatch: 100_000_000,
  moveCount: () => 9,
  hasFewPositions: true,
  ...ticTacToeOpponents,
};
