import { RELATIONS, type Relation, relate, throwAt } from "./history";
import type { WeaponSet } from "./weapons";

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
