import type { Fault } from "../contest/fault";
import type { Proof } from "../contest/proof";
import { matchesOf, type OwnMatch } from "../contest/ranking";
import type { SentResults } from "../contest/results";
import { conditionsOf } from "../contest/settings";
import type { TestResult } from "../contest/test-result";
import type { Version, Work } from "../contest/versions";
import type { Pair, Seat } from "../seats";
import { type Contestant, type ContestTournament, isEntered, type Marks, pointsOf } from "../tournament/tournament";
import { memberOf } from "./class";
import { type ClassView, emptyStanding, namesIn, type Standing, type Viewer, viewClass } from "./class-view";
import { marksOf, offerFor, programFor, versionsFor } from "./marks";
import { type Lookups, tournamentAt, workOf } from "./records";

// The expert has an empty name here, since any other could be a player's. A removed player has a null one.

type Names = Map<number | null, string>;

export interface ContestStanding extends Standing {
  mean?: number;
  proof?: Proof;
  hasProgram: boolean;
  /** Their program was handed in for an earlier contest. */
  isCarried: boolean;
  /** A fault's details can quote the program, so only its author and the host get them. */
  fault?: Fault | "hidden";
  /** Only for the pupil and the host. */
  progress?: Progress;
}

/** How a pupil is getting on, with none of their code. */
export interface Progress extends Omit<Marks, "sameCodeAs"> {
  /** How their latest Test ended, and that of the program that plays. */
  test: TestResult | null;
  programTest: TestResult | null;
  /** They have work that is newer than the program that plays. */
  isBehind: boolean;
  /** The field of `start` that would enter a later version of theirs. */
  offer?: "latest" | "overrule";
  /** Only the host is told. */
  sameCodeAs: string[];
}

export interface NamedMatch extends Omit<OwnMatch, "opponent"> {
  opponent: string | null;
  /** The match as it is stored, for playing it again. */
  stored: SentResults["played"][0];
  seat: Seat;
}

/** One pupil's part in one contest, which only they and the host may see. */
export interface Desk extends Pick<ContestTournament, "code" | "settings" | "phase"> {
  standing: ContestStanding;
  program: Version | null;
  matches: NamedMatch[];
}

export interface ContestView extends ClassView<ContestStanding>, Pick<ContestTournament, "kind" | "settings"> {
  /** Null also where first place is shared. */
  champion: number | null;
  /** Whether the contest is over, and the visitor is neither in the class nor its host. */
  isPrivate: boolean;
  results: {
    /** Each program's match with the expert. */
    againstExpert: OwnMatch[];
    race: { names: Pair<string>; record: string } | null;
  } | null;
  /** The visitor's own, or those of the player whom the host has asked for. */
  desk: Desk | null;
  work: Work | null;
  /** The visitor's part in this contest if it is over, or else in the last one. */
  lastResult: Desk | null;
  now: number;
}

function nameOfSide(names: Names, side: string | undefined): string | undefined {
  return side === "expert" ? "" : names.get(Number(side));
}

/** Best first. Equal results share a rank, and the ranks close up after a removal. */
export function contestStandings(contest: ContestTournament, names: Names): Standing[] {
  const rankOf = ({ score }: Contestant): number => score?.rank ?? Infinity;
  const standings = contest.players.map((player) => {
    const { wins = 0, draws = 0, losses = 0 } = player.score ?? {};
    const rank = 1 + contest.players.filter((other) => rankOf(other) < rankOf(player)).length;
    return {
      ...emptyStanding(player.id, names.get(player.id) ?? ""),
      rank,
      wins,
      draws,
      losses,
      points: pointsOf({ wins, draws }),
    };
  });
  return standings.sort((a, b) => a.rank - b.rank);
}

/** Everything about one pupil's standing, as the host may know it. */
export function detailOf(
  standing: Standing,
  contest: ContestTournament,
  names: Names,
  lookups: Lookups,
): ContestStanding {
  const { id } = standing;
  const player = contest.players.find((each) => each.id === id) ?? { id };
  const work = workOf(lookups, id, contest.settings.game);
  const marks = player.marks ?? marksOf(player, work, contest, lookups);
  const program = programFor(work, contest);
  const offer = offerFor(work, contest, lookups);
  const [newest] = versionsFor(work, contest, lookups);
  return {
    ...standing,
    mean: player.score?.mean,
    proof: contest.results?.proofs?.[id],
    hasProgram: marks.program !== null,
    isCarried: marks.program?.isCarried ?? false,
    fault: faultOf(player, contest, names),
    progress: {
      ...marks,
      test: work.versions.find(({ test }) => test)?.test ?? null,
      programTest: program?.test ?? null,
      isBehind: (newest !== undefined && newest !== program) || offer !== undefined,
      offer: offer && (offer.overrules ? "overrule" : "latest"),
      sameCodeAs: marks.sameCodeAs.flatMap((other) => names.get(other) ?? []),
    },
  };
}

/** Why a player has no figure, once the contest is over. A program that played has no fault. */
function faultOf({ id, score, marks }: Contestant, { results }: ContestTournament, names: Names): Fault | undefined {
  if (!marks || score) return undefined;
  if (!marks.program) return { kind: "noProgram" };
  const fault = results?.faults[id];
  return fault && { ...fault, opponent: nameOfSide(names, fault.opponent) };
}

function namedMatchesOf({ settings, results }: ContestTournament, side: string, names: Names): NamedMatch[] {
  const { rounds } = conditionsOf(settings);
  return (results?.played ?? []).flatMap((stored) =>
    matchesOf(side, [stored], rounds).map(
      (match): NamedMatch => ({
        ...match,
        opponent: nameOfSide(names, match.opponent) ?? null,
        stored,
        seat: stored.sides[0] === side ? 0 : 1,
      }),
    ),
  );
}

function resultsOf(contest: ContestTournament, names: Names): ContestView["results"] {
  if (!contest.results) return null;
  const { race } = contest.results;
  const [first, second] = race?.sides.map((side) => nameOfSide(names, side)) ?? [];
  return {
    againstExpert: namedMatchesOf(contest, "expert", names).flatMap(({ opponent, wins, ties, losses }) =>
      opponent === null ? [] : { opponent, ties, wins: losses, losses: wins },
    ),
    race: race && first && second ? { names: [first, second], record: race.record } : null,
  };
}

/** What this visitor may know of a standing. */
function standingFor(viewer: Viewer, standing: Standing, contest: ContestTournament, names: Names): ContestStanding {
  const { schoolClass, visitor, lookups } = viewer;
  const detail = detailOf(standing, contest, names, lookups);
  const { fault, progress } = detail;
  if (visitor === schoolClass.host) return detail;
  if (memberOf(schoolClass, visitor)?.id === standing.id)
    return { ...detail, progress: progress && { ...progress, sameCodeAs: [] } };
  return { ...detail, progress: undefined, fault: fault && (detail.hasProgram ? "hidden" : fault) };
}

function deskOf(viewer: Viewer, id: number, contest: ContestTournament): Desk {
  const { code, settings, phase } = contest;
  const names = namesIn(viewer.schoolClass, contest);
  const standing =
    contestStandings(contest, names).find((each) => each.id === id) ?? emptyStanding(id, names.get(id) ?? "");
  return {
    code,
    settings,
    phase,
    standing: standingFor(viewer, standing, contest, names),
    program: programFor(workOf(viewer.lookups, id, settings.game), contest) ?? null,
    matches: namedMatchesOf(contest, String(id), names),
  };
}

/** The last contest at this game comes before one at another game that has only just ended. */
function lastResultOf(viewer: Viewer, id: number, contest: ContestTournament): Desk | null {
  const { schoolClass, lookups } = viewer;
  const code =
    contest.phase === "over" ? contest.code : (schoolClass.lastContests[contest.settings.game] ?? contest.previous);
  const last = code === null ? undefined : tournamentAt(schoolClass, code, lookups);
  return last?.kind === "contest" && isEntered(last, id) ? deskOf(viewer, id, last) : null;
}

export function viewContest(contest: ContestTournament, viewer: Viewer): ContestView {
  const { schoolClass, visitor, lookups, player, now } = viewer;
  const names = namesIn(schoolClass, contest);
  const own = memberOf(schoolClass, visitor)?.id;
  const isHost = visitor === schoolClass.host;
  const isPrivate = contest.phase === "over" && !isHost && own === undefined;
  const standings = isPrivate ? [] : contestStandings(contest, names);
  const winners = standings.filter(
    ({ rank, id }) => rank === 1 && contest.players.some((each) => each.id === id && each.score),
  );
  const shown = isHost && player !== undefined ? schoolClass.members.find(({ id }) => id === player)?.id : own;
  return {
    ...viewClass(contest, viewer, standings, (standing) => standingFor(viewer, standing, contest, names)),
    kind: contest.kind,
    settings: contest.settings,
    champion: winners.length === 1 ? winners[0].id : null,
    isPrivate,
    results: isPrivate ? null : resultsOf(contest, names),
    desk: shown === undefined ? null : deskOf(viewer, shown, contest),
    work: shown === undefined ? null : workOf(lookups, shown, contest.settings.game),
    lastResult: own === undefined || viewer.isPush ? null : lastResultOf(viewer, own, contest),
    now,
  };
}
