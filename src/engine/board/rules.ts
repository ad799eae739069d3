import { parseChoice } from "../fields";
import type { Counts, Game } from "../game";
import type { Refused } from "../refusal";
import { type Outcome, otherSeat, type Seat } from "../seats";
import { type Mark, markOfPly, type Shape, type Winner } from "./board";
import { coordinatesOf } from "./notation";

export const FIRST_MOVERS = ["me", "opponent"] as const;

export interface BoardGameOptions<Variant = string> {
  variant: Variant;
  first: (typeof FIRST_MOVERS)[number];
}

export interface BoardGameState<Variant = string> {
  variant: Variant;
  /** The seat that has X, and so starts. */
  starter: Seat;
  moves: number[];
  justUndone: boolean;
}

export interface BoardGame<Variant extends string = string> {
  options: BoardGameOptions<Variant>;
  state: BoardGameState<Variant>;
  move: number;
  /** Both seats may see the whole state. */
  view: BoardGameState<Variant>;
  hint: unknown;
  refusal: Refused<"not_your_turn">;
}

/** What is the same in every game where X and O take turns to mark a cell. */
export function boardGameRules<Variant extends string>(
  variants: readonly Variant[],
  outcome: (state: BoardGameState<Variant>) => Outcome | null,
): Omit<Game<BoardGame<Variant>>, "parseMove" | "hint" | "bot" | "countsOf"> {
  return {
    variants,
    opponents: ["random", "casual", "expert", "local", "friend"],
    counts: "games",
    canResign: true,
    outOfTurn: { refused: "not_your_turn" },
    parseOptions(fields) {
      const variant = parseChoice(fields, "variant", variants);
      const first = parseChoice(fields, "first", FIRST_MOVERS);
      return typeof variant !== "string" ? variant : typeof first !== "string" ? first : { variant, first };
    },
    optionFields: ({ variant, first }) => ({ variant, first }),
    terms: ({ variant }) => ({ variant }),
    start({ variant, first }, previous) {
      const firstStarter = first === "me" ? 0 : 1;
      return { variant, starter: previous ? otherSeat(previous.starter) : firstStarter, moves: [], justUndone: false };
    },
    toMove: (state) => (outcome(state) === null ? [seatOfPly(state, state.moves.length)] : []),
    apply: (state, _seat, cell) => ({
      state: { ...state, moves: [...state.moves, cell], justUndone: false },
      endsTurn: true,
    }),
    outcome,
    hasMoves: ({ moves }) => moves.length > 0,
    view: (state) => state,
    undo(state, seat) {
      const ply = state.moves.findLastIndex((_, index) => seatOfPly(state, index) === seat);
      return ply < 0 ? null : { ...state, moves: state.moves.slice(0, ply), justUndone: true };
    },
    forTournament: ({ variant }) => ({ variant, first: "me" }),
  };
}

export function markOf({ starter }: BoardGameState, seat: Seat): Mark {
  return seat === starter ? "X" : "O";
}

export function seatOfPly({ starter }: BoardGameState, ply: number): Seat {
  return markOfPly(ply) === "X" ? starter : otherSeat(starter);
}

export const OPENINGS = ["centre", "corner", "edge"] as const;
export type Opening = (typeof OPENINGS)[number];

/** On the cube, the centre is its eight inner cells, and an edge is any outer cell but a corner. */
export function openingAt(shape: Shape, cell: number): Opening {
  const outer = coordinatesOf(shape, cell).filter((at) => at === 0 || at === shape.size - 1).length;
  return outer === 0 ? "centre" : outer === shape.dimensions ? "corner" : "edge";
}

/** The counts of a game that was played to its end: who won, as `won.X`, where it opened, and the two together. */
export function countBoardGame(winner: Winner | null, opening: Opening): Counts {
  return winner === null ? {} : { [`won.${winner}`]: 1, [`opened.${opening}`]: 1, [`opened.${opening}.${winner}`]: 1 };
}
