import { allBest, range, sum } from "../numbers";
import type { Outcome } from "../seats";

export const RPS_VARIANTS = ["classic", "well", "spock"] as const;
export type RpsVariant = (typeof RPS_VARIANTS)[number];

const VICTIMS = {
  rock: ["scissors", "lizard"],
  paper: ["rock", "well", "spock"],
  scissors: ["paper", "lizard"],
  well: ["rock", "scissors"],
  lizard: ["paper", "spock"],
  spock: ["rock", "scissors"],
} as const;

export type WeaponId = keyof typeof VICTIMS;

/** Every winning pair, such as `paper-rock`. Each language has a sentence for each. */
export type Victory = { [Id in WeaponId]: `${Id}-${(typeof VICTIMS)[Id][number]}` }[WeaponId];

/** Everywhere else in the engine, a weapon is its index in `ids`. */
export interface WeaponSet {
  ids: readonly WeaponId[];
  weapons: readonly number[];
  /** `payoff[a][b]` is 1 if a beats b, -1 if it loses, and 0 on a tie. */
  payoff: readonly (readonly number[])[];
  /** The weapons worth playing, each beating the one before. With the well, rock is left out: the well beats all that rock beats. */
  ring: readonly number[];
  /** An even mix of the ring, which nothing can beat in the long run. */
  safeMix: readonly number[];
}

export const WEAPON_SETS: Record<RpsVariant, WeaponSet> = {
  classic: makeSet(["rock", "paper", "scissors"], ["rock", "paper", "scissors"]),
  well: makeSet(["rock", "paper", "scissors", "well"], ["well", "paper", "scissors"]),
  spock: makeSet(["rock", "paper", "scissors", "lizard", "spock"], ["rock", "spock", "paper", "lizard", "scissors"]),
};

function makeSet(ids: WeaponId[], ringIds: WeaponId[]): WeaponSet {
  const beats = (a: WeaponId, b: WeaponId): number => (VICTIMS[a].some((victim) => victim === b) ? 1 : 0);
  return {
    ids,
    weapons: range(ids.length),
    payoff: ids.map((a) => ids.map((b) => beats(a, b) - beats(b, a))),
    ring: ringIds.map((id) => ids.indexOf(id)),
    safeMix: ids.map((id) => (ringIds.includes(id) ? 1 / ringIds.length : 0)),
  };
}

export function outcomeOf({ payoff }: WeaponSet, first: number, second: number): Outcome {
  if (first === second) return "tie";
  return payoff[first][second] > 0 ? 0 : 1;
}

/** Why one of two different weapons wins. */
export function victoryOf({ ids, payoff }: WeaponSet, a: number, b: number): Victory {
  return (payoff[a][b] > 0 ? `${ids[a]}-${ids[b]}` : `${ids[b]}-${ids[a]}`) as Victory;
}

/** Equal chances for these weapons, and none for the rest. */
export function evenMix({ weapons }: WeaponSet, among: readonly number[] = weapons): number[] {
  return weapons.map((weapon) => (among.includes(weapon) ? 1 / among.length : 0));
}

/** What a weapon wins on average against a mix of throws. */
export function expectedPayoff({ payoff }: WeaponSet, weapon: number, against: readonly number[]): number {
  return sum(against.map((chance, other) => chance * payoff[weapon][other]));
}

export function bestReplies(set: WeaponSet, against: readonly number[]): number[] {
  return allBest(set.weapons, (weapon) => expectedPayoff(set, weapon, against));
}
