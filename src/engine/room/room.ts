import type { Game, Level } from "../game";
import { type AnyGame, type GameId, gameOf } from "../games";
import { makeSecret, type Random } from "../random";
import type { Refused } from "../refusal";
import { type Outcome, type Pair, SEATS, type Seat } from "../seats";
import type { Tally } from "../tally";
import type { Settings } from "./settings";

export interface Visitor {
  id: string;
  /** Their own choice of name: null if they have cleared it, and absent if their browser does not say. */
  name?: string | null;
}

export interface Person extends Required<Visitor> {
  kind: "person";
  /** Moves the seat to whoever presents it. */
  token: string;
}

/** At one screen, the same person sits in both seats. */
export type Occupant = Person | { kind: "bot"; level: Level; memory?: unknown } | { kind: "empty" };

export interface Result {
  outcome: Outcome;
  by: "play" | "resignation";
}

/** Everything that a room remembers. It is stored as it is, so a change here needs a migration. */
export interface Room {
  settings: Settings;
  seats: Pair<Occupant>;
  state: AnyGame["state"];
  /** Null until the current game has ended. */
  result: Result | null;
  tally: Tally;
  turn: number;
  revision: number;
  rematch: Pair<boolean>;
  isStopped: boolean;
  /** When it last changed, in milliseconds since 1970. */
  touchedAt: number;
}

export type Status = "waiting" | "playing" | "over" | "stopped";

export type RoomRefusal =
  | Refused<"not_your_seat" | "spent_token" | "stale_turn" | "not_playing" | "cannot_resign" | "not_over">
  | Refused<"room_full" | "already_seated" | "nothing_to_undo">
  | { refused: "out_of_turn" | "illegal_move"; game: GameId; cause: AnyGame["refusal"] };

export function makePerson({ id, name = null }: Visitor, random: Random): Person {
  return { kind: "person", id, name, token: makeSecret(random) };
}

export function gameIn({ settings }: Room): Game<AnyGame> {
  return gameOf(settings.game);
}

export function personIn({ seats }: Room, seat: Seat): Person | null {
  return seats[seat].kind === "person" ? seats[seat] : null;
}

export function seatsOf(room: Room, visitorId: string): Seat[] {
  return SEATS.filter((seat) => personIn(room, seat)?.id === visitorId);
}

export function seatOf(room: Room, visitorId: string): Seat | null {
  return seatsOf(room, visitorId)[0] ?? null;
}

export function hasFreeSeat({ seats }: Room): boolean {
  return seats[1].kind === "empty";
}

export function statusOf(room: Room): Status {
  if (room.isStopped) return "stopped";
  if (hasFreeSeat(room)) return "waiting";
  return room.result ? "over" : "playing";
}

export function seatsToMove(room: Room): Seat[] {
  return statusOf(room) === "playing" ? gameIn(room).toMove(room.state) : [];
}
