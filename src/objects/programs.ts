import type { StoredProgram } from "../engine/contest/program";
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

/** Of those who were players and are no longer. */
export function deleteOrphanedPrograms({ kv }: DurableObjectStorage, before: Tournament, after: Tournament): void {
  const remaining = playersById(after);
  for (const { id, programVersion } of before.players)
    if (programVersion > 0 && !remaining.has(id)) kv.delete(PREFIX + id);
}
