import type { StoredProgram } from "../engine/contest/program";
import { tidyProgram } from "../engine/contest/settings";
import type { Fields } from "../engine/fields";
import type { Player, Tournament } from "../engine/tournament/tournament";
import { playersById } from "../engine/tournament/tournament";

// A contest's programs are rows of their own, since together they would be rewritten with every change to its state.

const PREFIX = "program ";

export function saveProgram({ kv }: DurableObjectStorage, { id, source }: Omit<StoredProgram, "name">): void {
  kv.put(PREFIX + id, source);
}

export function loadPrograms({ kv }: DurableObjectStorage, players: Player[]): StoredProgram[] {
  return players.flatMap(({ id, name, programVersion }) =>
    programVersion > 0 ? { id, name, source: kv.get<string>(PREFIX + id) ?? "" } : [],
  );
}

/** Stores the program that a command has handed in, and deletes those of the players that it has taken out. */
export function savePrograms(
  storage: DurableObjectStorage,
  before: Tournament,
  after: Tournament,
  { source = "" }: Fields,
): void {
  const remaining = playersById(after);
  for (const { id, programVersion } of before.players) {
    const player = remaining.get(id);
    if (!player && programVersion > 0) storage.kv.delete(PREFIX + id);
    if (player && player.programVersion > programVersion) saveProgram(storage, { id, source: tidyProgram(source) });
  }
}
