import { matchesOf, rankClass } from "../contest/ranking";
import { parseResults } from "../contest/results";
import { conditionsOf } from "../contest/settings";
import type { FieldRefusal, Fields } from "../fields";
import { isRefusal } from "../refusal";
import type { Contestant, ContestTournament, Tournament, TournamentRefusal } from "./tournament";

/** Only the first results count, so a second tab of the host's changes nothing. */
export function withContestResults(
  tournament: Tournament,
  fields: Fields,
): Tournament | TournamentRefusal | FieldRefusal {
  if (tournament.kind !== "contest" || tournament.phase === "waiting") return { refused: "not_a_contest" };
  if (tournament.phase === "over") return tournament;
  const results = parseResults(fields.results, conditionsOf(tournament.settings));
  return isRefusal(results) ? results : withScores({ ...tournament, results });
}

/** Leaves out the matches of anyone who was removed while they were being played. */
export function withScores(contest: ContestTournament): ContestTournament {
  if (!contest.results) return contest;
  const conditions = conditionsOf(contest.settings);
  const present = new Set(["expert", ...contest.players.map(({ id }) => String(id))]);
  const played = contest.results.played.filter(({ sides }) => sides.every((side) => present.has(side)));
  const ranking = rankClass(played, conditions, contest.results.proofs);
  const players = contest.players.map((player): Contestant => {
    const ranked = ranking.find(({ id }) => id === String(player.id));
    if (!ranked) return player;
    const matches = matchesOf(ranked.id, played, conditions.rounds).filter(({ opponent }) => opponent !== "expert");
    const count = (sign: number): number =>
      matches.filter(({ wins, losses }) => Math.sign(wins - losses) === sign).length;
    return {
      ...player,
      score: { rank: ranked.rank, mean: ranked.mean, wins: count(1), draws: count(0), losses: count(-1) },
    };
  });
  return { ...contest, players, results: { ...contest.results, played } };
}
