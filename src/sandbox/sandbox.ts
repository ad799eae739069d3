import type { AnswerTable } from "../engine/contest/answers";
import type { Fault } from "../engine/contest/fault";
import type { Activity } from "../engine/contest/progress";
import { LIMITS } from "../engine/contest/settings";
import { mapPair, otherSeat, type Pair, SEATS } from "../engine/seats";
import { SandboxError } from "./problem";
import type { Job, MatchRequest, MatchResult, WorkerMessage } from "./worker";

/** A web worker in the page, or a worker thread under the command. */
export interface Thread {
  post: (job: Job) => void;
  stop: () => void;
}

/** A thread that fails says so with a message of type `failed`. */
export type StartThread = (onMessage: (message: WorkerMessage) => void) => Thread;

/** Calls `look` every `WATCH_MS`. Returns a function that stops that. */
export type Watch = (look: () => void) => () => void;

export interface PlayOptions {
  /** Ends the match and its thread at once. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called several times a second, also in the middle of one long move. */
  onAlive?: (activity: Activity) => void;
}

export const WATCH_MS = 250;

/** A gap this long between two looks at a thread means that the machine slept, or stalled. */
const STALL_MS = 2000;

/** How long a thread may take to start its interpreters. */
const START_MS = 60_000;

const watchByTimer: Watch = (look) => {
  const timer = setInterval(look, WATCH_MS);
  return () => clearInterval(timer);
};

/** Plays matches in threads. It starts one for each match that is asked for at once, and keeps them. */
export class Sandbox {
  private readonly idle: (Thread & { onMessage?: (message: WorkerMessage) => void })[] = [];
  private readonly tables = new Map<string, AnswerTable>();
  private cacheKey = "";

  constructor(
    private readonly startThread: StartThread,
    private readonly watch = watchByTimer,
  ) {}

  /** The clock's verdict stands only if the match, played again with the machine awake, fails again. */
  async play(request: MatchRequest, options: PlayOptions = {}): Promise<MatchResult> {
    const tables = this.tablesFor(request);
    for (let isWatched = false; ; isWatched = true) {
      const { result, hasStalled } = await this.attempt({ ...request, tables, isWatched }, options);
      const isLate = result.faults.some((fault) => fault?.kind === "tooSlow");
      if (!isLate || (isWatched && !hasStalled)) return result;
    }
  }

  stop(): void {
    for (const thread of this.idle.splice(0)) thread.stop();
  }

  private tablesFor({ sides, conditions, cacheKey }: MatchRequest): Pair<AnswerTable> {
    const key = JSON.stringify([cacheKey, conditions.game, conditions.programSeed]);
    if (key !== this.cacheKey) this.tables.clear();
    this.cacheKey = key;
    return mapPair(sides, ({ id }) => {
      const table = this.tables.get(id) ?? new Map();
      this.tables.set(id, table);
      return table;
    });
  }

  private attempt(job: Job, { signal, onAlive }: PlayOptions): Promise<{ result: MatchResult; hasStalled: boolean }> {
    signal?.throwIfAborted();
    const thread: Sandbox["idle"][0] = this.idle.pop() ?? this.startThread((message) => thread.onMessage?.(message));
    return new Promise((resolve, reject) => {
      // Silence is counted in looks and not by the clock, so that a sleep counts as one.
      let silentLooks = 0;
      let lookedAt = performance.now();
      let hasStalled = false;
      let activity: Activity | undefined;

      const finish = (isHealthy: boolean): void => {
        stopWatching();
        signal?.removeEventListener("abort", onAbort);
        thread.onMessage = undefined;
        if (isHealthy) this.idle.push(thread);
        else thread.stop();
        hasStalled ||= performance.now() - lookedAt > STALL_MS;
      };
      const fail = (reason: unknown): void => {
        finish(false);
        reject(reason);
      };
      const onAbort = (): void => fail(signal?.reason);
      const stopWatching = this.watch(() => {
        hasStalled ||= performance.now() - lookedAt > STALL_MS;
        lookedAt = performance.now();
        if (++silentLooks * WATCH_MS <= (activity ? LIMITS.clockMs + WATCH_MS : START_MS)) return;
        if (!activity) return fail(new SandboxError("silent"));
        finish(false);
        resolve({ result: timedOut(job, activity), hasStalled });
      });

      signal?.addEventListener("abort", onAbort);
      thread.onMessage = (message) => {
        silentLooks = 0;
        if (message.type === "failed") return fail(new SandboxError(message.problem, message.detail));
        if (message.type === "alive") {
          activity = message.activity;
          return onAlive?.(activity);
        }
        for (const seat of SEATS) for (const [key, reply] of message.answers[seat]) job.tables[seat].set(key, reply);
        finish(true);
        resolve({ result: message.result, hasStalled });
      };
      thread.post(job);
    });
  }
}

/** All that is known of a match whose thread had to be stopped. */
function timedOut({ sides }: MatchRequest, { seat, round, ms }: Activity): MatchResult {
  const fault: Fault = { kind: "tooSlow", round, opponent: sides[otherSeat(seat)].id };
  const faults = mapPair(sides, (_, each) => (each === seat ? fault : null));
  return { wins: [0, 0], record: "", faults, notes: [{}, {}], ms, calls: [] };
}
