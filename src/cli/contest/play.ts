import { availableParallelism, totalmem } from "node:os";
import { Worker } from "node:worker_threads";
import { type ContestProgress, type ContestResults, playContest } from "../../engine/contest/contest";
import { programmingOf } from "../../engine/contest/games";
import type { Entry } from "../../engine/contest/program";
import type { MatchConditions } from "../../engine/contest/program-player";
import { mapPair } from "../../engine/seats";
import { problemOf } from "../../sandbox/problem";
import { Sandbox } from "../../sandbox/sandbox";
import type { Side } from "../../sandbox/worker";
import { packagePath } from "../command";
import type { OwnPython } from "./own-python";

/** A thread takes up to a gigabyte, and together they are allowed half of the machine's memory. */
const THREADS = Math.max(1, Math.min(8, availableParallelism(), Math.floor(totalmem() / 2 ** 31)));

export async function playEntries(
  entries: Entry[],
  conditions: MatchConditions,
  ownPython: OwnPython | undefined,
  onProgress: (progress: () => ContestProgress) => void,
): Promise<ContestResults> {
  // QuickJS takes its time zone from this process.
  process.env.TZ = "UTC";
  const sandbox = new Sandbox((onMessage) => {
    const worker = new Worker(packagePath("dist/thread.js"), {
      workerData: ownPython,
      env: ownPython ? undefined : {},
    });
    worker.on("message", onMessage);
    worker.on("error", (error) => onMessage({ type: "failed", problem: problemOf(error), detail: String(error) }));
    return { post: (job) => worker.postMessage(job), stop: () => void worker.terminate() };
  });
  const sideOf = (id: string): Side => entries.find((entry) => entry.id === id) ?? { id };
  const run = new AbortController();
  try {
    return await playContest({
      conditions,
      builtIns: entries.length > 0 ? programmingOf(conditions.game).field : [],
      entries: entries.map(({ id }) => id),
      play: (ids, onAlive) =>
        sandbox.play({ sides: mapPair(ids, sideOf), conditions, cacheKey: "contest" }, { signal: run.signal, onAlive }),
      atOnce: THREADS,
      onProgress,
    });
  } finally {
    // If one thread has failed, the others are still playing.
    run.abort();
    sandbox.stop();
  }
}
