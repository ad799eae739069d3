import { arena } from "./arena";
import { knockout } from "./knockout";
import type { Mode, ModeId, Player, Tournament } from "./tournament";
import { hasPlayed, pointsOf } from "./tournament";

const MODES: Record<ModeId, Mode> = { arena, knockout };

export function modeOf({ settings }: Pick<Tournament, "settings">): Mode {
  return MODES[settings.mode];
}

/** Best first. Between equals, the one who got there first is ahead, so no rank is shared. */
export function rankPlayers(tournament: Tournament): Player[] {
  const progressOf = modeOf(tournament).progress(tournament);
  return tournament.players.toSorted(
    (a, b) =>
      progressOf(b) - progressOf(a) ||
      pointsOf(b) - pointsOf(a) ||
      b.wins - a.wins ||
      Number(hasPlayed(b)) - Number(hasPlayed(a)) ||
      a.scoredAt - b.scoredAt,
  );
}
