import type { Counts } from "../game";
import { range, sum } from "../numbers";
import { SEATS } from "../seats";
import { addCounts } from "../tally";
import { NONE, pastOf, RELATIONS, type Relation, relate, throwAt } from "./history";
import type { RpsView } from "./rules";
import type { Habit } from "./thinking";
import type { WeaponSet } from "./weapons";
import { WEAPON_SETS } from "./weapons";

/** For each result of a round, how the next throw stood to the one just made. */
export type Reactions = Record<Relation, Record<Relation, number>>;

export function countReactions(set: WeaponSet, mine: string, theirs: string): Reactions {
  const none = (): Record<Relation, number> => ({ loses: 0, same: 0, beats: 0 });
  const reactions: Reactions = { loses: none(), same: none(), beats: none() };
  for (let round = 1; round < mine.length; round++) {
    const previous = throwAt(mine, round - 1);
    const result = RELATIONS[relate(set, previous, throwAt(theirs, round - 1))];
    reactions[result][RELATIONS[relate(set, throwAt(mine, round), previous)]]++;
  }
  return reactions;
}

/** Wins less losses, from 0 before the first of these rounds to the lead after the last. */
export function runningScore({ payoff }: WeaponSet, mine: string, theirs: string): number[] {
  const scores = [0];
  for (let round = 0; round < mine.length; round++) {
    scores.push(scores[round] + payoff[throwAt(mine, round)][throwAt(theirs, round)]);
  }
  return scores;
}

export interface CostlyHabit extends Habit {
  /** How many of the `times` were lost rounds. */
  lost: number;
}

/** Among favourite weapons and reactions to a result, the clear habit whose rounds went worst. */
export function costliestHabit(set: WeaponSet, mine: string, theirs: string): CostlyHabit | null {
  const rounds = range(mine.length).map((round) => {
    const [weapon, previous] = [throwAt(mine, round), round > 0 ? throwAt(mine, round - 1) : NONE];
    return {
      weapon,
      change: relate(set, weapon, previous),
      result1: round > 0 ? relate(set, previous, throwAt(theirs, round - 1)) : NONE,
      gain: set.payoff[weapon][throwAt(theirs, round)],
    };
  });
  const measure = (after: Habit["after"], aspect: "weapon" | "change", value: number): [CostlyHabit, number] => {
    const chances = rounds.filter(({ result1 }) => after.result1 === undefined || result1 === after.result1);
    const gains = chances.filter((round) => round[aspect] === value).map(({ gain }) => gain);
    const lost = gains.filter((gain) => gain < 0).length;
    return [{ after, aspect, value, times: gains.length, outOf: chances.length, lost }, sum(gains)];
  };
  const costly = [
    ...set.weapons.map((weapon) => measure({}, "weapon", weapon)),
    ...range(3).flatMap((result1) => range(3).map((change) => measure({ result1 }, "change", change))),
  ].filter(([{ times, outOf }, gain]) => gain < 0 && times >= 3 && times / outOf >= 0.45);
  return costly.sort((a, b) => a[1] - b[1])[0]?.[0] ?? null;
}

/** Both players' opening throws, as `opened.rock`, and what they did next, as `kept.beats` or `changed.loses`. */
export function countHabits({ variant, history }: RpsView): Counts {
  const set = WEAPON_SETS[variant];
  const counts: Counts[] = SEATS.flatMap((seat) => {
    const { mine, theirs } = pastOf(set, history, seat);
    if (mine === "") return [];
    const reactions = Object.entries(countReactions(set, mine, theirs)).map(([result, { same, beats, loses }]) => ({
      [`kept.${result}`]: same,
      [`changed.${result}`]: beats + loses,
    }));
    return [{ [`opened.${set.ids[throwAt(mine, 0)]}`]: 1 }, ...reactions];
  });
  return counts.reduce(addCounts, {});
}
