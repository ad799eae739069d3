import { sum } from "../numbers";
import { STRATEGY_IDS, type StrategyId } from "../rps/strategies";
import type { Pair } from "../seats";
import { type Conditions, runMatch } from "./match";

export const DEFAULT_ROUND_ROBIN: Conditions = { variant: "classic", rounds: 1000, seed: 1 };

export const PAIRINGS: Pair<StrategyId>[] = STRATEGY_IDS.flatMap((a, index) =>
  STRATEGY_IDS.slice(index + 1).map((b): Pair<StrategyId> => [a, b]),
);

export interface Standing {
  id: StrategyId;
  /** Win % less loss % against each other strategy, and the mean of those. */
  against: Partial<Record<StrategyId, number>>;
  mean: number;
}

/** The first strategy's wins less its losses, in each of these pairings. */
export function playPairings(conditions: Conditions, pairings: Pair<StrategyId>[] = PAIRINGS): number[] {
  return pairings.map(([a, b]) => {
    const { wins } = runMatch({ ...conditions, a, b }).tally;
    return wins[0] - wins[1];
  });
}

/** Best first, from the leads in all the `PAIRINGS`. */
export function rank(leads: readonly number[], rounds: number): Standing[] {
  const standings = STRATEGY_IDS.map((id): Standing => {
    const against: Standing["against"] = {};
    PAIRINGS.forEach(([a, b], index) => {
      const edge = (100 * leads[index]) / rounds;
      if (a === id) against[b] = edge;
      if (b === id) against[a] = -edge;
    });
    return { id, against, mean: sum(Object.values(against)) / (STRATEGY_IDS.length - 1) };
  });
  return standings.sort((first, second) => second.mean - first.mean);
}
