import { modeOf } from "./modes";
import { hasPlayed, type Player, pointsOf, type Tournament } from "./tournament";

/** Best first. Between equals, the one who got there first is ahead, so no rank is shared. */
export function rank(tournament: Tournament): Player[] {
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
