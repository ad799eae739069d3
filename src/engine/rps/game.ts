import { allOrRefusal, type FieldRefusal, type Fields, parseChoice, parseWholeNumber } from "../fields";
import type { Game } from "../game";
import { isRefusal, type Refused } from "../refusal";
import { withSeat } from "../seats";
import { chooseThrow } from "./bot";
import { countHabits } from "./habits";
import { parseWeapon, type ThrowRefusal } from "./notation";
import { apply, outcome, type RpsOptions, type RpsState, type RpsView, start, type Throw, toMove, view } from "./rules";
import { RPS_VARIANTS, WEAPON_SETS } from "./weapons";

export interface Rps {
  options: RpsOptions;
  state: RpsState;
  move: Throw;
  view: RpsView;
  hint: never;
  refusal: ThrowRefusal | Refused<"already_thrown">;
}

export const MATCH_LENGTHS = ["3", "5", "7", "9", "11", "13", "15"] as const;

function parseBestOf(fields: Fields): number | null | FieldRefusal {
  if (!fields.best_of?.trim()) return null;
  const length = parseChoice(fields, "best_of", MATCH_LENGTHS);
  return isRefusal(length) ? length : Number(length);
}

export const rps: Game<Rps> = {
  variants: RPS_VARIANTS,
  opponents: ["random", "casual", "expert", "friend"],
  counts: "rounds",
  canResign: false,
  outOfTurn: { refused: "already_thrown" },
  parseOptions(fields) {
    if (fields.best_of?.trim() && fields.rounds?.trim())
      return { refused: "not_together", field: "rounds", other: "best_of" };
    return allOrRefusal({
      variant: parseChoice(fields, "variant", RPS_VARIANTS),
      bestOf: parseBestOf(fields),
      rounds: parseWholeNumber(fields, "rounds", { min: 1, max: 100, fallback: null }),
    });
  },
  optionFields: ({ variant, bestOf, rounds }) => ({
    variant,
    best_of: String(bestOf ?? ""),
    rounds: String((bestOf ? null : rounds) ?? ""),
  }),
  terms: (options) => ({ ...options }),
  start,
  toMove,
  parseMove(state, text, vocabulary) {
    const weapon = parseWeapon(WEAPON_SETS[state.variant], text, vocabulary);
    return isRefusal(weapon) ? weapon : { weapon };
  },
  apply,
  outcome,
  roundsOf: ({ played, wins }) => ({ played, wins, ties: played - wins[0] - wins[1] }),
  withoutHiddenMove: (state, seat) => ({ ...state, hidden: withSeat(state.hidden, seat, null) }),
  view,
  bot: chooseThrow,
  challenge: { opponent: "expert", rounds: "20" },
  isEndless: ({ bestOf, rounds }) => bestOf === null && rounds === null,
  forTournament: ({ variant, bestOf, rounds }) =>
    bestOf === null && rounds !== null
      ? { variant, bestOf, rounds }
      : { variant, bestOf: bestOf ?? 3, rounds: 3 * (bestOf ?? 3) },
  countsOf: countHabits,
  isTieBreak: true,
};
