import { type PathStep, pathOf } from "../tournament/knockout";
import { modeOf } from "../tournament/modes";
import { rankPlayers, type TieBreak, tieBreakBetween } from "../tournament/ranking";
import { type GamesTournament, hasPlayed, type Pairing, type Player, pointsOf } from "../tournament/tournament";
import type { SchoolClass } from "./class";
import { type ClassView, namesIn, PODIUM, type Standing, type Viewer, viewClass } from "./class-view";

export interface GamesView
  extends ClassView<Standing>,
    Pick<GamesTournament, "kind" | "settings" | "bracket" | "counts" | "endsAt"> {
  games: Omit<Pairing, "isAnnounced">[];
  champion: number | null;
  /** For each place on the podium that has the same points as the next: what parted them. */
  tieBreaks: { ahead: string; behind: string; by: TieBreak | "joining" | "morePoints" }[];
  /** A player's own way through a bracket. */
  path: PathStep[];
  /** In a knockout that was cut short. */
  stillIn: string[];
  /** In milliseconds. */
  timeLeft: number | null;
}

/** What all who look at a tournament share, so that it is worked out once for a push to hundreds. */
export interface GamesTable {
  names: Map<number | null, string>;
  ranked: Player[];
  standings: Standing[];
}

export function tableOf(schoolClass: SchoolClass, tournament: GamesTournament): GamesTable {
  const names = namesIn(schoolClass, tournament);
  const ranked = rankPlayers(tournament);
  const standings = ranked.map((player, index): Standing => {
    const { id, wins, draws, losses } = player;
    return { id, name: names.get(id) ?? "", rank: index + 1, points: pointsOf(player), wins, draws, losses };
  });
  return { names, ranked, standings };
}

export function viewGames(tournament: GamesTournament, viewer: Viewer, table: GamesTable): GamesView {
  const { kind, settings, phase, counts, endsAt, pausedAt } = tournament;
  const { names, ranked, standings } = table;
  const shared = viewClass(tournament, viewer, standings, (standing) => standing);
  const hasResults = phase === "over" && ranked.some(hasPlayed);
  const isDecided = hasResults && modeOf(tournament).hasChampion(tournament);
  const hasChampion = isDecided && ranked.some((player) => pointsOf(player) > 0);
  const games = shared.showsStandings ? tournament.games.filter(({ isAnnounced }) => isAnnounced) : [];
  const stillIn = hasResults && !isDecided ? ranked.filter(({ state }) => state !== "resting") : [];
  return {
    ...shared,
    kind,
    settings,
    counts,
    endsAt,
    games: games.map(({ room, players, winner }) => ({ room, players, winner })),
    bracket: shared.showsStandings ? tournament.bracket : [],
    path: shared.you ? pathOf(tournament, shared.you.id, names) : [],
    stillIn: stillIn.map(({ id }) => names.get(id) ?? ""),
    champion: hasChampion ? ranked[0].id : null,
    tieBreaks: hasChampion ? podiumTieBreaks(tournament, table) : [],
    timeLeft: phase === "playing" && endsAt !== null ? Math.max(0, endsAt - (pausedAt ?? viewer.now)) : null,
  };
}

function podiumTieBreaks(tournament: GamesTournament, { ranked, standings }: GamesTable): GamesView["tieBreaks"] {
  return ranked.slice(1, PODIUM + 1).flatMap((behind, index) => {
    const ahead = ranked[index];
    const names = { ahead: standings[index].name, behind: standings[index + 1].name };
    const by = tieBreakBetween(tournament, ahead, behind);
    const isInSameRound = tournament.settings.mode === "knockout" && by === "points";
    if (isInSameRound) return { ...names, by: "morePoints" };
    if (pointsOf(ahead) !== pointsOf(behind)) return [];
    // Without a game won or drawn, the time that parts them is when they joined.
    return { ...names, by: by === "time" && pointsOf(behind) === 0 ? "joining" : by };
  });
}
