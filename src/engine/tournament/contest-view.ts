import type { Fault } from "../contest/fault";
import { matchesOf, type OwnMatch } from "../contest/ranking";
import type { SentResults } from "../contest/results";
import { conditionsOf } from "../contest/settings";
import type { StoredWork } from "../contest/work";
import type { Seat } from "../seats";
import type { ContestTournament, Player } from "./tournament";

// What only a contest adds to a tournament's view. The expert has an empty name here, since any other could be a player's.

/** What is stored of one pupil outside the tournament's row. Only they and the host may see any of it. */
export interface Desk {
  program: string | null;
  work: StoredWork;
}

/** How a pupil is getting on, with none of their code. */
export interface Progress extends Pick<StoredWork, "test" | "handIn" | "handInTest"> {
  hasDraft: boolean;
  stars: number;
  /** Whether what they handed in is their latest. */
  isLatest: boolean;
}

export function progressOf({ program, work: { draft, stars, test, handIn, handInTest } }: Desk): Progress {
  const handedIn = program === null ? { handIn: null, handInTest: null } : { handIn, handInTest };
  return {
    ...handedIn,
    test,
    hasDraft: draft !== null,
    stars: stars.length,
    isLatest: draft === null || draft === program,
  };
}

function nameIn({ players }: ContestTournament, id: string | undefined): string | undefined {
  return id === "expert" ? "" : players.find((player) => String(player.id) === id)?.name;
}

/** Why a player has no figure, once the results are in. */
export function faultOfPlayer(contest: ContestTournament, { id, mean }: Player): Fault | undefined {
  if (!contest.results || mean !== undefined) return undefined;
  const fault = contest.results.faults[id] ?? { kind: "noProgram" };
  return { ...fault, opponent: nameIn(contest, fault.opponent) };
}

export interface NamedMatch extends OwnMatch {
  sides: SentResults["played"][0]["sides"];
  seat: Seat;
  opening?: string;
}

export function namedMatchesOf(contest: ContestTournament, id: string): NamedMatch[] {
  const { rounds } = conditionsOf(contest.settings);
  return (contest.results?.played ?? []).flatMap(({ sides, wins, opening }) =>
    matchesOf(id, [{ sides, wins }], rounds).map((match): NamedMatch => {
      return {
        ...match,
        opponent: nameIn(contest, match.opponent) ?? "",
        sides,
        seat: sides[0] === id ? 0 : 1,
        opening,
      };
    }),
  );
}

/** What anyone may know of a finished contest. */
export interface ResultsView {
  /** Each program's match with the expert. */
  againstExpert: OwnMatch[];
  race: SentResults["race"];
}

export function viewResults(contest: ContestTournament): ResultsView | null {
  if (!contest.results) return null;
  const { race } = contest.results;
  const [first, second] = race?.sides.map((id) => nameIn(contest, id)) ?? [];
  return {
    againstExpert: namedMatchesOf(contest, "expert").map(({ opponent, wins, ties, losses }) => ({
      opponent,
      ties,
      wins: losses,
      losses: wins,
    })),
    race: race && first && second ? { ...race, sides: [first, second] } : null,
  };
}
