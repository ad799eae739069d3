import type { Counts } from "../game";
import { range } from "../numbers";
import { SEATS } from "../seats";
import { addCounts } from "../tally";
import type { Past } from "./history";
import { pastOf, RELATIONS, type Relation, relate, throwAt } from "./history";
import type { RpsView } from "./rules";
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

/** A habit that fits in one short sentence: after at most one thing, the player does one thing. */
export interface PlainHabit {
  after: { result: Relation } | { own: number } | { other: number } | null;
  /** A weapon, or how the throw stands to their own last one or to the other side's. */
  does: number | "repeat" | "switch" | "copy" | "counter";
}

export interface CountedHabit extends PlainHabit {
  times: number;
  outOf: number;
}

/** Whether that throw, in that round, would keep the habit. Null if the round gives the habit no occasion. */
export function keepsHabit(
  { set, mine, theirs }: Past,
  { after, does }: PlainHabit,
  round: number,
  weapon: number,
): boolean | null {
  if (round === 0) return after === null && typeof does === "number" ? weapon === does : null;
  const own = throwAt(mine, round - 1);
  const other = throwAt(theirs, round - 1);
  const last = { result: RELATIONS[relate(set, own, other)], own, other };
  if (after && Object.entries(after).some(([clue, value]) => last[clue as keyof typeof last] !== value)) return null;
  if (typeof does === "number") return weapon === does;
  return {
    repeat: weapon === own,
    switch: weapon !== own,
    copy: weapon === other,
    counter: set.payoff[weapon][other] > 0,
  }[does];
}

export function countHabit(past: Past, habit: PlainHabit): CountedHabit {
  const occasions = range(past.mine.length)
    .map((round) => keepsHabit(past, habit, round, throwAt(past.mine, round)))
    .filter((isKept) => isKept !== null);
  return { ...habit, times: occasions.filter(Boolean).length, outOf: occasions.length };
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
