import { modeOf } from "./modes";
import type { GamesTournament, Player } from "./tournament";
import { pointsOf } from "./tournament";

/** What parts two players, in order. Between equals, the one who got there first is ahead, so no rank is shared. */
export type TieBreak = "round" | "points" | "moved" | "wins" | "losses" | "time";

function criteriaOf(tournament: GamesTournament): [TieBreak, (player: Player) => number][] {
  return [
    ["round", modeOf(tournament).progress(tournament)],
    ["points", pointsOf],
    ["moved", ({ hasMoved }) => Number(hasMoved)],
    ["wins", ({ wins }) => wins],
    // Among those who never moved, a player who was never given a game has lost none.
    ["losses", ({ losses }) => -losses],
    ["time", ({ scoredAt }) => -scoredAt],
  ];
}

/** Best first. */
export function rankPlayers(tournament: GamesTournament): Player[] {
  const criteria = criteriaOf(tournament);
  return tournament.players.toSorted((a, b) => {
    for (const [, score] of criteria) if (score(a) !== score(b)) return score(b) - score(a);
    return 0;
  });
}

export function tieBreakBetween(tournament: GamesTournament, ahead: Player, behind: Player): TieBreak {
  return criteriaOf(tournament).find(([, score]) => score(ahead) !== score(behind))?.[0] ?? "time";
}
