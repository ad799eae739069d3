import { type FieldRefusal, type Fields, parseWholeNumber } from "../fields";
import { isLevel, type Vocabulary } from "../game";
import { gameOf } from "../games";
import type { NameRefusal } from "../names";
import type { Random } from "../random";
import { isRefusal } from "../refusal";
import type { Seat } from "../seats";
import { EMPTY_TALLY } from "../tally";
import { again } from "./offers";
import { move, resign, stop, undo, withBotMove } from "./playing";
import {
  makePerson,
  type Occupant,
  personIn,
  type Result,
  type Room,
  type RoomRefusal,
  seatOf,
  type Visitor,
} from "./room";
import { claim, freeSeat, join, withCurrentName, withPerson } from "./seating";
import type { Settings } from "./settings";

/** What a visitor asks of a room, with its fields still as they were typed. */
export interface Action {
  type: "move" | "again" | "resign" | "undo" | "stop" | "join" | "claim" | "free-seat" | "rename";
  fields: Fields;
}

/** From a visitor, or from the system when the time in `wakeAt` has come. */
export type Command = (Action & { visitor: Visitor; vocabulary: Vocabulary; isGuestAway?: boolean }) | { type: "wake" };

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

const IDLE_LIMIT_MS = 90 * 24 * 60 * 60 * 1000;

export function openRoom(settings: Settings, visitor: Visitor, { now, random }: Environment): Change {
  const { game, options, opponent } = settings;
  const host = makePerson(visitor, random);
  const human: Occupant = opponent === "local" ? { ...host, name: null } : { kind: "empty" };
  const room: Room = {
    settings,
    seats: [host, isLevel(opponent) ? { kind: "bot", level: opponent } : human],
    state: gameOf(game).start(options, null),
    result: null,
    tally: EMPTY_TALLY,
    series: EMPTY_TALLY,
    turn: 0,
    revision: 0,
    offers: [null, null],
    isStopped: false,
    stoppedBy: null,
    touchedAt: now,
  };
  return changeTo(withBotMove(room, random));
}

/** The room after the command and the computer's answer. Nothing that is passed in is altered. */
export function act(before: Room, command: Command, { now, random }: Environment): Change | ActRefusal {
  if (command.type === "wake") return changeTo(before, now >= wakeTimeOf(before) ? [{ type: "expired" }] : []);
  const acted = perform(before, command, random);
  if (isRefusal(acted)) return acted;
  if (acted === before) return changeTo(before);

  const room = { ...withBotMove(acted, random), revision: before.revision + 1, touchedAt: now };
  return changeTo(room, room.result && !before.result ? [{ type: "ended", result: room.result }] : []);
}

function changeTo(room: Room, events: RoomEvent[] = []): Change {
  return { room, events, wakeAt: wakeTimeOf(room) };
}

function wakeTimeOf({ touchedAt }: Room): number {
  return touchedAt + IDLE_LIMIT_MS;
}

function perform(before: Room, command: Extract<Command, Action>, random: Random): Room | ActRefusal {
  const { type, visitor, fields } = command;
  if (type === "join") return join(before, visitor, fields.name, random);

  const room = withCurrentName(before, visitor, type === "rename");
  if (type === "claim") return claim(room, visitor, fields.token?.trim() ?? "", random);
  const seat = seatOf(room, visitor.id);
  if (seat === null) return { refused: "not_your_seat" };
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
