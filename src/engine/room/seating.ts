import { parseName } from "../names";
import { makeSecret, type Random } from "../random";
import { isRefusal } from "../refusal";
import { mapPair, SEATS, type Seat, withSeat } from "../seats";
import { startGame } from "./playing";
import {
  gameIn,
  hasFreeSeat,
  makeRoom,
  type Room,
  type RoomRefusal,
  type SeatedVisitor,
  seatOf,
  seatVisitor,
  startPlay,
  type Visitor,
  visitorIn,
  withState,
} from "./room";

export function join(room: Room, visitor: Visitor, typedName: string | undefined, random: Random): Room | RoomRefusal {
  if (seatOf(room, visitor.id) !== null) return room;
  if (!hasFreeSeat(room)) return { refused: "room_full" };
  if (room.isStopped) return { refused: "not_playing" };
  const name = parseName(typedName);
  if (isRefusal(name)) return name;
  const isSameFriend = room.keepsScore || room.freedFrom === visitor.id;
  const formerName = isSameFriend ? room.freedName : null;
  const guest = seatVisitor({ id: visitor.id, name: name ?? visitor.name ?? formerName }, random);
  return { ...(isSameFriend || isUnplayed(room) ? room : startAfresh(room)), seats: withSeat(room.seats, 1, guest) };
}

/** Whether there is no score and no mark on a board. `turn` cannot say, since every new game raises it. */
export function isUnplayed(room: Room): boolean {
  return room.tally.played + room.series.played === 0 && !gameIn(room).hasMoves?.(room.state);
}

function startAfresh(room: Room): Room {
  const { seats, settings, touchedAt, revision, turn, seenAt, freedFrom } = room;
  return { ...makeRoom(settings, seats, touchedAt), revision, turn: turn + 1, seenAt, freedFrom };
}

/** Hands the seats with this token to the visitor, and gives them a new token. */
export function claim(room: Room, visitor: Visitor, token: string, random: Random): Room | RoomRefusal {
  const held = seatOf(room, visitor.id);
  if (held !== null && visitorIn(room, held)?.movedFrom?.token === token) return room;
  const claimed = SEATS.find((seat) => visitorIn(room, seat)?.token === token);
  if (claimed === undefined) return { refused: "spent_token" };
  if (held !== null && held !== claimed) return { refused: "already_seated" };
  const moved = { id: visitor.id, token: makeSecret(random), keepsName: true };
  const seats = mapPair(room.seats, (holder) =>
    holder.kind === "person" && holder.token === token
      ? { ...holder, ...moved, movedFrom: { id: holder.id, token } }
      : holder,
  );
  return { ...room, seats };
}

/** The host may invite someone else before the first move, or while the guest is away. */
export function mayFreeSeat(room: Room, seat: Seat | null, isGuestAway: boolean): boolean {
  const isInvited = room.settings.opponent === "friend" && !room.tournament;
  return seat === 0 && isInvited && !hasFreeSeat(room) && (isUnplayed(room) || isGuestAway);
}

/**
 * A game under way and the score stay until someone joins, in case it is the same friend.
 * A hidden move goes with its player, and a game that has ended or was stopped gives way to a new one.
 */
export function freeSeat(room: Room, seat: Seat, isGuestAway: boolean, keepsScore: boolean): Room | RoomRefusal {
  if (seat === 0 && hasFreeSeat(room)) return room;
  if (!mayFreeSeat(room, seat, isGuestAway)) return { refused: "seat_in_use" };
  const state = gameIn(room).withoutHiddenMove?.(room.state, 1) ?? room.state;
  const kept = isUnplayed(room) ? { ...room, ...startPlay(room.settings, null) } : withState(room, state);
  const next = room.result || room.isStopped ? startGame(room, room.settings) : kept;
  return {
    ...next,
    seats: withSeat(room.seats, 1, { kind: "empty" }),
    offers: [null, null],
    freedFrom: visitorIn(room, 1)?.id,
    freedName: visitorIn(room, 1)?.name,
    keepsScore,
  };
}

/** At one screen, the second player has no cookie of their own to hold a name. */
export function nameSecondPlayer(room: Room, typed: string | undefined): Room | RoomRefusal {
  const name = parseName(typed);
  if (isRefusal(name)) return name;
  return typed === undefined || room.settings.opponent !== "local" ? room : withVisitor(room, 1, { name });
}

/** A name lives in its owner's cookie. The seat keeps a copy for the others to see. */
export function withCurrentName(room: Room, { id, name }: Visitor, isChosenHere = false): Room {
  const seat = seatOf(room, id);
  const seated = seat === null ? null : visitorIn(room, seat);
  if (seat === null || !seated || name === undefined || seated.name === name) return room;
  return seated.keepsName && !isChosenHere ? room : withVisitor(room, seat, { name, keepsName: false });
}

export function withVisitor(room: Room, seat: Seat, changes: Partial<SeatedVisitor>): Room {
  const seated = visitorIn(room, seat);
  return seated ? { ...room, seats: withSeat(room.seats, seat, { ...seated, ...changes }) } : room;
}

/** Notes when a friend with no socket was last heard from. While they have one, the socket shows that they are there. */
export function withSeenAt(
  room: Room,
  { visitor, hasSocket }: { visitor: Visitor; hasSocket?: boolean },
  now: number,
): Room {
  const seat = room.settings.opponent === "friend" ? seatOf(room, visitor.id) : null;
  const time = hasSocket ? 0 : now;
  return seat === null || room.seenAt[seat] === time ? room : { ...room, seenAt: withSeat(room.seenAt, seat, time) };
}
