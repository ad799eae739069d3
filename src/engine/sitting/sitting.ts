import type { Memory } from "../game";
import { GAMES, type GameEntry, type GameMove, type GameState } from "../games";
import { makeSecret, type Random } from "../random";
import { type Pair, SEATS, type Seat } from "../seats";
import { isComputer, type Settings } from "../settings";
import { addOutcome, EMPTY_TALLY, type Tally } from "../tally";

export interface Visitor {
  id: string;
  /** Their own choice of name: null if they have cleared it, and absent if their browser does not say. */
  name?: string | null;
}

export interface Occupant extends Required<Visitor> {
  /** Moves the seat to whoever presents it. */
  token: string;
}

/** Everything that a room remembers. It is stored as it is, so a change here needs a migration. */
export interface Sitting {
  settings: Settings;
  /** Seat 1 is only ever occupied by a friend. */
  occupants: Pair<Occupant | null>;
  state: GameState;
  memory: Memory;
  tally: Tally;
  turn: number;
  revision: number;
  rematch: Pair<boolean>;
  stopped: boolean;
}

export type Status = "waiting" | "playing" | "over" | "stopped";

const COMPUTER: Seat = 1;

export function openSitting(settings: Settings, host: Visitor, random: Random): Sitting {
  const sitting: Sitting = {
    settings,
    occupants: [makeOccupant(host, random), null],
    state: GAMES[settings.game].rules.start(settings, null),
    memory: {},
    tally: EMPTY_TALLY,
    turn: 0,
    revision: 0,
    rematch: [false, false],
    stopped: false,
  };
  return withComputerMove(sitting, random);
}

export function makeOccupant({ id, name = null }: Visitor, random: Random): Occupant {
  return { id, name, token: makeSecret(random) };
}

export function rulesOf({ settings }: Sitting): GameEntry["rules"] {
  return GAMES[settings.game].rules;
}

export function seatOf({ occupants }: Sitting, visitorId: string): Seat | null {
  return SEATS.find((seat) => occupants[seat]?.id === visitorId) ?? null;
}

export function hasFreeSeat({ settings, occupants }: Sitting): boolean {
  return settings.opponent === "friend" && occupants[1] === null;
}

export function statusOf(sitting: Sitting): Status {
  if (sitting.stopped) return "stopped";
  if (hasFreeSeat(sitting)) return "waiting";
  return rulesOf(sitting).outcome(sitting.state) === null ? "playing" : "over";
}

export function seatsToMove(sitting: Sitting): Seat[] {
  return statusOf(sitting) === "playing" ? rulesOf(sitting).toMove(sitting.state) : [];
}

/** The one way in which a move is made, by a person or by the computer. */
export function withMove(sitting: Sitting, seat: Seat, move: GameMove): Sitting {
  const { state, endsTurn, scored } = rulesOf(sitting).apply(sitting.state, seat, move);
  const tally = scored === null ? sitting.tally : addOutcome(sitting.tally, scored);
  return { ...sitting, state, tally, turn: sitting.turn + (endsTurn ? 1 : 0) };
}

/** The computer moves as soon as it may. In rock-paper-scissors, that is before the player does. */
export function withComputerMove(sitting: Sitting, random: Random): Sitting {
  const { game, opponent } = sitting.settings;
  if (!isComputer(opponent) || !seatsToMove(sitting).includes(COMPUTER)) return sitting;
  const { rules, bot } = GAMES[game];
  const move = bot.choose(opponent, rules.view(sitting.state, COMPUTER), sitting.memory, random);
  return withMove(sitting, COMPUTER, move);
}
