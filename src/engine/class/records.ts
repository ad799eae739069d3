import { NO_WORK, type Work } from "../contest/versions";
import { GAME_IDS, type GameId } from "../games";
import type { RecordWrite } from "../rules";
import { type Tournament, withOnlyPlayers } from "../tournament/tournament";
import type { SchoolClass } from "./class";

// Each finished tournament, and each member's work at each game, is a record beside the class's own row.
// So the row stays small all term, and saving a program rewrites nothing else.

/** What the rules of a class can look up. None of it changes during a command. */
export interface Lookups {
  record: <Value>(key: string) => Value | undefined;
  isStarter: (game: GameId, source: string) => boolean;
  /** The friendly names in a language. There are more than there can be members. */
  givenNames: (lang: string) => readonly string[];
}

const workKey = (id: number, game: GameId): string => `versions ${game} ${id}`;
const tournamentKey = (code: string): string => `tournament ${code}`;

export const workOf = ({ record }: Lookups, id: number, game: GameId): Work => record(workKey(id, game)) ?? NO_WORK;

export const writeWork = (id: number, game: GameId, work: Work): RecordWrite => [workKey(id, game), work];

export const deleteWork = (id: number): RecordWrite[] => GAME_IDS.map((game) => [workKey(id, game), undefined]);

export const writeTournament = (tournament: Tournament): RecordWrite => [tournamentKey(tournament.code), tournament];

/** A record is never rewritten, so the members who have since been removed are left out here. */
export function tournamentAt(
  { code: classCode, latest, members }: SchoolClass,
  code: string,
  { record }: Lookups,
): Tournament | undefined {
  if (code === latest.code) return latest;
  const stored = record<Tournament>(tournamentKey(code));
  // In format 3, a class could outlive its first tournament.
  if (!stored) return code === classCode ? latest : undefined;
  const ids = new Set(members.map(({ id }) => id));
  return withOnlyPlayers(stored, (id) => ids.has(id));
}

/** Oldest first. */
export function allTournaments(schoolClass: SchoolClass, lookups: Lookups): Tournament[] {
  const tournaments: Tournament[] = [];
  let tournament: Tournament | undefined = schoolClass.latest;
  while (tournament) {
    tournaments.unshift(tournament);
    tournament = tournament.previous ? tournamentAt(schoolClass, tournament.previous, lookups) : undefined;
  }
  return tournaments;
}
