import { THREE_BY_THREE } from "../board/board";
import { type BoardGame, boardGameRules, countBoardGame, openingAt } from "../board/rules";
import type { Game } from "../game";
import { seededRandom } from "../random";
import type { Refused } from "../refusal";
import { chooseMove } from "./bot";
import { boardOf } from "./grid";
import { type MoveRefusal, outcome, parseMove, positionAfter } from "./rules";

export interface Ultimate extends Omit<BoardGame<"classic">, "refusal"> {
  hint: { move: number };
  refusal: MoveRefusal | Refused<"not_your_turn">;
}

export const ultimate: Game<Ultimate> = {
  ...boardGameRules(["classic"], outcome),
  parseMove,
  hint: ({ moves }) => ({ move: chooseMove("expert", moves, seededRandom(moves.join())) }),
  bot: (level, { moves }, _memory, random) => ({ move: chooseMove(level, moves, random) }),
  countsOf: ({ moves }) => countBoardGame(positionAfter(moves).winner, openingAt(THREE_BY_THREE, boardOf(moves[0]))),
};
