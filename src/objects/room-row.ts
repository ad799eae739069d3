import type { Room } from "../engine/room/room";
import type { Storage } from "./live-object";
import { fromFormat1 } from "./migrations/room-format-1";

export interface RoomRow {
  /** Raise this when the row changes shape, and add a migration. */
  format: 2;
  id: string;
  room: Room;
}

export const ROOM_STORAGE: Storage<RoomRow> = {
  key: "room",
  format: 2,
  migrate: (stored: Parameters<typeof fromFormat1>[0]) => ({ format: 2, id: stored.id, room: fromFormat1(stored) }),
  missing: { refused: "no_such_room" },
};
