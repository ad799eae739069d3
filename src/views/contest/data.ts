import { strToU8, zipSync } from "fflate";
import type { StoredProgram } from "../../engine/contest/program";
import { nameKey, shorten } from "../../engine/names";

/** One file a player, under a name that every system accepts, and that the command takes as the entry's id. */
export function programsZip(programs: StoredProgram[]): Uint8Array<ArrayBuffer> {
  const files = new Map<string, [string, Uint8Array]>();
  for (const { id, name, source } of programs) {
    const safe = shorten(name.replace(/[\\/:*?"<>|]|^[.\s]|[.\s]$/g, "_"), 40, 60) || String(id);
    const isReserved = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(safe) || files.has(nameKey(safe));
    const stem = isReserved ? `${id} ${safe}` : safe;
    files.set(nameKey(stem), [`${stem}.py`, strToU8(source)]);
  }
  // Stored without compression, which would take more than a Worker's 10 ms.
  return zipSync(Object.fromEntries(files.values()), { level: 0 });
}
