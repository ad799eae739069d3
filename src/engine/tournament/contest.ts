import type { Fault } from "../contest/fault";
import type { OwnMatch } from "../contest/ranking";
import { matchesOf, rankClass } from "../contest/ranking";
import type { SentResults } from "../contest/results";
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

/** Why a player has no figure, once the results are in. */
export function faultOfPlayer({ results, players }: ContestTournament, { id, mean }: Player): Fault | undefined {
  if (!results || mean !== undefined) return undefined;
  const fault = results.faults[id] ?? { kind: "noProgram" };
  // A classmate goes by name, and the expert by an empty one. One who has been removed has none.
  const classmate = players.find((player) => String(player.id) === fault.opponent);
  return { ...fault, opponent: fault.opponent === "expert" ? "" : classmate?.name };
}

/** What one visitor may know of a finished contest, with names in place of ids. */
export interface ResultsView {
  /** The expert has an empty name here, since any other could be a player's. */
  ownMatches: OwnMatch[];
  /** Each program's match with the expert. */
  againstExpert: OwnMatch[];
  race: SentResults["race"];
}

export function viewResults(tournament: ContestTournament, own: Player | undefined): ResultsView | null {
  const { results } = tournament;
  if (!results) return null;
  const { rounds } = conditionsOf(tournament.settings);
  const names = new Map(tournament.players.map(({ id, name }) => [String(id), name]));
  const named = (matches: OwnMatch[]): OwnMatch[] =>
    matches.flatMap((match) => {
      const opponent = match.opponent === "expert" ? "" : names.get(match.opponent);
      return opponent === undefined ? [] : { ...match, opponent };
    });
  const [first, second] = results.race?.sides.map((id) => names.get(id)) ?? [];
  return {
    ownMatches: own ? named(matchesOf(String(own.id), results.played, rounds)) : [],
    againstExpert: named(matchesOf("expert", results.played, rounds)).map((match) => ({
      ...match,
      wins: match.losses,
      losses: match.wins,
    })),
    race: results.race && first && second ? { ...results.race, sides: [first, second] } : null,
  };
}
