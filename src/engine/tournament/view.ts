import { whyClosed } from "./joining";
import { modeOf, rankPlayers } from "./modes";
import {
  hasPlayed,
  type Pairing,
  type Player,
  playerOf,
  pointsOf,
  type Tournament,
  type TournamentRefusal,
} from "./tournament";

export interface Standing extends Pick<Player, "id" | "name" | "wins" | "draws" | "losses"> {
  rank: number;
  points: number;
}

/** All that one visitor may know about a tournament. */
export interface TournamentView extends Pick<Tournament, "code" | "settings" | "phase" | "bracket" | "revision"> {
  isHost: boolean;
  you: (Standing & Pick<Player, "state" | "hasLeft" | "room">) | null;
  /** Best first. For a viewer who is not looking at the standings, only the podium. */
  players: Standing[];
  games: Omit<Pairing, "isAnnounced">[];
  /** Whether some game's clock is running, whoever is looking. */
  isInPlay: boolean;
  champion: number | null;
  /** Why a newcomer could not join. */
  closedBecause: TournamentRefusal | null;
  /** Whether players ask for each game. */
  isDropIn: boolean;
  showsStandings: boolean;
  /** In milliseconds. */
  timeLeft: number | null;
  idleFor: number;
}

export const PODIUM = 3;

function standingOf(player: Player, index: number): Standing {
  const { id, name, wins, draws, losses } = player;
  return { id, name, rank: index + 1, points: pointsOf(player), wins, draws, losses };
}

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
  const { code, settings, phase, revision, endsAt, touchedAt } = tournament;
  const own = playerOf(tournament, visitor);
  const showsStandings = seesStandings(tournament, visitor, wantsStandings);
  const hasChampion = phase === "over" && ranked.some(hasPlayed);
  return {
    code,
    settings,
    phase,
    revision,
    isHost: visitor === tournament.host,
    showsStandings,
    you: own
      ? { ...standingOf(own, ranked.indexOf(own)), state: own.state, hasLeft: own.hasLeft, room: own.room }
      : null,
    players: (showsStandings ? ranked : ranked.slice(0, PODIUM)).map(standingOf),
    games: showsStandings
      ? tournament.games
          .filter(({ isAnnounced }) => isAnnounced)
          .map(({ room, players, winner }) => ({ room, players, winner }))
      : [],
    isInPlay: tournament.games.some(({ winner }) => winner === null),
    bracket: showsStandings ? tournament.bracket : [],
    champion: hasChampion ? ranked[0].id : null,
    closedBecause: whyClosed(tournament),
    isDropIn: modeOf(tournament).isDropIn,
    timeLeft: phase === "playing" && endsAt !== null ? Math.max(0, endsAt - now) : null,
    idleFor: now - touchedAt,
  };
}
