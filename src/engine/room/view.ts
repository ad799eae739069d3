import type { GameTypes } from "../game";
import type { AnyGame } from "../games";
import { isRefusal } from "../refusal";
import { mapPair, type Pair, type Seat } from "../seats";
import { allowsHelp, seatToMoveOf, undo } from "./playing";
import {
  gameIn,
  hasFreeSeat,
  type Occupant,
  personIn,
  type Room,
  type Status,
  seatOf,
  seatsToMove,
  statusOf,
  type Visitor,
} from "./room";
import { withCurrentName } from "./seating";
import type { Settings } from "./settings";

/** All that one visitor may know about a room, and may do in it. */
export interface RoomView<Types extends GameTypes = AnyGame>
  extends Pick<Room, "result" | "tally" | "turn" | "revision" | "rematch"> {
  settings: Settings<Types>;
  status: Status;
  toMove: Seat[];
  /** With the names that people chose for themselves. */
  seats: Pair<{ kind: Occupant["kind"]; name: string | null }>;
  hasFreeSeat: boolean;
  you: Seat | null;
  /** The visitor's own. */
  token: string | null;
  may: Record<"move" | "undo" | "askForHelp", boolean>;
  play: Types["view"];
  /** If it was asked for, and is allowed. */
  hint: Types["hint"] | null;
}

export function viewRoom(stored: Room, visitor: Visitor, wantsHint = false): RoomView {
  // The visitor reads the name in their own cookie, even before an action has copied it to their seat.
  const room = withCurrentName(stored, visitor);
  const { settings, result, tally, turn, revision, rematch } = room;
  const game = gameIn(room);
  const you = seatOf(room, visitor.id);
  const may = {
    move: seatToMoveOf(room, visitor.id) !== undefined,
    undo: you !== null && !isRefusal(undo(room, visitor.id)),
    askForHelp: allowsHelp(room),
  };
  return {
    settings,
    result,
    tally,
    turn,
    revision,
    rematch,
    you,
    may,
    status: statusOf(room),
    toMove: seatsToMove(room),
    seats: mapPair(room.seats, ({ kind }, seat) => ({ kind, name: personIn(room, seat)?.name ?? null })),
    hasFreeSeat: hasFreeSeat(room),
    token: you === null ? null : (personIn(room, you)?.token ?? null),
    play: game.view(room.state, you),
    hint: wantsHint && may.move && may.askForHelp ? (game.hint?.(room.state) ?? null) : null,
  };
}
