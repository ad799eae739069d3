import type { GameTypes } from "../game";
import type { AnyGame } from "../games";
import { isRefusal } from "../refusal";
import { mapPair, type Pair, SEATS, type Seat } from "../seats";
import { allowsHelp, seatToMoveOf, undo } from "./playing";
import {
  gameIn,
  hasFreeSeat,
  type Room,
  type SeatHolder,
  type Status,
  seatOf,
  seatsToMove,
  statusOf,
  type Visitor,
  visitorIn,
} from "./room";
import { isUnplayed, mayFreeSeat, withCurrentName } from "./seating";

/** All that one visitor may know about a room, and may do in it. */
export interface RoomView<Types extends GameTypes = AnyGame>
  extends Omit<Room, "state" | "seats" | "freedFrom" | "freedName"> {
  status: Status;
  toMove: Seat[];
  /** The seats, with the names that people chose for themselves. */
  seats: Pair<{ kind: SeatHolder["kind"]; name: string | null }>;
  hasFreeSeat: boolean;
  isUnplayed: boolean;
  you: Seat | null;
  /** The token of the visitor's own seat. */
  token: string | null;
  /** The visitor had a seat, and it is now in another browser. */
  hasLostPlace: boolean;
  /** The visitor had the seat that the host last freed. */
  wasFreed: boolean;
  /** Whether the token that the visitor brought would move a seat. */
  mayClaim: boolean;
  may: Record<"move" | "undo" | "askForHelp" | "freeSeat", boolean>;
  play: Types["view"];
  /** The hint, if it was asked for and is allowed. */
  hint: Types["hint"] | null;
}

export function viewRoom(
  stored: Room,
  visitor: Visitor,
  { wantsHint = false, isGuestAway = false, token = "" } = {},
): RoomView {
  // The visitor reads the name in their own cookie, even before an action has copied it to their seat.
  const room = withCurrentName(stored, visitor);
  // Only `shared` is public as it stands.
  const { state, seats, freedFrom, freedName, ...shared } = room;
  const game = gameIn(room);
  const you = seatOf(room, visitor.id);
  const may = {
    move: seatToMoveOf(room, visitor.id) !== undefined,
    undo: you !== null && !isRefusal(undo(room, visitor.id)),
    askForHelp: allowsHelp(room),
    freeSeat: mayFreeSeat(room, you, isGuestAway),
  };
  return {
    ...shared,
    you,
    may,
    status: statusOf(room),
    toMove: seatsToMove(room),
    seats: mapPair(seats, ({ kind }, seat) => ({ kind, name: visitorIn(room, seat)?.name ?? null })),
    hasFreeSeat: hasFreeSeat(room),
    isUnplayed: isUnplayed(room),
    token: you === null || room.tournament ? null : (visitorIn(room, you)?.token ?? null),
    hasLostPlace: you === null && SEATS.some((seat) => visitorIn(room, seat)?.movedFrom?.id === visitor.id),
    wasFreed: you === null && freedFrom === visitor.id,
    mayClaim: SEATS.some((seat) => visitorIn(room, seat)?.token === token),
    play: game.view(state, you),
    hint: wantsHint && may.move && may.askForHelp ? (game.hint?.(state) ?? null) : null,
  };
}
