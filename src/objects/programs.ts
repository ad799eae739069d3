import type { StoredProgram } from "../engine/contest/program";
import { NO_WORK, type StoredWork } from "../engine/contest/work";
import { GAME_IDS, type GameId } from "../engine/games";
import type { Desk } from "../engine/tournament/contest-view";
import type { Player } from "../engine/tournament/tournament";

// Each pupil's program, and their work at each game, is a row of its own, so that saving it rewrites nothing else.

const programKey = (id: number): string => `program ${id}`;
const workKey = (id: number, game: GameId): string => `work ${game} ${id}`;
const keysOf = ({ id }: Player): string[] => [programKey(id), ...GAME_IDS.map((game) => workKey(id, game))];

export function loadProgram({ kv }: DurableObjectStorage, { id, programVersion }: Player): string | null {
  return programVersion > 0 ? (kv.get<string>(programKey(id)) ?? "") : null;
}

export function loadPrograms(storage: DurableObjectStorage, players: Player[]): StoredProgram[] {
  return players.flatMap((player) => {
    const source = loadProgram(storage, player);
    return source === null ? [] : { id: player.id, name: player.name, source };
  });
}

export function loadDesk(storage: DurableObjectStorage, player: Player, game: GameId): Desk {
  return {
    program: loadProgram(storage, player),
    work: storage.kv.get<StoredWork>(workKey(player.id, game)) ?? NO_WORK,
  };
}

export function saveProgram({ kv }: DurableObjectStorage, { id }: Player, source: string): void {
  kv.put(programKey(id), source);
}

export function saveWork({ kv }: DurableObjectStorage, { id }: Player, game: GameId, work: StoredWork): void {
  kv.put(workKey(id, game), work);
}

export function deleteRows({ kv }: DurableObjectStorage, player: Player): void {
  for (const key of keysOf(player)) kv.delete(key);
}

/** For the next tournament, which stores them as they are. */
export function rowsOf({ kv }: DurableObjectStorage, players: Player[]): [key: string, value: unknown][] {
  const keys = new Set(players.flatMap(keysOf));
  return [...kv.list({ prefix: "program " }), ...kv.list({ prefix: "work " })].filter(([key]) => keys.has(key));
}
