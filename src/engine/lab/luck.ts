import type { Tally } from "../tally";

export interface LuckTest {
  verdict: "level" | "luck" | "likely" | "real";
  /** Between equals, the lead stays within this in about 19 matches out of 20. */
  usualLead: number;
}

/** A sign test: between equals each decided round is a coin toss, so the lead spreads as their square root. */
export function testLuck({ wins }: Tally): LuckTest {
  const lead = Math.abs(wins[0] - wins[1]);
  const spread = Math.sqrt(wins[0] + wins[1]);
  const usualLead = Math.floor(2 * spread);
  if (lead === 0) return { verdict: "level", usualLead };
  if (lead <= usualLead) return { verdict: "luck", usualLead };
  return { verdict: lead > 3 * spread ? "real" : "likely", usualLead };
}
