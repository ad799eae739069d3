import type { ClassList, ListedPupil, ListedTournament } from "../../engine/class/list";
import { programmingOf } from "../../engine/contest/games";
import type { GameId } from "../../engine/games";
import type { Messages } from "../../i18n/messages";
import { spreadsheetCsv } from "../parts/csv";
import { type Cells, contestCells, statusOf } from "../tournament/data";

export function byName(t: Messages, pupils: ListedPupil[]): ListedPupil[] {
  const { compare } = new Intl.Collator(t.code, { numeric: true });
  return pupils.toSorted((a, b) => compare(a.name, b.name));
}

export function countStars({ stars }: ListedPupil, check: "confirmed" | "waiting", game?: GameId): number {
  return stars.filter((star) => star.check === check && (game === undefined || star.game === game)).length;
}

export function classJson(t: Messages, { code, pupils, tournaments }: ClassList): string {
  return JSON.stringify({
    classCode: code,
    pupils: byName(t, pupils).map(({ id, name, token, hasLeft }) => ({ id, name, token, hasLeft })),
    tournaments: tournaments.map(({ code, phase, settings: { title, mode, game } }) => ({
      code,
      title,
      mode,
      game,
      status: statusOf(phase),
    })),
  });
}

const GAMES_COLUMNS = ["rank", "points", "wins", "draws", "losses"] as const;
const CONTEST_COLUMNS = [
  "work",
  "handed_in_at",
  "stars",
  "rank",
  "mean",
  "proof",
  "carried_over",
  "unchanged_starter",
  "same_code_as",
  "reason",
];

/** A pupil who was not in the tournament has empty cells. */
function tournamentCells(t: Messages, tournament: ListedTournament, id: number): Cells {
  if (tournament.kind === "games") {
    const standing = tournament.standings.find((each) => each.id === id);
    const hasPlayed = standing && standing.wins + standing.draws + standing.losses > 0;
    return Object.fromEntries(
      GAMES_COLUMNS.map((column) => [column, column === "rank" && !hasPlayed ? "" : (standing?.[column] ?? "")]),
    );
  }
  const cells = contestCells(
    t,
    tournament.standings.find((each) => each.id === id),
    tournament,
  );
  return Object.fromEntries(
    CONTEST_COLUMNS.filter((column) => column in cells).map((column) => [column, cells[column]]),
  );
}

const STAR_CELLS = { confirmed: 1, waiting: "unconfirmed", refuted: 0 };

function starCells(pupil: ListedPupil, game: GameId): Cells {
  const rungs = programmingOf(game).ladder.map((rung) => {
    const star = pupil.stars.find((each) => each.game === game && each.rung === rung);
    return [rung, star ? STAR_CELLS[star.check] : 0];
  });
  return { stars: countStars(pupil, "confirmed", game), ...Object.fromEntries(rungs) };
}

/** A row for each pupil. A tournament's columns start with its number and title, and a rung's with its game. */
export function classCsv(t: Messages, { pupils, tournaments, games }: ClassList): string {
  const under = (prefix: string, cells: Cells): [string, Cells[string]][] =>
    Object.entries(cells).map(([column, value]) => [`${prefix} ${column}`, value]);
  const hasGivenNames = pupils.some(({ name, givenName }) => givenName !== null && givenName !== name);
  const rowOf = (pupil: ListedPupil): Cells => ({
    name: pupil.name,
    ...(hasGivenNames && { given_name: pupil.givenName ?? "" }),
    stars: countStars(pupil, "confirmed"),
    unconfirmed_stars: countStars(pupil, "waiting"),
    ...Object.fromEntries([
      ...tournaments.flatMap((tournament) => {
        const { number, settings } = tournament;
        return under(
          `${number} ${settings.title ?? `${settings.game} ${settings.mode}`}`,
          tournamentCells(t, tournament, pupil.id),
        );
      }),
      ...games.flatMap((game) => under(game, starCells(pupil, game))),
    ]),
  });
  const nobody: ListedPupil = { id: 0, name: "", givenName: null, token: "", hasLeft: false, stars: [] };
  return spreadsheetCsv([Object.keys(rowOf(nobody)), ...byName(t, pupils).map((pupil) => Object.values(rowOf(pupil)))]);
}
