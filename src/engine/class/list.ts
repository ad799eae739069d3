import type { Star } from "../contest/versions";
import { GAME_IDS, type GameId } from "../games";
import type { Tournament } from "../tournament/tournament";
import type { Member, SchoolClass } from "./class";
import { namesIn, type Standing } from "./class-view";
import { type ContestStanding, contestStandings, detailOf } from "./contest-view";
import { tableOf } from "./games-view";
import { allTournaments, type Lookups, workOf } from "./records";

/** The teacher's list: every pupil, over all the class's tournaments. Only the host may see it. */
export interface ClassList {
  code: string;
  pupils: ListedPupil[];
  /** Oldest first. */
  tournaments: ListedTournament[];
  /** Those that the class has had a contest at. */
  games: GameId[];
}

export interface ListedPupil extends Pick<Member, "id" | "name" | "givenName" | "token" | "hasLeft"> {
  stars: (Star & { game: GameId })[];
}

export type ListedTournament = Pick<Tournament, "code" | "number" | "settings" | "phase" | "openedAt"> &
  ({ kind: "games"; standings: Standing[] } | { kind: "contest"; standings: ContestStanding[] });

export function listOf(schoolClass: SchoolClass, lookups: Lookups): ClassList {
  const tournaments = allTournaments(schoolClass, lookups).map((tournament): ListedTournament => {
    const { code, number, settings, phase, openedAt } = tournament;
    const heading = { code, number, settings, phase, openedAt };
    if (tournament.kind === "games")
      return { ...heading, kind: "games", standings: tableOf(schoolClass, tournament).standings };
    const names = namesIn(schoolClass, tournament);
    const standings = contestStandings(tournament, names).map((standing) =>
      detailOf(standing, tournament, names, lookups),
    );
    return { ...heading, kind: "contest", standings };
  });
  const pupils = schoolClass.members.map(({ id, name, givenName, token, hasLeft }): ListedPupil => {
    const stars = GAME_IDS.flatMap((game) => workOf(lookups, id, game).stars.map((star) => ({ ...star, game })));
    return { id, name, givenName, token, hasLeft, stars };
  });
  const games = GAME_IDS.filter(
    (game) =>
      tournaments.some(({ kind, settings }) => kind === "contest" && settings.game === game) ||
      pupils.some(({ stars }) => stars.some((star) => star.game === game)),
  );
  return { code: schoolClass.code, pupils, tournaments, games };
}
