import type { Fault } from "../contest/program";
import type { OwnMatch } from "../contest/ranking";
import { matchesOf, rankClass } from "../contest/ranking";
import type { SentResults } from "../contest/results";
import { parseResults } from "../contest/results";
import { conditionsOf, parseProgram } from "../contest/settings";
import type { Fields } from "../fields";
import { isRefusal } from "../refusal";
import type { Mode, Player, Tournament, TournamentRefusal } from "./tournament";
import { playerOf, withPlayer } from "./tournament";

// A contest of programs has no rooms. The host's browser plays every match, and sends the results.

/** Below any mean, for a program that did not play. */
const UNRANKED = -1000;

export const programs: Mode = {
  isDropIn: false,
  needsWinner: false,
  maxPlayers: 64,
  start(tournament, _now, random) {
    if (tournament.players.filter(({ programVersion }) => programVersion > 0).length < 2)
      return { refused: "too_few_programs" };
    return { ...tournament, contest: { programSeed: Math.floor(2 ** 32 * random()), results: null } };
  },
  stateAfter: () => "resting",
  pair: (tournament) => ({ tournament, pairs: [] }),
  progress:
    () =>
    ({ mean }) =>
      mean ?? UNRANKED,
  isDecided: ({ contest }) => Boolean(contest?.results),
  hasChampion: () => true,
};

/** The program's text, which is stored outside the row, and the tournament with its new version counted. */
export function handIn(
  tournament: Tournament,
  visitor: string,
  fields: Fields,
): { tournament: Tournament; id: number; source: string } | TournamentRefusal {
  const player = playerOf(tournament, visitor);
  if (!player) return { refused: "not_a_player" };
  if (tournament.settings.mode !== "programs") return { refused: "not_a_contest" };
  if (tournament.phase !== "waiting")
    return { refused: tournament.phase === "over" ? "tournament_over" : "already_started" };
  const source = parseProgram(fields);
  if (isRefusal(source)) return source;
  return {
    tournament: withPlayer(tournament, player.id, () => ({ programVersion: player.programVersion + 1 })),
    id: player.id,
    source,
  };
}

/** Only the first results count, so a second tab of the host's changes nothing. */
export function withContestResults(tournament: Tournament, fields: Fields): Tournament | TournamentRefusal {
  const { contest, phase, settings } = tournament;
  if (!contest) return { refused: "not_a_contest" };
  if (phase === "over") return tournament;
  const conditions = conditionsOf(settings);
  const sent = parseResults(fields.results, conditions);
  if (isRefusal(sent)) return sent;

  // A player may have been removed while the matches were played.
  const present = new Set(["expert", ...tournament.players.map(({ id }) => String(id))]);
  const played = sent.played.filter(({ sides }) => sides.every((side) => present.has(side)));
  const means = new Map(rankClass(played, conditions.rounds).map(({ id, mean }) => [id, mean]));
  const players = tournament.players.map((player): Player => {
    const matches = matchesOf(String(player.id), played, conditions.rounds).filter(
      ({ opponent }) => opponent !== "expert",
    );
    const [losses, draws, wins] = [-1, 0, 1].map(
      (sign) => matches.filter((match) => Math.sign(match.wins - match.losses) === sign).length,
    );
    return { ...player, wins, draws, losses, mean: means.get(String(player.id)) };
  });
  return { ...tournament, players, contest: { ...contest, results: { ...sent, played } } };
}

/** Why a player has no figure, once the results are in. */
export function faultOfPlayer({ contest }: Tournament, { id, mean }: Player): Fault | undefined {
  return contest?.results && mean === undefined ? (contest.results.faults[id] ?? { kind: "noProgram" }) : undefined;
}

/** What one visitor may know of a finished contest, with names in place of ids. */
export interface ContestView {
  /** The expert has an empty name here, since any other could be a player's. */
  ownMatches: OwnMatch[];
  /** Each program's match with the expert. */
  againstExpert: OwnMatch[];
  race: SentResults["race"];
}

export function viewContest(tournament: Tournament, own: Player | undefined): ContestView | null {
  const results = tournament.contest?.results;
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
