import { spawnSync } from "node:child_process";
import { constants, existsSync, ftruncateSync, mkdirSync, openSync, readFileSync, writeSync } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { tryLock } from "fs-native-extensions";
import { UsageError } from "../command";

/** A server that has just been killed takes a moment to release its lock. */
const LOCK_WAIT_MS = 1500;

const SWEEP_MS = 30_000;

/** SQLite's first page. A database that has never held a row has no other. */
const EMPTY_DATABASE_BYTES = 4096;

export interface DataFolder {
  path: string;
  /** The descriptor that holds the lock. The system releases it when every process that has it is gone. */
  lock: number;
  noteRuntime: (pid: number | undefined) => void;
}

/** Two runtimes on one folder would lose each other's moves. */
export async function claimDataFolder(path: string): Promise<DataFolder> {
  const lock = openLockFile(path);
  for (const until = Date.now() + LOCK_WAIT_MS; !tryLock(lock); await sleep(50)) {
    if (Date.now() > until)
      throw new UsageError(`Another Recess is using ${path}. Stop it, or choose another folder with --data.`);
  }
  const orphan = readFileSync(lock, "utf8");
  if (isRuntime(orphan))
    throw new UsageError(`An earlier Recess left its runtime using ${path}. Stop process ${orphan} first.`);
  function noteRuntime(pid: number | undefined): void {
    ftruncateSync(lock);
    writeSync(lock, String(pid), 0);
  }
  return { path, lock, noteRuntime };
}

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true });
    return openSync(join(folder, "lock"), constants.O_RDWR | constants.O_CREAT);
  } catch {
    throw new UsageError(`Cannot keep rooms in ${folder}. Choose another folder with --data.`);
  }
}

/** One that has died but has not been reaped, in state Z, does not count. */
function isRuntime(pid: string): boolean {
  const listing = spawnSync("ps", ["-o", "stat=,comm=", "-p", pid], { encoding: "utf8" }).stdout;
  return /^\d+$/.test(pid) && /^\s*[^Z\s].*workerd/.test(listing ?? "");
}

/** The runtime makes a database for every address that is asked for, and keeps that of every room that expires. */
export function sweepRegularly(folder: string): void {
  const sweep = (): Promise<void> =>
    sweepEmptyDatabases(join(folder, "do")).catch((error) => console.error(`Could not tidy ${folder}: ${error}`));
  void sweep();
  setInterval(sweep, SWEEP_MS).unref();
}

async function sweepEmptyDatabases(folder: string): Promise<void> {
  if (!existsSync(folder)) return;
  for (const name of await readdir(folder, { recursive: true })) {
    if (!/[0-9a-f]{64}\.sqlite$/.test(name)) continue;
    // Windows does not delete a file that is open. It is left for a later sweep.
    await removeIfEmpty(join(folder, name)).catch(() => undefined);
  }
}

async function removeIfEmpty(path: string): Promise<void> {
  const { size, mtimeMs } = await stat(path);
  // A database that is open, or was at a crash, has a log beside it, which may hold all of its rows.
  const log = await stat(`${path}-wal`).catch(() => null);
  if (size > EMPTY_DATABASE_BYTES || log?.size || Date.now() - mtimeMs < SWEEP_MS) return;
  for (const suffix of ["", "-wal", "-shm"]) await rm(path + suffix, { force: true });
}
