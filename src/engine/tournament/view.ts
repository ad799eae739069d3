import type { Fault } from "../contest/fault";
import type { Desk, NamedMatch, Progress, ResultsView } from "./contest-view";
import { faultOfPlayer, namedMatchesOf, progressOf, viewResults } from "./contest-view";
import { getsGivenName, whyClosed } from "./joining";
import type { PathStep } from "./knockout";
import { pathOf } from "./knockout";
import { isDropIn, modeOf } from "./modes";
import { isOpenSeat } from "./places";
import type { TieBreak } from "./ranking";
import { rankPlayers, tieBreakBetween } from "./ranking";
import type { ContestTournament, GamesTournament, Pairing, Player, Tournament, TournamentRefusal } from "./tournament";
import { hasPlayed, playerOf, pointsOf } from "./tournament";

export interface Standing extends Pick<Player, "id" | "name" | "wins" | "draws" | "losses"> {
  rank: number;
  points: number;
}

export interface ContestStanding extends Standing {
  programVersion: number;
  mean?: number;
  /** A fault's details can quote the program, so only its author and the host get them. */
  fault?: Fault | "hidden";
  /** Likewise. */
  progress?: Progress;
}

/** All that one visitor may know about a tournament. */
export type TournamentView = GamesView | ContestView;

export interface GamesView
  extends ClassView<Standing>,
    Pick<GamesTournament, "kind" | "settings" | "bracket" | "counts" | "endsAt"> {
  games: Omit<Pairing, "isAnnounced">[];
  /** A player's own way through a bracket. */
  path: PathStep[];
  /** In a knockout that was cut short. */
  stillIn: string[];
  /** In milliseconds. */
  timeLeft: number | null;
}

export interface ContestView extends ClassView<ContestStanding>, Pick<ContestTournament, "kind" | "settings"> {
  results: ResultsView | null;
  /** The visitor's own, or that of the player whom the host has asked for. */
  desk: (Desk & { standing: ContestStanding; matches: NamedMatch[] }) | null;
}

interface ClassView<Row extends Standing>
  extends Pick<Tournament, "code" | "classCode" | "phase" | "revision" | "isLocked" | "previous"> {
  isHost: boolean;
  you: (Row & Pick<Player, "state" | "hasLeft" | "room" | "token">) | null;
  hostToken: string | null;
  /** This browser had a place, and it is now in another. */
  hasMovedAway: boolean;
  /** The host removed this browser's player. */
  wasRemoved: boolean;
  getsGivenName: boolean;
  /** Best first. For a viewer who is not looking at the standings, only the podium. */
  players: Row[];
  champion: number | null;
  /** For each place on the podium that has the same score as the next: what parted them. */
  tieBreaks: { ahead: string; behind: string; by: TieBreak | "joining" | "morePoints" }[];
  /** The names that a newcomer may take over. */
  openSeats: string[];
  /** Why a newcomer could not join. */
  closedBecause: TournamentRefusal | null;
  isDropIn: boolean;
  isPaused: boolean;
  next: string | null;
  showsStandings: boolean;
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
  deskOf?: (player: Player) => Desk;
  /** Whose desk the host wants to see. */
  player?: number;
}

export function viewTournament(tournament: Tournament, visitor: string, viewing: Viewing): TournamentView {
  const { wantsStandings = false, ranked = rankPlayers(tournament) } = viewing;
  const viewer = { ...viewing, visitor, ranked, showsStandings: seesStandings(tournament, visitor, wantsStandings) };
  return tournament.kind === "games" ? viewGames(tournament, viewer) : viewContest(tournament, viewer);
}

type Viewer = Viewing & { visitor: string; ranked: Player[]; showsStandings: boolean };

const namesOf = (players: Player[]): string[] => players.map(({ name }) => name);

function standingOf(player: Player, index: number): Standing {
  const { id, name, wins, draws, losses } = player;
  return { id, name, rank: index + 1, points: pointsOf(player), wins, draws, losses };
}

function viewGames(tournament: GamesTournament, viewer: Viewer): GamesView {
  const { kind, settings, phase, counts, endsAt, pausedAt } = tournament;
  const { visitor, now, ranked, showsStandings } = viewer;
  const own = playerOf(tournament, visitor);
  const hasResults = phase === "over" && ranked.some(hasPlayed);
  const hasChampion = hasResults && modeOf(tournament).hasChampion(tournament);
  const games = showsStandings ? tournament.games.filter(({ isAnnounced }) => isAnnounced) : [];
  return {
    ...viewClass(tournament, viewer, standingOf),
    kind,
    settings,
    counts,
    endsAt,
    games: games.map(({ room, players, winner }) => ({ room, players, winner })),
    bracket: showsStandings ? tournament.bracket : [],
    path: own ? pathOf(tournament, own) : [],
    stillIn: hasResults && !hasChampion ? namesOf(ranked.filter(({ state }) => state !== "resting")) : [],
    champion: hasChampion ? ranked[0].id : null,
    tieBreaks: hasChampion ? podiumTieBreaks(tournament, ranked, pointsOf) : [],
    timeLeft: phase === "playing" && endsAt !== null ? Math.max(0, endsAt - (pausedAt ?? now)) : null,
  };
}

function viewContest(contest: ContestTournament, viewer: Viewer): ContestView {
  const { visitor, ranked, deskOf } = viewer;
  const [own, isHost] = [playerOf(contest, visitor), visitor === contest.host];
  const shown = isHost && viewer.player !== undefined ? ranked.find(({ id }) => id === viewer.player) : own;
  function rowOf(player: Player, index: number): ContestStanding {
    const { programVersion, mean } = player;
    const fault = faultOfPlayer(contest, player);
    const standing = { ...standingOf(player, index), programVersion, mean };
    if (player === own || isHost) return { ...standing, fault, progress: deskOf && progressOf(deskOf(player)) };
    return { ...standing, fault: fault && (fault.kind === "noProgram" ? fault : "hidden") };
  }
  const scored = ranked.filter(({ mean }) => mean !== undefined);
  return {
    ...viewClass(contest, viewer, rowOf),
    kind: contest.kind,
    settings: contest.settings,
    results: viewResults(contest),
    desk:
      shown && deskOf
        ? {
            ...deskOf(shown),
            standing: rowOf(shown, ranked.indexOf(shown)),
            matches: namedMatchesOf(contest, String(shown.id)),
          }
        : null,
    champion: scored[0]?.id ?? null,
    tieBreaks: podiumTieBreaks(contest, scored, ({ mean }) => mean),
  };
}

function viewClass<Row extends Standing>(
  tournament: Tournament,
  { visitor, now, ranked, showsStandings }: Viewer,
  rowOf: (player: Player, index: number) => Row,
): Omit<ClassView<Row>, "champion" | "tieBreaks"> {
  const { code, classCode, phase, revision, pausedAt, isLocked, previous, next } = tournament;
  const own = playerOf(tournament, visitor);
  return {
    code,
    classCode,
    phase,
    revision,
    isLocked,
    previous,
    showsStandings,
    isHost: visitor === tournament.host,
    you: own
      ? { ...rowOf(own, ranked.indexOf(own)), state: own.state, hasLeft: own.hasLeft, room: own.room, token: own.token }
      : null,
    hostToken: visitor === tournament.host ? tournament.hostToken : null,
    hasMovedAway: !own && tournament.movedVisitors.includes(visitor),
    wasRemoved: !own && tournament.removedVisitors.includes(visitor),
    getsGivenName: getsGivenName(tournament, visitor),
    players: (showsStandings ? ranked : ranked.slice(0, PODIUM)).map(rowOf),
    openSeats: namesOf(ranked.filter((player) => isOpenSeat(player, now))),
    closedBecause: whyClosed(tournament),
    isDropIn: isDropIn(tournament),
    isPaused: pausedAt !== null,
    next: next?.isOpen ? next.code : null,
    isActive: !next?.isOpen && now - tournament.touchedAt < ACTIVE_MS,
  };
}

function podiumTieBreaks(
  tournament: Tournament,
  ranked: Player[],
  scoreOf: (player: Player) => number | undefined,
): TournamentView["tieBreaks"] {
  return ranked.slice(1, PODIUM + 1).flatMap((behind, index) => {
    const ahead = ranked[index];
    const by = tieBreakBetween(tournament, ahead, behind);
    const isInSameRound = tournament.settings.mode === "knockout" && by === "points";
    if (isInSameRound) return { ahead: ahead.name, behind: behind.name, by: "morePoints" };
    if (scoreOf(ahead) !== scoreOf(behind)) return [];
    // Without a game won or drawn, the time that parts them is when they joined.
    const isByJoining = by === "time" && (tournament.kind === "contest" || pointsOf(behind) === 0);
    return { ahead: ahead.name, behind: behind.name, by: isByJoining ? "joining" : by };
  });
}
