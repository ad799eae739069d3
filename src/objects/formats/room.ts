import type { Result, Room } from "../../engine/room/room";
import type { Pair } from "../../engine/seats";
import type { Storage } from "../live-object";
import { fromFormat1 } from "./room-format-1";

export interface RoomRow {
  /** Raise this when the row changes shape, and add a migration. */
  format: 2;
  id: string;
  room: Room;
  /** When each player was last heard from without a socket, or 0. */
  seenAt: Pair<number>;
  /** The outbox: a result that the room's tournament has not acknowledged. */
  unreported?: Result;
}

export const ROOM_STORAGE: Storage<RoomRow> = {
  key: "room",
  format: 2,
  migrate: (stored: Parameters<typeof fromFormat1>[0]) => ({
    format: 2,
    id: stored.id,
    room: fromFormat1(stored),
    seenAt: [0, 0],
  }),
  missing: { refused: "no_such_room" },
};
