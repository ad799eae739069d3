import { allOrRefusal, parseChoice } from "../fields";
import type { Game } from "../game";
import { pick } from "../random";
import type { Refused } from "../refusal";
import type { Seat } from "../seats";
import { finish } from "../work";
import { SHAPES, TICTACTOE_VARIANTS, winnerOf } from "./board";
import { CANDIDATES } from "./bot";
import { type Advice, advise } from "./coach";
import { type CellRefusal, parseCell } from "./notation";
import {
  countBoardGame,
  FIRST_MOVERS,
  openingAt,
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
  /** Both seats may see the whole state. */
  view: TicTacToeState;
  hint: Advice;
  refusal: CellRefusal | Refused<"not_your_turn" | "game_over">;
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
  terms: ({ variant }) => ({ variant }),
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
  forTournament: ({ variant }) => ({ variant, first: "me" }),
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
