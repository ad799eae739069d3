import { type HandIn, latestThatRan, type Version, versionOf, type Work } from "../contest/versions";
import type { Contestant, ContestTournament, Marks } from "../tournament/tournament";
import { type Lookups, workOf } from "./records";

// What a pupil's work comes to in one contest.

/** The last one up to this contest, since a program carries over until its author hands in another. */
export function handInFor({ handIns }: Work, { number }: ContestTournament): HandIn | undefined {
  return handIns.findLast(({ contest }) => contest <= number);
}

/** The version that plays. */
export function programFor(work: Work, contest: ContestTournament): Version | undefined {
  return versionOf(work, handInFor(work, contest)?.version);
}

/** A version that the host may enter at the start. It overrules a pupil who has handed in a working program of their own. */
export interface Offer {
  version: Version;
  overrules: boolean;
}

/** The latest version that ran, if it is newer than the one that would play. A starter never replaces a program. */
export function offerFor(work: Work, contest: ContestTournament, { isStarter }: Lookups): Offer | undefined {
  const { game } = contest.settings;
  const program = programFor(work, contest);
  const version = latestThatRan(work);
  if (!version || (program && (version.at <= program.at || isStarter(game, version.source)))) return undefined;
  const isOwnChoice = handInFor(work, contest)?.contest === contest.number;
  const hasFailed = typeof program?.test === "object" && program.test !== null;
  return { version, overrules: isOwnChoice && !hasFailed && !isStarter(game, program?.source ?? "") };
}

/** The versions written since the contest was opened, newest first. A starter counts only once it has been tested. */
export function versionsFor(
  { versions }: Work,
  { openedAt, settings }: ContestTournament,
  { isStarter }: Lookups,
): Version[] {
  return versions.filter(
    ({ at, test, source }) => at >= openedAt && (test !== null || !isStarter(settings.game, source)),
  );
}

/** As things stand, and with nobody's code compared. */
export function marksOf(player: Contestant, work: Work, contest: ContestTournament, lookups: Lookups): Marks {
  const handIn = handInFor(work, contest);
  const program = programFor(work, contest);
  const isCarried = handIn?.contest !== contest.number;
  const written = versionsFor(work, contest, lookups);
  // Everyone's starter runs, so it counts only until a later Test fails.
  const hasRun =
    written.find(({ test }) => test)?.test === "ran" ||
    written.some(({ test, source }) => test === "ran" && !lookups.isStarter(contest.settings.game, source));
  const hasHandedIn = player.enteredByHost?.hadHandedIn ?? !isCarried;
  const unfinished = hasRun ? "ran" : written.length > 0 ? "stuck" : "none";
  const starsThat = (check: string): number => work.stars.filter((star) => star.check === check).length;
  return {
    work: hasHandedIn ? "handed_in" : unfinished,
    program: program
      ? {
          handedInAt: player.enteredByHost ? null : (handIn?.at ?? null),
          isCarried,
          isHostsChoice: player.enteredByHost !== undefined,
          isStarter: lookups.isStarter(contest.settings.game, program.source),
        }
      : null,
    stars: starsThat("confirmed"),
    unconfirmedStars: starsThat("waiting"),
    sameCodeAs: [],
  };
}

/** A docstring, any other string, or a comment or space outside one. Only the second is captured. */
const PYTHON_TEXT = /^[ \t]*(?:""".*?"""|'''.*?''')|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|#[^\n]*|\s/gms;

export const withoutCommentsAndSpacing = (source: string): string => source.replace(PYTHON_TEXT, "$1");

/** Fixes everyone's marks, as the contest ends. */
export function withMarks(contest: ContestTournament, lookups: Lookups): ContestTournament {
  const marked = contest.players.map((player) => {
    const work = workOf(lookups, player.id, contest.settings.game);
    const program = programFor(work, contest);
    return {
      player,
      marks: marksOf(player, work, contest, lookups),
      code: program && withoutCommentsAndSpacing(program.source),
    };
  });
  const players = marked.map(({ player, marks, code }): Contestant => {
    const alike = marked.filter((other) => code !== undefined && other.code === code && other.player !== player);
    return { ...player, marks: { ...marks, sameCodeAs: alike.map((other) => other.player.id) } };
  });
  return { ...contest, players };
}
