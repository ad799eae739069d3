import { isBeyondLuck } from "../lab/luck";
import type { Played } from "../lab/round-robin";
import { rankStrategies } from "../lab/round-robin";
import { otherSeat, SEATS } from "../seats";
import { isBoardGame, programmingOf } from "./games";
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

/** The entries that played, best first, by win % less loss % over their matches with each other. */
export function rankClass(played: readonly Played[], { game, rounds }: Conditions): { id: string; mean: number }[] {
  const isEntry = (id: string): boolean => !programmingOf(game).field.includes(id);
  const entries = [...new Set(played.flatMap(({ sides }) => sides).filter(isEntry))];
  const ranked = rankStrategies(
    played.filter(({ sides }) => sides.every(isEntry)),
    rounds,
  );
  return entries.length === 1 ? [{ id: entries[0], mean: 0 }] : ranked.map(({ id, mean }) => ({ id, mean }));
}

export const VERDICTS = ["beats", "level", "loses"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** A lead that luck could explain, in any of so many matches, counts as level. */
export function verdictOn({ wins, losses }: OwnMatch, matches: number): Verdict {
  return !isBeyondLuck([wins, losses], matches) ? "level" : wins > losses ? "beats" : "loses";
}

/** Of a workshop's match. A board's few games are taken as they fell. */
export function verdictIn({ game, variant }: Conditions, match: OwnMatch): Verdict {
  if (isBoardGame(game)) return VERDICTS[1 + Math.sign(match.losses - match.wins)];
  return match.opponent === "random" && variant !== "well" ? "level" : verdictOn(match, 1);
}
