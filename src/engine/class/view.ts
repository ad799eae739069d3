import type { Tournament } from "../tournament/tournament";
import type { SchoolClass } from "./class";
import type { Viewer } from "./class-view";
import { type ContestView, viewContest } from "./contest-view";
import { type GamesView, tableOf, viewGames } from "./games-view";

/** All that one visitor may know about a tournament and its class. */
export type TournamentView = GamesView | ContestView;

/** Gives each visitor's view of one tournament, whose players are ranked only once. */
export function viewsOf(
  schoolClass: SchoolClass,
  tournament: Tournament,
): (viewer: Omit<Viewer, "schoolClass">) => TournamentView {
  if (tournament.kind === "contest") return (viewer) => viewContest(tournament, { ...viewer, schoolClass });
  const table = tableOf(schoolClass, tournament);
  return (viewer) => viewGames(tournament, { ...viewer, schoolClass }, table);
}
