import type { StarCheck, StarToCheck } from "../../engine/class/work";
import { pythonEntry } from "../../engine/contest/program";
import { earnsStar, type PlayRung } from "../../engine/contest/stars";
import { range } from "../../engine/numbers";
import type { Sandbox } from "../../sandbox/sandbox";
import { request, THREADS } from "./host";
import { matchConditions } from "./open-sandbox";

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
  const play: PlayRung = (source, opponent, conditions) =>
    sandbox.play(
      {
        sides: [pythonEntry("yours", source), { id: opponent }],
        conditions: matchConditions(conditions, 1),
        cacheKey: source,
      },
      { signal },
    );
  // Many pupils earn a star with the same text.
  const claims = Map.groupBy(stars, ({ game, variant, rounds, rung, version }) =>
    [game, variant, rounds, rung, version].join(),
  ).values();
  const checks: StarCheck[] = [];

  async function work(): Promise<void> {
    for (const alike of claims) {
      const [{ game, variant, rounds, rung, version, source }] = alike;
      onProgress?.(checks.length, stars.length);
      const isEarned = await earnsStar({ play, conditions: { game, variant, rounds }, source, rung });
      checks.push(...alike.map(({ player }) => ({ player, game, rung, version, isEarned })));
    }
  }

  const failure = (await Promise.allSettled(range(THREADS).map(work))).find((result) => result.status === "rejected");
  if (checks.length > 0) await request(`${path}/stars`, JSON.stringify({ checks: JSON.stringify(checks) }));
  if (failure && !signal?.aborted) throw failure.reason;
}
