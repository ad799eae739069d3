import type { StarCheck, StarToCheck } from "../../engine/class/work";
import type { Attempt } from "../../engine/contest/match";
import { earnsStar, type PlayRung } from "../../engine/contest/stars";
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
  const playRung = playRungIn({ play: (match) => sandbox.play({ ...match, wantsCalls: false }, { signal }) });
  // Many pupils write the same text, and one text can earn several stars. Each of its matches is played once.
  const matches = new Map<string, Promise<Attempt>>();
  const play: PlayRung = (...match) => {
    const key = JSON.stringify(match);
    const attempt = matches.get(key) ?? playRung(...match);
    matches.set(key, attempt);
    return attempt;
  };
  const queue = stars.values();
  const checks: StarCheck[] = [];

  async function work(): Promise<void> {
    for (const { player, game, variant, rounds, rung, version, source } of queue) {
      onProgress?.(checks.length, stars.length);
      const isEarned = await earnsStar({ play, conditions: { game, variant, rounds }, source, rung });
      checks.push({ player, game, rung, version, isEarned });
    }
  }

  const failure = (await Promise.allSettled(range(THREADS).map(work))).find((result) => result.status === "rejected");
  if (checks.length > 0) await request(`${path}/stars`, JSON.stringify({ checks: JSON.stringify(checks) }));
  if (failure && !signal?.aborted) throw failure.reason;
}
