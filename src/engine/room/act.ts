import { type FieldRefusal, type Fields, parseWholeNumber } from "../fields";
import { isLevel, type Vocabulary } from "../game";
import type { Random } from "../random";
import { isRefusal } from "../refusal";
import type { Change, Environment, Rules } from "../rules";
import { otherSeat, type Seat } from "../seats";
import { type Booking, bookRoom, resultMessageOf, withBooking } from "./booking";
import { deadlineOf, withClock, withDrawSettled, withOutageAllowed, withTimeUp } from "./clock";
import { again, move, resign, stop, undo, withBotMove } from "./playing";
import type { Dare, ResultMessage, Room, RoomRefusal, SeatHolder, Visitor } from "./room";
import { IDLE_LIMIT_MS, makeRoom, seatOf, seatVisitor, TOURNAMENT_IDLE_LIMIT_MS, visitorIn } from "./room";
import { claim, freeSeat, join, nameSecondPlayer, withCurrentName, withSeenAt, withVisitor } from "./seating";
import type { Settings } from "./settings";

/** What a visitor asks of a room, with its fields still as they were typed. */
export interface RoomAction {
  type: "move" | "again" | "resign" | "undo" | "stop" | "join" | "claim" | "free-seat" | "rename";
  fields: Fields;
}

type VisitorCommand = RoomAction & {
  visitor: Visitor;
  vocabulary: Vocabulary;
  hasSocket?: boolean;
  isGuestAway?: boolean;
};

export type RoomCommand =
  | VisitorCommand
  | { type: "wake" }
  | { type: "delivered"; isLastGame: boolean }
  | { type: "booking"; booking: Booking }
  | { type: "seen"; visitor: Visitor; hasSocket: boolean };

/** A room sends its result to its tournament. */
export type RoomChange = Change<Room, ResultMessage>;

export const roomRules: Rules<Room, RoomCommand, ResultMessage, RoomRefusal> = {
  act(before, command, environment) {
    const { now, random } = environment;
    if (command.type === "seen")
      return { state: withSeenAt(withCurrentName(before, command.visitor), command, now), messages: [] };
    const acted = applyCommand(withOutageAllowed(before, environment), command, environment);
    if (isRefusal(acted)) return acted;
    if (acted === before) return { state: before, messages: [] };

    const settled = withClock(withDrawSettled(withBotMove(acted, random), random), before, now);
    const room = "visitor" in command ? withSeenAt(settled, command, now) : settled;
    return changeTo({ ...room, revision: before.revision + 1, touchedAt: now }, before);
  },

  // Waking no later than one clock from now, the room never has to bring its alarm forward for a move.
  wakeTimeOf(room, now) {
    const deadline = deadlineOf(room);
    return deadline && room.tournament ? Math.min(deadline, now + room.tournament.clockMs) : null;
  },

  expiryOf: ({ touchedAt, tournament }) => touchedAt + (tournament ? TOURNAMENT_IDLE_LIMIT_MS : IDLE_LIMIT_MS),
};

export function openRoom(settings: Settings, visitor: Visitor, { now, random }: Environment, dare?: Dare): RoomChange {
  const { opponent } = settings;
  const host = seatVisitor(visitor, random);
  const human: SeatHolder = opponent === "local" ? { ...host, name: null } : { kind: "empty" };
  const room = makeRoom(settings, [host, isLevel(opponent) ? { kind: "bot", level: opponent } : human], now);
  return changeTo(withBotMove({ ...room, dare }, random), null);
}

export function openBookedRoom(booking: Booking, { now, random }: Environment): RoomChange {
  return changeTo(withClock(withBooking(bookRoom(booking, now, random), booking, now), null, now), null);
}

function changeTo(room: Room, before: Room | null): RoomChange {
  const { tournament, result } = room;
  return {
    state: room,
    messages:
      tournament && result && !before?.result ? [{ to: tournament.code, body: resultMessageOf(room, result) }] : [],
  };
}

function applyCommand(room: Room, command: RoomCommand, { now, random }: Environment): Room | RoomRefusal {
  if ("fields" in command) return applyAction(room, command, random);
  if (command.type === "booking") return withBooking(room, command.booking, now);
  if (command.type === "delivered" && command.isLastGame && room.tournament)
    return { ...room, tournament: { ...room.tournament, isLastGame: true } };
  const deadline = deadlineOf(room);
  return command.type === "wake" && deadline && now >= deadline ? withTimeUp(room) : room;
}

function applyAction(before: Room, command: VisitorCommand, random: Random): Room | RoomRefusal {
  const { type, visitor, fields } = command;
  if (type === "join") return join(before, visitor, fields.name, random);

  const room = withCurrentName(before, visitor, type === "rename" && !before.tournament);
  if (type === "claim") return claim(room, visitor, fields.token?.trim() ?? "", random);
  const seat = seatOf(room, visitor.id);
  if (seat === null) return { refused: "not_your_seat" };
  if (room.tournament && (type === "again" || type === "free-seat")) return { refused: "decided_by_tournament" };
  switch (type) {
    case "rename":
      return nameSecondPlayer(room, fields.second);
    case "stop":
      return whyStale(room, seat, fields) ?? stop(room, seat);
    case "free-seat":
      return freeSeat(room, seat, command.isGuestAway ?? false, fields.keep === "1");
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

function parseTurn({ turn }: Room, fields: Fields): number | FieldRefusal {
  return parseWholeNumber(fields, "turn", { min: 0, max: Number.MAX_SAFE_INTEGER, fallback: turn });
}

/** A Stop from a page that is behind is refused, unless all that it has missed is a friend's move, or a Stop. */
function whyStale(room: Room, seat: Seat, fields: Fields): RoomRefusal | null {
  const turn = parseTurn(room, fields);
  if (isRefusal(turn)) return turn;
  const friend = room.settings.opponent === "friend" ? visitorIn(room, otherSeat(seat)) : null;
  const hasFriendMoved = turn === room.turn - 1 && friend?.lastRequest?.startsWith(`${turn} move`);
  return turn === room.turn || hasFriendMoved || room.isStopped ? null : { refused: "stale_turn", isRepeat: false };
}

/** A request names the turn that it was made for, which makes it idempotent. */
function onTurn(
  room: Room,
  seat: Seat,
  { type, fields }: RoomAction,
  attempt: () => Room | RoomRefusal,
): Room | RoomRefusal {
  const turn = parseTurn(room, fields);
  const request = `${turn} ${type} ${fields.move?.trim() ?? ""}`;
  if (!isRefusal(turn) && turn !== room.turn)
    return { refused: "stale_turn", isRepeat: request === visitorIn(room, seat)?.lastRequest };
  const next = attempt();
  // A conflict with the state of the room is reported before a malformed field.
  if (isRefusal(next)) return next;
  if (isRefusal(turn)) return turn;
  return next === room ? room : withVisitor(next, seat, { lastRequest: request });
}
