import type { Game } from "../game";
import { isRefusal } from "../refusal";
import { mapPair, type Outcome, type Pair, SEATS, type Seat, withSeat } from "../seats";
import { addRound, type History, NO_HISTORY } from "./history";
import { parseWeapon } from "./notation";
import type { Thinking } from "./thinking";
import { outcomeOf, type RpsVariant, WEAPON_SETS } from "./weapons";

export interface RpsOptions {
  variant: RpsVariant;
  /** Null for open-ended play. */
  bestOf: number | null;
}

/** What comes with the computer's throw. Only the commitment may be seen before the round is over. */
export interface Seal {
  commitment: string;
  salt: string;
  thinking: Thinking;
}

export interface Throw {
  weapon: number;
  seal?: Seal;
}

export interface Round {
  weapons: Pair<number>;
  outcome: Outcome;
  seal: Seal | null;
}

interface PublicState extends RpsOptions {
  game: "rps";
  /** Rounds won in this match. */
  wins: Pair<number>;
  last: Round | null;
  /** Runs on from one match to the next. */
  history: History;
}

export interface RpsState extends PublicState {
  hidden: Pair<Throw | null>;
}

export interface RpsView extends PublicState {
  seat: Seat | null;
  outcome: Outcome | null;
  ready: Pair<boolean>;
  /** The viewer's own throw, while it waits for the other. */
  thrown: number | null;
  commitment: string | null;
}

function outcome({ bestOf, wins }: RpsState): Outcome | null {
  return SEATS.find((seat) => bestOf !== null && wins[seat] > bestOf / 2) ?? null;
}

function sealOf([first, second]: Pair<Throw | null>): Seal | null {
  return first?.seal ?? second?.seal ?? null;
}

export const rps: Game<RpsOptions, RpsState, Throw, RpsView> = {
  outOfTurn: { refused: "already_thrown" },
  outcome,

  start({ variant, bestOf }, previous) {
    const history = previous?.history ?? NO_HISTORY;
    return { game: "rps", variant, bestOf, wins: [0, 0], last: null, history, hidden: [null, null] };
  },

  toMove: (state) => (outcome(state) === null ? SEATS.filter((seat) => state.hidden[seat] === null) : []),

  legalMoves: (state) =>
    outcome(state) === null ? WEAPON_SETS[state.variant].weapons.map((weapon) => ({ weapon })) : [],

  parseMove(state, text, vocabulary) {
    const weapon = parseWeapon(WEAPON_SETS[state.variant], text, vocabulary);
    return isRefusal(weapon) ? weapon : { weapon };
  },

  apply(before, seat, move) {
    const hidden = withSeat(before.hidden, seat, move);
    if (!hidden[0] || !hidden[1]) return { state: { ...before, hidden }, endsTurn: false, scored: null };

    const weapons: Pair<number> = [hidden[0].weapon, hidden[1].weapon];
    const scored = outcomeOf(WEAPON_SETS[before.variant], ...weapons);
    const state: RpsState = {
      ...before,
      wins: mapPair(before.wins, (wins, owner) => wins + (owner === scored ? 1 : 0)),
      last: { weapons, outcome: scored, seal: sealOf(hidden) },
      history: addRound(before.history, weapons),
      hidden: [null, null],
    };
    return { state, endsTurn: true, scored };
  },

  view(state, seat) {
    // Named one by one, so that a new field stays private until someone decides otherwise.
    const { game, variant, bestOf, wins, last, history, hidden } = state;
    return {
      game,
      variant,
      bestOf,
      wins,
      last,
      history,
      seat,
      outcome: outcome(state),
      ready: mapPair(hidden, (move) => move !== null),
      thrown: seat === null ? null : (hidden[seat]?.weapon ?? null),
      commitment: sealOf(hidden)?.commitment ?? null,
    };
  },
};
