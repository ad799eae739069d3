import type { Fault } from "../contest/program";
import { getsGivenName, whyClosed } from "./joining";
import type { PathStep } from "./knockout";
import { pathOf } from "./knockout";
import type { TieBreak } from "./modes";
import { modeOf, rankPlayers, tieBreakBetween } from "./modes";
import type { ContestView } from "./programs";
import { faultOfPlayer, viewContest } from "./programs";
import type { Pairing, Player, Tournament, TournamentRefusal } from "./tournament";
import { hasPlayed, playerOf, pointsOf } from "./tournament";

export interface Standing extends Pick<Player, "id" | "name" | "wins" | "draws" | "losses"> {
  rank: number;
  points: number;
  /** Only in a contest of programs. A fault's details can quote the program, so only its author and the host get them. */
  program?: { version: number; mean?: number; fault?: Fault | "hidden" };
}

/** All that one visitor may know about a tournament. */
export interface TournamentView
  extends Pick<
    Tournament,
    "code" | "settings" | "phase" | "bracket" | "revision" | "isLocked" | "counts" | "previous"
  > {
  isHost: boolean;
  you: (Standing & Pick<Player, "state" | "hasLeft" | "room">) | null;
  /** The host removed this browser's player. */
  wasRemoved: boolean;
  getsGivenName: boolean;
  /** Best first. For a viewer who is not looking at the standings, only the podium. */
  players: Standing[];
  games: Omit<Pairing, "isAnnounced">[];
  /** A player's own way through a bracket. */
  path: PathStep[];
  /** In a knockout that was cut short. */
  stillIn: string[];
  champion: number | null;
  contest: ContestView | null;
  /** For each place on the podium that has as many points as the next: what parted them. */
  tieBreaks: { ahead: string; behind: string; by: TieBreak; points: number }[];
  /** The names that a newcomer may take over. */
  openSeats: string[];
  /** Why a newcomer could not join. */
  closedBecause: TournamentRefusal | null;
  isDropIn: boolean;
  isPaused: boolean;
  next: string | null;
  showsStandings: boolean;
  /** In milliseconds. */
  timeLeft: number | null;
  endsAt: number | null;
  /** Whether a game may open at any moment, here or in the next tournament, as far as can be told. */
  isActive: boolean;
}

export const PODIUM = 3;

/** After this long with no change, a lesson is taken to be over, and pages with no socket stop polling. */
const ACTIVE_MS = 60 * 60_000;

/** A player sees only their own card unless they ask for more, which keeps their pages small in a large field. */
export function seesStandings(tournament: Tournament, visitor: string, wantsStandings = false): boolean {
  return wantsStandings || visitor === tournament.host || !playerOf(tournament, visitor);
}

interface Viewing {
  now: number;
  wantsStandings?: boolean;
  ranked?: Player[];
}

export function viewTournament(tournament: Tournament, visitor: string, viewing: Viewing): TournamentView {
  const { now, wantsStandings, ranked = rankPlayers(tournament) } = viewing;
  const { code, settings, phase, revision, endsAt, pausedAt, isLocked, counts, previous, next } = tournament;
  const mode = modeOf(tournament);
  const own = playerOf(tournament, visitor);
  const showsStandings = seesStandings(tournament, visitor, wantsStandings);
  const hasResults = phase === "over" && ranked.some(hasPlayed);
  const hasChampion = hasResults && mode.hasChampion(tournament);
  const games = showsStandings ? tournament.games.filter(({ isAnnounced }) => isAnnounced) : [];
  const standingOf = (player: Player, index: number): Standing => {
    const { id, name, wins, draws, losses, programVersion: version, mean } = player;
    const fault = faultOfPlayer(tournament, player);
    const maySeeWhy = player === own || visitor === tournament.host || fault?.kind === "noProgram";
    const program = { version, mean, fault: fault && (maySeeWhy ? fault : ("hidden" as const)) };
    return {
      id,
      name,
      rank: index + 1,
      points: pointsOf(player),
      wins,
      draws,
      losses,
      ...(settings.mode === "programs" && { program }),
    };
  };
  const namesOf = (players: Player[]): string[] => players.map(({ name }) => name);
  return {
    code,
    settings,
    phase,
    revision,
    isLocked,
    counts,
    previous,
    endsAt,
    showsStandings,
    isHost: visitor === tournament.host,
    you: own
      ? { ...standingOf(own, ranked.indexOf(own)), state: own.state, hasLeft: own.hasLeft, room: own.room }
      : null,
    wasRemoved: !own && tournament.removedVisitors.includes(visitor),
    getsGivenName: getsGivenName(tournament, visitor),
    players: (showsStandings ? ranked : ranked.slice(0, PODIUM)).map(standingOf),
    games: games.map(({ room, players, winner }) => ({ room, players, winner })),
    bracket: showsStandings ? tournament.bracket : [],
    path: own ? pathOf(tournament, own) : [],
    stillIn: hasResults && !hasChampion ? namesOf(ranked.filter(({ state }) => state !== "resting")) : [],
    champion: hasChampion ? ranked[0].id : null,
    contest: viewContest(tournament, own),
    tieBreaks: hasChampion ? podiumTieBreaks(tournament, ranked) : [],
    openSeats: own ? [] : namesOf(ranked.filter(({ isReseating }) => isReseating)),
    closedBecause: whyClosed(tournament),
    isDropIn: mode.isDropIn,
    isPaused: pausedAt !== null,
    next: next?.isOpen ? next.code : null,
    timeLeft: phase === "playing" && endsAt !== null ? Math.max(0, endsAt - (pausedAt ?? now)) : null,
    isActive: !next?.isOpen && now - tournament.touchedAt < ACTIVE_MS,
  };
}

function podiumTieBreaks(tournament: Tournament, ranked: Player[]): TournamentView["tieBreaks"] {
  return ranked.slice(1, PODIUM + 1).flatMap((behind, index) => {
    const [ahead, points] = [ranked[index], pointsOf(behind)];
    const by = tieBreakBetween(tournament, ahead, behind);
    const isLevel =
      ahead.mean === undefined ? !tournament.contest && pointsOf(ahead) === points : ahead.mean === behind.mean;
    return isLevel ? [{ ahead: ahead.name, behind: behind.name, by, points }] : [];
  });
}
