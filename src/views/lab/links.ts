import type { MatchSetup } from "../../engine/lab/match";
import type { RoundRobinSetup } from "../../engine/lab/round-robin";

export function roundRobinPath({ variant, rounds, seed, mine }: RoundRobinSetup): string {
  return `/lab?variant=${variant}&rounds=${rounds}&seed=${seed}${mine ? `&mine=${mine}` : ""}`;
}

/** With the round robin that it belongs to, the match can lead back there. */
export function matchPath({ a, b, variant, rounds, seed }: MatchSetup, table?: RoundRobinSetup): string {
  const from = [table?.rounds === rounds && `&table=${table.seed}`, table?.mine && `&mine=${table.mine}`];
  return `/lab/match?a=${a}&b=${b}&variant=${variant}&rounds=${rounds}&seed=${seed}${from.filter(Boolean).join("")}`;
}
