import type { StarCheck, StarToCheck } from "../../engine/class/work";
import { earnsStar } from "../../engine/contest/stars";
import { range } from "../../engine/numbers";
import type { Sandbox } from "../../sandbox/sandbox";
import { request, THREADS } from "./host";
import { playRungIn } from "./trial";

// A pupil's browser only claims a star. The host's confirms it, by playing the version that earned it.

interface Options {
  /** Stops the playing. What is known by then is still sent. */
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
  /** The ids of pupils whose stars are left for later. */
  except?: string[];
}

export async function confirmStars(
  path: string,
  sandbox: Sandbox,
  { signal, onProgress, except = [] }: Options,
): Promise<void> {
  const stars = (await request<StarToCheck[]>(`${path}/stars`)).filter(
    ({ player }) => !except.includes(String(player)),
  );
  const play = playRungIn({ play: (match) => sandbox.play({ ...match, wantsCalls: false }, { signal }) });
  // Many pupils earn a star with the same text, which is then played once.
  const verdicts = new Map<string, Promise<boolean>>();
  const queue = stars.values();
  const checks: StarCheck[] = [];

  async function work(): Promise<void> {
    for (const { player, game, variant, rounds, rung, version, source } of queue) {
      onProgress?.(checks.length, stars.length);
      const key = [game, variant, rounds, rung, version].join();
      const verdict = verdicts.get(key) ?? earnsStar({ play, conditions: { game, variant, rounds }, source, rung });
      verdicts.set(key, verdict);
      const isEarned = await verdict;
      checks.push({ player, game, rung, version, isEarned });
    }
  }

  const failure = (await Promise.allSettled(range(THREADS).map(work))).find((result) => result.status === "rejected");
  if (checks.length > 0) await request(`${path}/stars`, JSON.stringify({ checks: JSON.stringify(checks) }));
  if (failure && !signal?.aborted) throw failure.reason;
}
