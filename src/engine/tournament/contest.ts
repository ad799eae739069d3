import { matchesOf, rankClass } from "../contest/ranking";
import { parseResults } from "../contest/results";
import { conditionsOf, whyNotAProgram } from "../contest/settings";
import type { Fields } from "../fields";
import type { Random } from "../random";
import { isRefusal } from "../refusal";
import type { ContestTournament, Player, Tournament, TournamentRefusal } from "./tournament";
import { playerOf, withPlayer } from "./tournament";

export function startContest(contest: ContestTournament, random: Random): Tournament | TournamentRefusal {
  if (contest.players.filter(({ programVersion }) => programVersion > 0).length < 2)
    return { refused: "too_few_programs" };
  return { ...contest, programSeed: Math.floor(2 ** 32 * random()) };
}

/** Counts the new version. The program's text is stored outside the row. */
export function handIn(tournament: Tournament, visitor: string, fields: Fields): Tournament | TournamentRefusal {
  const player = playerOf(tournament, visitor);
  if (!player) return { refused: "not_a_player" };
  if (tournament.kind !== "contest") return { refused: "not_a_contest" };
  if (tournament.phase !== "waiting")
    return { refused: tournament.phase === "over" ? "tournament_over" : "already_started" };
  return (
    whyNotAProgram(fields) ?? withPlayer(tournament, player.id, () => ({ programVersion: player.programVersion + 1 }))
  );
}

/** Only the first results count, so a second tab of the host's changes nothing. */
export function withContestResults(tournament: Tournament, fields: Fields): Tournament | TournamentRefusal {
  if (tournament.kind !== "contest" || tournament.phase === "waiting") return { refused: "not_a_contest" };
  if (tournament.phase === "over") return tournament;
  const results = parseResults(fields.results, conditionsOf(tournament.settings));
  return isRefusal(results) ? results : withScores({ ...tournament, results });
}

/** Works out each player's figures from the matches between those who are still in the class. */
export function withScores(contest: ContestTournament): ContestTournament {
  if (!contest.results) return contest;
  const conditions = conditionsOf(contest.settings);
  const present = new Set(["expert", ...contest.players.map(({ id }) => String(id))]);
  const played = contest.results.played.filter(({ sides }) => sides.every((side) => present.has(side)));
  const means = new Map(rankClass(played, conditions).map(({ id, mean }) => [id, mean]));
  const players = contest.players.map((player): Player => {
    const matches = matchesOf(String(player.id), played, conditions.rounds).filter(
      ({ opponent }) => opponent !== "expert",
    );
    const [losses, draws, wins] = [-1, 0, 1].map(
      (sign) => matches.filter((match) => Math.sign(match.wins - match.losses) === sign).length,
    );
    return { ...player, wins, draws, losses, mean: means.get(String(player.id)) };
  });
  return { ...contest, players, results: { ...contest.results, played } };
}
