import { sum } from "../../src/engine/numbers";
import { addRound, NO_HISTORY, pastOf } from "../../src/engine/rps/history";
import type { Strategy } from "../../src/engine/rps/thinking";
import { habitVerdictOn } from "../../src/engine/rps/verdict";
import { WEAPON_SETS } from "../../src/engine/rps/weapons";
import { type RecordedMatch, roundsOf } from "./matches";

/** Win % less loss %, over the first 20 rounds of each match and over all rounds. */
export interface Edge {
  first20: number;
  whole: number;
}

/** What the strategy's mix would win in each round, on average. That takes the luck of the draw out. */
export function replayMatch(strategy: Strategy, match: RecordedMatch): number[] {
  let memory: unknown;
  return Array.from(roundsOf(match), ({ past, thrown }) => {
    const plan = strategy(past, memory);
    memory = plan.memory;
    return sum(plan.mix.map((chance, weapon) => chance * past.set.payoff[weapon][thrown]));
  });
}

export function edgeOf(replays: number[][]): Edge {
  const percent = (gains: number[]): number => Math.round((10_000 * sum(gains)) / gains.length) / 100 || 0;
  return { first20: percent(replays.flatMap((gains) => gains.slice(0, 20))), whole: percent(replays.flat()) };
}

/** In the first 20 rounds of each match that has so many. */
export function habitsFound(matches: RecordedMatch[]): { found: number; outOf: number } {
  const histories = matches
    .filter((match) => match.length >= 20)
    .map((match) => match.slice(0, 20).reduce(addRound, NO_HISTORY));
  const verdicts = histories.map((history) => habitVerdictOn(pastOf(WEAPON_SETS.classic, history, 0)));
  return { found: verdicts.filter((verdict) => verdict?.isClear).length, outOf: verdicts.length };
}
