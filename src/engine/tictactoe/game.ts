import type { Game } from "../game";
import { pick } from "../random";
import type { Refused } from "../refusal";
import type { Seat } from "../seats";
import { finish } from "../work";
import type { TicTacToeVariant } from "./board";
import { SHAPES, TICTACTOE_VARIANTS, winnerOf } from "./board";
import { CANDIDATES } from "./bot";
import { type Advice, advise } from "./coach";
import { type CellRefusal, parseCell } from "./notation";
import type { BoardGame } from "./rules";
import { boardGameRules, countBoardGame, openingAt, outcome, positionOf, type TicTacToeState } from "./rules";

export interface TicTacToe extends Omit<BoardGame<TicTacToeVariant>, "refusal"> {
  hint: Advice;
  refusal: CellRefusal | Refused<"not_your_turn" | "game_over">;
}

export const ticTacToe: Game<TicTacToe> = {
  ...boardGameRules(TICTACTOE_VARIANTS, outcome),
  parseMove: (state, text) => parseCell(positionOf(state), text),
  hint: (state) => finish(advise(positionOf(state))),
  bot: (level, view, _memory, random) => ({ move: pick(CANDIDATES[level](positionOf(view)), random) }),
  cannotLose: ({ variant }, level) => variant === "classic" && level === "expert",
  countsOf: (state) => countBoardGame(winnerOf(positionOf(state)), openingAt(SHAPES[state.variant], state.moves[0])),
  fromFormat1: (
    { variant, starter, moves, justUndone, resigned }: TicTacToeState & { resigned: Seat | null },
    { first },
  ) => ({
    options: { variant, first: first === "opponent" ? first : "me" },
    state: { variant, starter, moves, justUndone },
    resigned,
  }),
};
