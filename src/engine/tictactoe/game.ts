import { allOrRefusal, parseChoice } from "../fields";
import type { Game } from "../game";
import { pick } from "../random";
import type { Refused } from "../refusal";
import { finish } from "../work";
import { TICTACTOE_VARIANTS } from "./board";
import { CANDIDATES } from "./bot";
import { type Advice, advise } from "./coach";
import { type CellRefusal, parseCell } from "./notation";
import {
  FIRST_MOVERS,
  outcome,
  positionOf,
  seatOfPly,
  start,
  type TicTacToeOptions,
  type TicTacToeState,
  undo,
} from "./rules";

export interface TicTacToe {
  options: TicTacToeOptions;
  state: TicTacToeState;
  move: number;
  /** Tic-tac-toe has no secrets. */
  view: TicTacToeState;
  hint: Advice;
  refusal: CellRefusal | Refused<"not_your_turn">;
}

export const ticTacToe: Game<TicTacToe> = {
  variants: TICTACTOE_VARIANTS,
  opponents: ["random", "casual", "expert", "local", "friend"],
  counts: "games",
  canResign: true,
  outOfTurn: { refused: "not_your_turn" },
  parseOptions: (fields) =>
    allOrRefusal({
      variant: parseChoice(fields, "variant", TICTACTOE_VARIANTS),
      first: parseChoice(fields, "first", FIRST_MOVERS),
    }),
  optionFields: ({ variant, first }) => ({ variant, first }),
  terms: ({ variant }) => ({ variant, bestOf: null, rounds: null }),
  start,
  toMove: (state) => (outcome(state) === null ? [seatOfPly(state, state.moves.length)] : []),
  parseMove: (state, text) => parseCell(positionOf(state), text),
  apply: (state, _seat, cell) => ({
    state: { ...state, moves: [...state.moves, cell], justUndone: false },
    endsTurn: true,
  }),
  outcome,
  view: (state) => state,
  undo,
  hint: (state) => finish(advise(positionOf(state))),
  bot: (level, view, _memory, random) => ({ move: pick(CANDIDATES[level](positionOf(view)), random) }),
  cannotLose: ({ variant }, level) => variant === "classic" && level === "expert",
};
