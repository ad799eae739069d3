import type { Computation } from "../computation";
import { allOrRefusal, type Fields } from "../fields";
import { sum } from "../numbers";
import { isRefusal } from "../refusal";
import { STRATEGY_IDS } from "../rps/strategies";
import { type RpsVariant, WEAPON_SETS } from "../rps/weapons";
import type { Pair } from "../seats";
import { isBeyondLuck } from "./luck";
import { type Conditions, type LabRefusal, type LabStrategyId, parseConditions, runMatch } from "./match";
import { type OwnStrategyId, parseMine } from "./own-strategy";

export interface RoundRobinSetup extends Conditions {
  mine: OwnStrategyId | null;
}

export const DEFAULT_ROUND_ROBIN: Conditions = { variant: "classic", rounds: 1000, seed: 1 };

export interface Played {
  sides: Pair<string>;
  wins: Pair<number>;
}

export interface StrategyStanding {
  id: string;
  /** Win % less loss % against each other strategy, and the mean of those. */
  against: Partial<Record<string, number>>;
  mean: number;
}

export function parseRoundRobinSetup(fields: Fields): RoundRobinSetup | LabRefusal {
  const conditions = parseConditions(fields, DEFAULT_ROUND_ROBIN);
  if (isRefusal(conditions)) return conditions;
  return allOrRefusal({ ...conditions, mine: parseMine(fields, conditions.variant) });
}

/** Everyone against everyone before them, so that the matches of a newcomer come last. */
export function pairingsOf<Id>(ids: readonly Id[]): Pair<Id>[] {
  return ids.flatMap((later, index) => ids.slice(0, index).map((earlier): Pair<Id> => [earlier, later]));
}

export function labPairings({ mine }: Pick<RoundRobinSetup, "mine">): Pair<LabStrategyId>[] {
  return pairingsOf(mine ? [...STRATEGY_IDS, mine] : STRATEGY_IDS);
}

/** Plays each match that `played` lacks, and adds it there at once, so that callers can show progress. */
export function* playRoundRobin(setup: RoundRobinSetup, played: Played[] = []): Computation<Played[]> {
  for (const [a, b] of labPairings(setup).slice(played.length)) {
    const { tally } = yield* runMatch({ ...setup, a, b });
    played.push({ sides: [a, b], wins: tally.wins });
  }
  return played;
}

/** The strategies' standings, best first. */
export function rankStrategies(played: readonly Played[], rounds: number): StrategyStanding[] {
  const edges = played.flatMap(({ sides: [a, b], wins }) => [
    { id: a, other: b, edge: (100 * (wins[0] - wins[1])) / rounds },
    { id: b, other: a, edge: (100 * (wins[1] - wins[0])) / rounds },
  ]);
  const standings = [...new Set(edges.map(({ id }) => id))].map((id): StrategyStanding => {
    const own = edges.filter((edge) => edge.id === id);
    const against = Object.fromEntries(own.map(({ other, edge }) => [other, edge]));
    return { id, against, mean: sum(own.map(({ edge }) => edge)) / own.length };
  });
  return standings.sort((first, second) => second.mean - first.mean);
}

/** Against an even mix of weapons that are all worth playing, no strategy has an edge, whatever the score. */
export function isPureLuck(sides: Pair<string>, variant: RpsVariant): boolean {
  const { ring, weapons } = WEAPON_SETS[variant];
  return ring.length === weapons.length && sides.includes("random");
}

/** The matches whose result is more than luck, given how many were played. */
export function matchesBeyondLuck(played: readonly Played[], variant: RpsVariant): Played[] {
  return played.filter(({ sides, wins }) => !isPureLuck(sides, variant) && isBeyondLuck(wins, played.length));
}

/** A strategy's rank, from 1. Those whose means are the same to one decimal, as they are shown, share a rank. */
export function rankOf(id: string, standings: StrategyStanding[]): number {
  const shown = standings.map(({ mean }) => Math.sign(mean) * Math.round(10 * Math.abs(mean)));
  const own = shown[standings.findIndex((standing) => standing.id === id)];
  return 1 + shown.filter((mean) => mean > own).length;
}
