import { mapPair, otherSeat, type Pair, type Seat } from "../seats";
import type { WeaponSet } from "./weapons";

const HISTORY_LIMIT = 300;

export interface History {
  /** All the rounds so far, which may be more than are remembered. */
  rounds: number;
  /** Each seat's most recent throws, oldest first, one digit each. */
  throws: Pair<string>;
}

/** A history as one side sees it. */
export interface Past {
  set: WeaponSet;
  rounds: number;
  mine: string;
  theirs: string;
}

export const NO_HISTORY: History = { rounds: 0, throws: ["", ""] };

/** Stands for a throw, or anything derived from one, from before the first round. */
export const NONE = -1;

export function addRound({ rounds, throws }: History, weapons: Pair<number>): History {
  return { rounds: rounds + 1, throws: mapPair(throws, (own, seat) => (own + weapons[seat]).slice(-HISTORY_LIMIT)) };
}

export function pastOf(set: WeaponSet, { rounds, throws }: History, seat: Seat): Past {
  return { set, rounds, mine: throws[seat], theirs: throws[otherSeat(seat)] };
}

/** The past as it was some rounds earlier. */
export function rewind({ set, rounds, mine, theirs }: Past, by: number): Past {
  const end = mine.length - by;
  return { set, rounds: rounds - by, mine: mine.slice(0, end), theirs: theirs.slice(0, end) };
}

export function throwAt(throws: string, index: number): number {
  return throws.charCodeAt(index) - 48;
}

/** The last throw is 1 ago. */
export function throwAgo(throws: string, ago: number): number {
  return ago > throws.length ? NONE : throwAt(throws, throws.length - ago);
}

/** How often each weapon was thrown. */
export function countThrows({ weapons }: WeaponSet, throws: string): number[] {
  const counts = weapons.map(() => 0);
  for (let index = 0; index < throws.length; index++) counts[throwAt(throws, index)]++;
  return counts;
}

/** How one throw stands to another. The engine works with the index. */
export const RELATIONS = ["loses", "same", "beats"] as const;
export type Relation = (typeof RELATIONS)[number];

export function relate({ payoff }: WeaponSet, weapon: number, to: number): number {
  return weapon === NONE || to === NONE ? NONE : payoff[weapon][to] + 1;
}
