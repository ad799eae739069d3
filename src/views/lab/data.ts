import { type LuckTest, testLuck } from "../../engine/lab/luck";
import type { MatchSetup } from "../../engine/lab/match";
import { range } from "../../engine/numbers";
import { throwAt } from "../../engine/rps/history";
import { outcomeOf, WEAPON_SETS } from "../../engine/rps/weapons";
import type { Tally } from "../../engine/tally";
import type { Match } from "./match";

export type MatchJson = MatchSetup & Pick<Tally, "wins" | "ties"> & Pick<LuckTest, "verdict">;

export function matchJson({ setup: { a, b, variant, rounds, seed }, tally }: Match): MatchJson {
  return { a, b, variant, rounds, seed, wins: tally.wins, ties: tally.ties, verdict: testLuck(tally).verdict };
}

const WINNERS = { 0: "a", 1: "b", tie: "tie" };

export function matchCsv({ setup, throws }: Match): string {
  const set = WEAPON_SETS[setup.variant];
  const rows = range(setup.rounds).map((round) => {
    const a = throwAt(throws[0], round);
    const b = throwAt(throws[1], round);
    return `${round + 1},${set.ids[a]},${set.ids[b]},${WINNERS[outcomeOf(set, a, b)]}\n`;
  });
  return `round,a,b,winner\n${rows.join("")}`;
}

export function matchFileName({ a, b, variant, rounds, seed }: MatchSetup): string {
  return `${a}-vs-${b}-${variant}-${rounds}-rounds-seed-${seed}`;
}
