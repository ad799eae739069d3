import type { Refusal } from "../engine/refusal";
import type { Sitting } from "../engine/sitting/sitting";

/** Raise this when `StoredRoom` changes shape, and migrate the older formats in `loadRoom`. */
export const FORMAT = 1;

const KEY = "room";

/** A room's one row. */
export interface StoredRoom {
  format: number;
  id: string;
  /** When it last changed, in milliseconds. */
  touchedAt: number;
  sitting: Sitting;
}

export function loadRoom({ kv }: DurableObjectStorage): StoredRoom | Refusal {
  const stored = kv.get<StoredRoom>(KEY);
  if (!stored) return { refused: "no_such_room" };
  // After a rollback, older code must not write over what it cannot read.
  return stored.format > FORMAT ? { refused: "newer_format" } : stored;
}

export function saveRoom({ kv }: DurableObjectStorage, id: string, sitting: Sitting): StoredRoom {
  const stored = { format: FORMAT, id, touchedAt: Date.now(), sitting };
  kv.put(KEY, stored);
  return stored;
}
