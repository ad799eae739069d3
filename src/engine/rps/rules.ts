import type { Step } from "../game";
import { mapPair, type Outcome, type Pair, SEATS, type Seat, withSeat } from "../seats";
import { addRound, type History, NO_HISTORY } from "./history";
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
  ready: Pair<boolean>;
  /** The viewer's own throw, while it waits for the other. */
  thrown: number | null;
  commitment: string | null;
}

export function outcome({ bestOf, wins }: RpsState): Outcome | null {
  return SEATS.find((seat) => bestOf !== null && wins[seat] > bestOf / 2) ?? null;
}

function sealOf([first, second]: Pair<Throw | null>): Seal | null {
  return first?.seal ?? second?.seal ?? null;
}

export function start(options: RpsOptions, previous: RpsState | null): RpsState {
  return { ...options, wins: [0, 0], last: null, history: previous?.history ?? NO_HISTORY, hidden: [null, null] };
}

export function toMove(state: RpsState): Seat[] {
  return outcome(state) === null ? SEATS.filter((seat) => state.hidden[seat] === null) : [];
}

export function apply(before: RpsState, seat: Seat, move: Throw): Step<RpsState> {
  const hidden = withSeat(before.hidden, seat, move);
  if (!hidden[0] || !hidden[1]) return { state: { ...before, hidden }, endsTurn: false };

  const weapons: Pair<number> = [hidden[0].weapon, hidden[1].weapon];
  const round = outcomeOf(WEAPON_SETS[before.variant], ...weapons);
  const state: RpsState = {
    ...before,
    wins: mapPair(before.wins, (wins, owner) => wins + (owner === round ? 1 : 0)),
    last: { weapons, outcome: round, seal: sealOf(hidden) },
    history: addRound(before.history, weapons),
    hidden: [null, null],
  };
  return { state, endsTurn: true, round };
}

/** The fields are named one by one, so that a new one stays private until someone decides otherwise. */
export function view({ variant, bestOf, wins, last, history, hidden }: RpsState, seat: Seat | null): RpsView {
  const ready = mapPair(hidden, (move) => move !== null);
  const thrown = seat === null ? null : (hidden[seat]?.weapon ?? null);
  return { variant, bestOf, wins, last, history, seat, ready, thrown, commitment: sealOf(hidden)?.commitment ?? null };
}
