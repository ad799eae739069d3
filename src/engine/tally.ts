import type { Counts } from "./game";
import { type Outcome, type Pair, type Seat, withSeat } from "./seats";

export interface Tally {
  played: number;
  wins: Pair<number>;
  ties: number;
}

/** Wins in per cent, to one decimal. Null where there is nothing to divide by. */
export interface WinPercent {
  ofAll: number | null;
  ofDecided: number | null;
}

export const EMPTY_TALLY: Tally = { played: 0, wins: [0, 0], ties: 0 };

export function addOutcome({ played, wins, ties }: Tally, outcome: Outcome): Tally {
  return outcome === "tie"
    ? { played: played + 1, wins, ties: ties + 1 }
    : { played: played + 1, wins: withSeat(wins, outcome, wins[outcome] + 1), ties };
}

export function winPercent({ played, wins, ties }: Tally, seat: Seat | null): WinPercent {
  const of = (total: number): number | null =>
    seat === null || total === 0 ? null : Math.round((1000 * wins[seat]) / total) / 10;
  return { ofAll: of(played), ofDecided: of(played - ties) };
}

export function addCounts(first: Counts, second: Counts): Counts {
  const total = { ...first };
  for (const [key, count = 0] of Object.entries(second)) total[key] = (total[key] ?? 0) + count;
  return total;
}
