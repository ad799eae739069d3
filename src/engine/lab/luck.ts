import type { Pair } from "../seats";

export interface LuckTest {
  verdict: "level" | "luck" | "likely" | "real";
  /** Between equals, the lead stays within this in about 19 matches out of 20. */
  usualLead: number;
}

/** A sign test: between equals each decided round is a coin toss, so the lead spreads as their square root. */
export function testLuck({ wins }: { wins: Pair<number> }): LuckTest {
  const lead = Math.abs(wins[0] - wins[1]);
  const spread = Math.sqrt(wins[0] + wins[1]);
  const usualLead = Math.floor(2 * spread);
  if (lead === 0) return { verdict: "level", usualLead };
  if (lead <= usualLead) return { verdict: "luck", usualLead };
  return { verdict: lead > 3 * spread ? "real" : "likely", usualLead };
}

/**
 * Whether a lead is more than luck in one match among many, where some will look surprising by chance.
 * By Hoeffding's bound, luck alone passes this anywhere in fewer than 1 table out of 20.
 */
export function isBeyondLuck(wins: Pair<number>, matches: number): boolean {
  return Math.abs(wins[0] - wins[1]) > Math.sqrt(2 * Math.log(40 * matches) * (wins[0] + wins[1]));
}

/**
 * Whether something happened more or less often than its chance explains, by a normal approximation. Where it is the
 * most striking of several `candidates`, the bar is higher. Null if there were too few tries for the approximation.
 */
export function isRateBeyondLuck(times: number, tries: number, chance: number, candidates = 1): boolean | null {
  if (tries * chance < 5) return null;
  const spreads = (Math.abs(times - tries * chance) - 0.5) / Math.sqrt(tries * chance * (1 - chance));
  return spreads > (candidates > 1 ? 2.4 : 2);
}
