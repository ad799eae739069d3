import { type FieldRefusal, type Fields, parseWholeNumber } from "../fields";
import { isLevel, type Vocabulary } from "../game";
import type { NameRefusal } from "../names";
import type { Random } from "../random";
import { isRefusal } from "../refusal";
import type { Seat } from "../seats";
import { type Booking, bookRoom, withBooking } from "./booking";
import { withClock, withDrawSettled, withTimeUp } from "./clock";
import { again } from "./offers";
import { move, resign, stop, undo, withBotMove } from "./playing";
import {
  IDLE_LIMIT_MS,
  makePerson,
  makeRoom,
  type Occupant,
  personIn,
  type Result,
  type Room,
  type RoomRefusal,
  seatOf,
  TOURNAMENT_IDLE_LIMIT_MS,
  type Visitor,
} from "./room";
import { claim, freeSeat, join, withCurrentName, withPerson } from "./seating";
import type { Settings } from "./settings";

/** What a visitor asks of a room, with its fields still as they were typed. */
export interface Action {
  type: "move" | "again" | "resign" | "undo" | "stop" | "join" | "claim" | "free-seat" | "rename";
  fields: Fields;
}

/** The time in `wakeAt` has come, or the room's tournament has news. */
type SystemCommand = { type: "wake" } | { type: "booking"; booking: Booking };

export type Command = (Action & { visitor: Visitor; vocabulary: Vocabulary; isGuestAway?: boolean }) | SystemCommand;

export interface Environment {
  now: number;
  random: Random;
}

export type RoomEvent = { type: "ended"; result: Result } | { type: "expired" };

export interface Change {
  /** The very same object if nothing changed. */
  room: Room;
  events: RoomEvent[];
  wakeAt: number;
}

export type ActRefusal = RoomRefusal | FieldRefusal | NameRefusal;

export function openRoom(settings: Settings, visitor: Visitor, { now, random }: Environment): Change {
  const { opponent } = settings;
  const host = makePerson(visitor, random);
  const human: Occupant = opponent === "local" ? { ...host, name: null } : { kind: "empty" };
  const room = makeRoom(settings, [host, isLevel(opponent) ? { kind: "bot", level: opponent } : human], now);
  return changeTo(withBotMove(room, random), now);
}

export function openBookedRoom(booking: Booking, { now, random }: Environment): Change {
  const room = withClock(withBooking(bookRoom(booking, now, random), booking), null, now);
  return changeTo(room, now, room.result ? [{ type: "ended", result: room.result }] : []);
}

/** The room after the command and the computer's answer. Nothing that is passed in is altered. */
export function act(before: Room, command: Command, { now, random }: Environment): Change | ActRefusal {
  if (command.type === "wake" && now >= expiryOf(before)) return changeTo(before, now, [{ type: "expired" }]);
  const acted = "visitor" in command ? perform(before, command, random) : obey(before, command, now);
  if (isRefusal(acted)) return acted;
  if (acted === before) return changeTo(before, now);

  const settled = withClock(withDrawSettled(withBotMove(acted, random), random), before, now);
  const room = { ...settled, revision: before.revision + 1, touchedAt: now };
  return changeTo(room, now, room.result && !before.result ? [{ type: "ended", result: room.result }] : []);
}

function changeTo(room: Room, now: number, events: RoomEvent[] = []): Change {
  const { deadline, clockMs = 0 } = room.tournament ?? {};
  // Waking no later than one clock from now, the room never has to bring its alarm forward for a move.
  return { room, events, wakeAt: deadline ? Math.min(deadline, now + clockMs) : expiryOf(room) };
}

function expiryOf({ touchedAt, tournament }: Room): number {
  return touchedAt + (tournament ? TOURNAMENT_IDLE_LIMIT_MS : IDLE_LIMIT_MS);
}

function obey(room: Room, command: SystemCommand, now: number): Room {
  if (command.type === "booking") return withBooking(room, command.booking);
  const deadline = room.tournament?.deadline;
  return deadline && now >= deadline ? withTimeUp(room) : room;
}

function perform(before: Room, command: Extract<Command, Action>, random: Random): Room | ActRefusal {
  const { type, visitor, fields } = command;
  if (type === "join") return join(before, visitor, fields.name, random);

  const room = withCurrentName(before, visitor, type === "rename" && !before.tournament);
  if (type === "claim") return claim(room, visitor, fields.token?.trim() ?? "", random);
  const seat = seatOf(room, visitor.id);
  if (seat === null) return { refused: "not_your_seat" };
  if (room.tournament && (type === "again" || type === "free-seat")) return { refused: "not_in_tournament" };
  switch (type) {
    case "rename":
      return room;
    case "stop":
      return stop(room, seat);
    case "free-seat":
      return freeSeat(room, seat, command.isGuestAway ?? false);
    case "move":
      return onTurn(room, seat, command, () => move(room, visitor.id, fields.move ?? "", command.vocabulary));
    case "again":
      return onTurn(room, seat, command, () => again(room, seat, fields));
    case "resign":
      return onTurn(room, seat, command, () => resign(room, visitor.id));
    case "undo":
      return onTurn(room, seat, command, () => undo(room, visitor.id));
  }
}

/** A request names the turn that it was made for, which makes a repeat of it harmless. */
function onTurn(room: Room, seat: Seat, { type, fields }: Action, attempt: () => Room | ActRefusal): Room | ActRefusal {
  const turn = parseWholeNumber(fields, "turn", { min: 0, max: Number.MAX_SAFE_INTEGER, fallback: room.turn });
  const request = `${turn} ${type} ${fields.move?.trim() ?? ""}`;
  if (!isRefusal(turn) && turn !== room.turn)
    return { refused: "stale_turn", isRepeat: request === personIn(room, seat)?.lastRequest };
  const next = attempt();
  // A conflict with the state of the room is reported before a malformed field.
  if (isRefusal(next)) return next;
  if (isRefusal(turn)) return turn;
  return next === room ? room : withPerson(next, seat, { lastRequest: request });
}
