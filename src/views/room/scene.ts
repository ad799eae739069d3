import type { GameView } from "../../engine/games";
import { mapPair, otherSeat, type Pair, type Seat } from "../../engine/seats";
import { isComputer } from "../../engine/settings";
import type { SittingView } from "../../engine/sitting/view";
import type { Who } from "../../i18n/formats";
import type { Messages } from "../../i18n/messages";
import { hostName, isolate, type Reader } from "../reader";

/** A room as one visitor may see it. */
export interface RoomView<Play extends GameView = GameView> extends SittingView<Play> {
  id: string;
  connected: Pair<boolean>;
  /** No further spectator can have a socket. */
  isCrowded: boolean;
}

/** What belongs to one answer rather than to the room. */
export interface Remarks {
  message?: string;
  /** What was typed and refused, to be corrected. */
  typed?: string;
  wantsHint?: boolean;
}

/** All that the parts of a room's screen draw on. */
export interface Scene<Play extends GameView = GameView> extends Remarks {
  reader: Reader;
  t: Messages;
  room: RoomView<Play>;
  path: string;
  /** Ready to go in a sentence. */
  names: Pair<string>;
  /** The reader's seat first. A spectator looks over seat 0's shoulder. */
  sides: Pair<Seat>;
}

export function roomPath(id: string): string {
  return `/rooms/${id}`;
}

export function playerNames(reader: Reader, { names, settings }: RoomView): Pair<string> {
  const { players } = reader.t;
  const second = isComputer(settings.opponent) ? players.computer : (names[1] ?? players.defaults[1]);
  return [hostName(reader, names[0]), second];
}

export function makeScene(reader: Reader, room: RoomView, remarks: Remarks = {}): Scene {
  const near = room.you ?? 0;
  const names = mapPair(playerNames(reader, room), isolate);
  return { reader, t: reader.t, room, path: roomPath(room.id), names, sides: [near, otherSeat(near)], ...remarks };
}

/** Whether the reader is one player, who can be called "you". Two people at one screen go by their names. */
export function isPersonal({ room }: Scene): boolean {
  return room.you !== null && room.settings.opponent !== "local";
}

export function who(scene: Scene, seat: Seat): Who {
  return isPersonal(scene) && seat === scene.room.you ? null : scene.names[seat];
}

export function mayMove({ room: { you, toMove, settings } }: Scene): boolean {
  return you !== null && (settings.opponent === "local" ? toMove.length > 0 : toMove.includes(you));
}
