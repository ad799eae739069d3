import { isBeyondLuck } from "../lab/luck";
import type { Played } from "../lab/round-robin";
import { rankStrategies } from "../lab/round-robin";
import { otherSeat, SEATS } from "../seats";
import { isBoardGame, programmingOf } from "./games";
import { PROOFS, type Proofs } from "./proof";
import type { Conditions } from "./settings";

/** One match, from one side. */
export interface OwnMatch {
  opponent: string;
  wins: number;
  ties: number;
  losses: number;
}

export function matchesOf(id: string, played: readonly Played[], rounds: number): OwnMatch[] {
  return played.flatMap(({ sides, wins }) => {
    const seat = SEATS.find((each) => sides[each] === id);
    if (seat === undefined) return [];
    const other = otherSeat(seat);
    return { opponent: sides[other], wins: wins[seat], ties: rounds - wins[0] - wins[1], losses: wins[other] };
  });
}

export interface Place {
  id: string;
  mean: number;
  /** From 1. Equal results share it, as 1, 1, 3. */
  rank: number;
}

/** Best first, by mean and then by proof. Means that differ only by rounding are equal. */
export function withRanks<Row extends { id: string; mean: number }>(rows: Row[], proofs: Proofs = {}): (Row & Place)[] {
  const proofOrder = ({ id }: Row): number => PROOFS.indexOf(proofs[id] ?? "failed");
  const compare = (a: Row, b: Row): number =>
    Math.abs(a.mean - b.mean) > 1e-9 ? b.mean - a.mean : proofOrder(a) - proofOrder(b);
  return rows
    .toSorted(compare)
    .map((row) => ({ ...row, rank: 1 + rows.filter((other) => compare(other, row) < 0).length }));
}

/** The entries that played, best first, by win % less loss % over their matches with each other. */
export function rankClass(played: readonly Played[], { game, rounds }: Conditions, proofs?: Proofs): Place[] {
  const isEntry = (id: string): boolean => !programmingOf(game).field.includes(id);
  const entries = [...new Set(played.flatMap(({ sides }) => sides).filter(isEntry))];
  if (entries.length === 1) return [{ id: entries[0], mean: 0, rank: 1 }];
  const inClass = played.filter(({ sides }) => sides.every(isEntry));
  const means = rankStrategies(inClass, rounds).map(({ id, mean }) => ({ id, mean }));
  return withRanks(means, proofs);
}

export const VERDICTS = ["beats", "level", "loses"] as const;
export type Verdict = (typeof VERDICTS)[number];

/**
 * In a match of throws, a lead that luck could explain, in any of so many matches, counts as level. A board's few games
 * are taken as they fell.
 */
export function verdictIn({ game, variant }: Conditions, { opponent, wins, losses }: OwnMatch, matches = 1): Verdict {
  const isPureLuck = opponent === "random" && variant !== "well";
  const isLevel = isBoardGame(game) ? wins === losses : isPureLuck || !isBeyondLuck([wins, losses], matches);
  return isLevel ? "level" : wins > losses ? "beats" : "loses";
}
