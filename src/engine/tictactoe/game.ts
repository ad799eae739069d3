import { winnerOf } from "../board/board";
import { type CellRefusal, parseCell } from "../board/notation";
import { type BoardGame, boardGameRules, countBoardGame, openingAt } from "../board/rules";
import { finish } from "../computation";
import type { Game } from "../game";
import { pick } from "../random";
import type { Refused } from "../refusal";
import { CANDIDATES } from "./bot";
import { type Advice, advise } from "./coach";
import { outcome, positionOf, SHAPES, TICTACTOE_VARIANTS, type TicTacToeVariant } from "./rules";

export interface TicTacToe extends Omit<BoardGame<TicTacToeVariant>, "refusal"> {
  hint: Advice;
  refusal: CellRefusal | Refused<"not_your_turn" | "game_over">;
}

export const ticTacToe: Game<TicTacToe> = {
  ...boardGameRules(TICTACTOE_VARIANTS, outcome),
  ownCard: "cube",
  parseMove: (state, text) => parseCell(positionOf(state), text),
  hint: (state) => finish(advise(positionOf(state))),
  bot: (level, view, _memory, random) => ({ move: pick(CANDIDATES[level](positionOf(view)), random) }),
  cannotLose: ({ variant }, level) => variant === "classic" && level === "expert",
  countsOf: (state) => countBoardGame(winnerOf(positionOf(state)), openingAt(SHAPES[state.variant], state.moves[0])),
};
