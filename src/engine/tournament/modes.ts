import { arena } from "./arena";
import { knockout } from "./knockout";
import { programs } from "./programs";
import type { Mode, ModeId, Player, Tournament } from "./tournament";
import { pointsOf } from "./tournament";

const MODES: Record<ModeId, Mode> = { arena, knockout, programs };

export function modeOf({ settings }: Pick<Tournament, "settings">): Mode {
  return MODES[settings.mode];
}

/** What parts two players, in order. Between equals, the one who got there first is ahead, so no rank is shared. */
export type TieBreak = "round" | "points" | "moved" | "wins" | "losses" | "time";

function criteriaOf(tournament: Tournament): [TieBreak, (player: Player) => number][] {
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
export function rankPlayers(tournament: Tournament): Player[] {
  const criteria = criteriaOf(tournament);
  return tournament.players.toSorted((a, b) => {
    for (const [, score] of criteria) if (score(a) !== score(b)) return score(b) - score(a);
    return 0;
  });
}

export function tieBreakBetween(tournament: Tournament, ahead: Player, behind: Player): TieBreak {
  return criteriaOf(tournament).find(([, score]) => score(ahead) !== score(behind))?.[0] ?? "time";
}
