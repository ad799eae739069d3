import { availableParallelism, totalmem } from "node:os";
import { Worker } from "node:worker_threads";
import { type ContestProgress, type ContestResults, playContest } from "../../engine/contest/contest";
import { programmingOf } from "../../engine/contest/games";
import type { Entry } from "../../engine/contest/program";
import type { MatchConditions } from "../../engine/contest/program-player";
import { range } from "../../engine/numbers";
import { EVERY_REPLY } from "../../engine/programming";
import { mapPair, type Pair } from "../../engine/seats";
import { Sandbox } from "../../sandbox/sandbox";
import type { MatchResult, Side } from "../../sandbox/worker";
import { packagePath } from "../command";
import type { OwnPython } from "./own-python";

/** A thread takes up to half a gigabyte, and together they are allowed half of the machine's memory. */
const THREADS = Math.max(1, Math.min(8, availableParallelism(), Math.floor(totalmem() / 2 ** 30)));

export interface PlayedContest extends ContestResults {
  /** On 3 x 3, the record of a shortest game that each program loses, or null. */
  losingGames: Map<string, string | null>;
}

export async function playEntries(
  entries: Entry[],
  conditions: MatchConditions,
  ownPython: OwnPython | undefined,
  onProgress: (progress: ContestProgress) => void,
): Promise<PlayedContest> {
  const sandbox = new Sandbox((onMessage) => {
    const worker = new Worker(packagePath("dist/thread.js"), {
      workerData: ownPython,
      env: ownPython ? undefined : {},
    });
    worker.on("message", onMessage).on("error", (error) => onMessage({ type: "failed", message: String(error) }));
    return { post: (request) => worker.postMessage(request), stop: () => void worker.terminate() };
  });
  const sideOf = (id: string): Side => entries.find((entry) => entry.id === id) ?? { id };
  const play = (sides: Pair<Side>): Promise<MatchResult> => sandbox.play({ sides, conditions, cacheKey: "contest" });
  const { field, hasFewPositions } = programmingOf(conditions.game);
  try {
    const results = await playContest({
      builtIns: entries.length > 0 ? field : [],
      entries: entries.map(({ id }) => id),
      play: (ids) => play(mapPair(ids, sideOf)),
      atOnce: THREADS,
      onProgress,
    });
    const losingGames: PlayedContest["losingGames"] = new Map();
    const toProve = entries.filter(({ id }) => hasFewPositions && !results.faults.has(id)).values();
    await Promise.all(
      range(THREADS).map(async () => {
        for (const entry of toProve)
          losingGames.set(entry.id, (await play([entry, { id: EVERY_REPLY }])).record || null);
      }),
    );
    return { ...results, losingGames };
  } finally {
    sandbox.stop();
  }
}
