import { freeCells, type Position } from "../board/board";
import { boardArguments, boardProgramming } from "../board/programming";
import type { BuiltIn, Programming } from "../programming";
import { pick } from "../random";
import { CANDIDATES } from "./bot";
import type { TicTacToe } from "./game";
import { positionOf, type TicTacToeVariant } from "./rules";

function builtIn(candidates: (position: Position) => number[]): BuiltIn<TicTacToe> {
  return (random) => (view) => pick(candidates(positionOf(view)), random);
}

export const ticTacToeProgramming: Programming<TicTacToe> = {
  ...boardProgramming<TicTacToeVariant>(),
  variants: ["classic"],
  games: 20,
  argumentsOf(view) {
    const position = positionOf(view);
    return boardArguments(position.board, position.next, freeCells(position));
  },
  // Plain minimax visits 550,000 positions from the empty board, and 64,000 at most from any other.
  stepsFor: ({ moves }) => (moves.length === 0 ? 200_000_000 : 25_000_000),
  moveCount: () => 9,
  hasFewPositions: true,
  builtIns: {
    random: builtIn(CANDIDATES.random),
    casual: builtIn(CANDIDATES.casual),
    expert: builtIn(CANDIDATES.expert),
  },
};
