import type { GameTypes } from "../../engine/game";
import type { AnyGame } from "../../engine/games";
import type { RoomView } from "../../engine/room/view";
import { mapPair, otherSeat, type Pair, type Seat } from "../../engine/seats";
import type { Who } from "../../i18n/formats";
import type { Messages } from "../../i18n/messages";
import { hostName, isolate, type Reader } from "../reader";

/** A room as one visitor may see it. */
export interface LiveRoom<Types extends GameTypes = AnyGame> extends RoomView<Types> {
  id: string;
  connected: Pair<boolean>;
  /** No further spectator can have a socket. */
  isCrowded: boolean;
}

/** What belongs to one answer rather than to the room. */
export interface Feedback {
  message?: string;
  /** What was typed and refused, to be corrected. */
  typed?: string;
}

/** All that the parts of a room's screen draw on. */
export interface RoomContext<Types extends GameTypes = AnyGame> extends Feedback {
  reader: Reader;
  t: Messages;
  room: LiveRoom<Types>;
  path: string;
  /** Ready to go in a sentence. */
  names: Pair<string>;
  /** The reader's seat first. A spectator looks over seat 0's shoulder. */
  sides: Pair<Seat>;
}

export function roomPath(id: string): string {
  return `/rooms/${id}`;
}

export function playerNames(reader: Reader, { seats }: LiveRoom): Pair<string> {
  const { players } = reader.t;
  const second = seats[1].kind === "bot" ? players.computer : (seats[1].name ?? players.defaults[1]);
  return [hostName(reader, seats[0].name), second];
}

export function makeContext(reader: Reader, room: LiveRoom, feedback: Feedback = {}): RoomContext {
  const near = room.you ?? 0;
  const names = mapPair(playerNames(reader, room), isolate);
  return { reader, t: reader.t, room, path: roomPath(room.id), names, sides: [near, otherSeat(near)], ...feedback };
}

/** Whether the reader is one player, who can be called "you". Two people at one screen go by their names. */
export function isPersonal({ room }: RoomContext): boolean {
  return room.you !== null && room.settings.opponent !== "local";
}

export function who(context: RoomContext, seat: Seat): Who {
  return isPersonal(context) && seat === context.room.you ? null : context.names[seat];
}
