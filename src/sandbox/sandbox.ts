import type { Fault } from "../engine/contest/fault";
import { LIMITS } from "../engine/contest/settings";
import { mapPair, otherSeat, type Seat } from "../engine/seats";
import type { MatchRequest, MatchResult, WorkerMessage } from "./worker";

/** A web worker in the page, or a worker thread under the command. */
export interface Thread {
  post: (request: MatchRequest) => void;
  stop: () => void;
}

/** A thread that fails says so with a message of type `failed`. */
export type StartThread = (onMessage: (message: WorkerMessage) => void) => Thread;

const WATCH_MS = 250;

/** A gap this long between two looks at a thread means that the machine slept, or stalled. */
const STALL_MS = 2000;

/** Plays matches in threads. It starts one for each match that is asked for at once, and keeps them. */
export class Sandbox {
  private readonly idle: (Thread & { onMessage?: (message: WorkerMessage) => void })[] = [];

  constructor(private readonly startThread: StartThread) {}

  /** The clock's verdict stands only if the match, played again with the machine awake, fails again. */
  async play(request: MatchRequest): Promise<MatchResult> {
    for (let isWatched = false; ; isWatched = true) {
      const { result, hasStalled } = await this.attempt({ ...request, isWatched });
      const isLate = result.faults.some((fault) => fault?.kind === "tooSlow");
      if (!isLate || (isWatched && !hasStalled)) return result;
    }
  }

  stop(): void {
    for (const thread of this.idle.splice(0)) thread.stop();
  }

  private attempt(request: MatchRequest): Promise<{ result: MatchResult; hasStalled: boolean }> {
    const thread: Sandbox["idle"][0] = this.idle.pop() ?? this.startThread((message) => thread.onMessage?.(message));
    return new Promise((resolve, reject) => {
      // Silence is counted in looks and not by the clock, so that a sleep counts as one. It starts once Python has.
      let silentLooks = -Infinity;
      let [lookedAt, hasStalled] = [performance.now(), false];
      let asking: { seat: Seat; round: number } = { seat: 0, round: 1 };

      const finish = (isHealthy: boolean): void => {
        clearInterval(watch);
        thread.onMessage = undefined;
        if (isHealthy) this.idle.push(thread);
        else thread.stop();
        hasStalled ||= performance.now() - lookedAt > STALL_MS;
      };
      const watch = setInterval(() => {
        hasStalled ||= performance.now() - lookedAt > STALL_MS;
        lookedAt = performance.now();
        if (++silentLooks * WATCH_MS <= LIMITS.clockMs + WATCH_MS) return;
        finish(false);
        resolve({ result: timedOut(request, asking), hasStalled });
      }, WATCH_MS);

      thread.onMessage = (message) => {
        silentLooks = 0;
        if (message.type === "asking") asking = message;
        if (message.type !== "result" && message.type !== "failed") return;
        finish(message.type === "result");
        if (message.type === "result") resolve({ result: message.result, hasStalled });
        else reject(new Error(message.message));
      };
      thread.post(request);
    });
  }
}

/** All that is known of a match whose thread had to be stopped. */
function timedOut({ sides }: MatchRequest, { seat, round }: { seat: Seat; round: number }): MatchResult {
  const fault: Fault = { kind: "tooSlow", round, opponent: sides[otherSeat(seat)].id };
  const faults = mapPair(sides, (_, each) => (each === seat ? fault : null));
  return { wins: [0, 0], record: "", faults, notes: [{}, {}], ms: [0, 0], calls: [] };
}
