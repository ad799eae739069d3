import type { Step } from "../game";
import { mapPair, type Outcome, otherSeat, type Pair, SEATS, type Seat, withSeat } from "../seats";
import { addRound, type History, NO_HISTORY } from "./history";
import type { Thinking } from "./thinking";
import { outcomeOf, type RpsVariant, WEAPON_SETS } from "./weapons";

export interface RpsOptions {
  variant: RpsVariant;
  /** A match ends when one side has won most of this many rounds, leaving out ties. */
  bestOf: number | null;
  /** It also ends after this many, ties included. With neither, play has no end. */
  rounds: number | null;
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
  /** Rounds played and won in this match. */
  played: number;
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

export function outcome({ bestOf, rounds, played, wins }: RpsState): Outcome | null {
  if (played === rounds) return SEATS.find((seat) => wins[seat] > wins[otherSeat(seat)]) ?? "tie";
  return SEATS.find((seat) => bestOf !== null && wins[seat] > bestOf / 2) ?? null;
}

function sealOf([first, second]: Pair<Throw | null>): Seal | null {
  return first?.seal ?? second?.seal ?? null;
}

export function start(options: RpsOptions, previous: RpsState | null): RpsState {
  const history = previous?.variant === options.variant ? previous.history : NO_HISTORY;
  return { ...options, played: 0, wins: [0, 0], last: null, history, hidden: [null, null] };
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
    played: before.played + 1,
    wins: mapPair(before.wins, (wins, owner) => wins + (owner === round ? 1 : 0)),
    last: { weapons, outcome: round, seal: sealOf(hidden) },
    history: addRound(before.history, weapons),
    hidden: [null, null],
  };
  return { state, endsTurn: true, round };
}

/** The fields are named one by one, so that a new one is private by default. */
export function view(state: RpsState, seat: Seat | null): RpsView {
  const { variant, bestOf, rounds, played, wins, last, history, hidden } = state;
  const ready = mapPair(hidden, (move) => move !== null);
  const thrown = seat === null ? null : (hidden[seat]?.weapon ?? null);
  const commitment = sealOf(hidden)?.commitment ?? null;
  return { variant, bestOf, rounds, played, wins, last, history, seat, ready, thrown, commitment };
}
