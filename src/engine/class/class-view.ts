import { isDropIn } from "../tournament/modes";
import type { Player, Tournament, TournamentBase } from "../tournament/tournament";
import { isEntered, playerIn } from "../tournament/tournament";
import type { ClassRefusal, Member, SchoolClass } from "./class";
import { memberOf, nameIn } from "./class";
import { getsGivenName, whyClosed } from "./joining";
import { isOpenSeat } from "./places";
import type { Lookups } from "./records";

// The part of a tournament's view that is the same for games and for a contest.

export interface Standing extends Pick<Player, "id" | "wins" | "draws" | "losses"> {
  name: string;
  rank: number;
  points: number;
}

/** The visitor's own place. A member who is not in this tournament has one too, with nothing scored. */
export interface Place extends Pick<Player, "state" | "room">, Pick<Member, "token" | "hasLeft"> {
  isEntered: boolean;
}

export interface ClassView<Row extends Standing>
  extends Pick<TournamentBase, "code" | "phase" | "previous" | "next">,
    Pick<SchoolClass, "revision" | "isLocked" | "isLinkSaved" | "lastContests"> {
  classCode: string;
  /** The code of the class's newest tournament, and the room where the visitor has a game in it. */
  latest: { code: string; room: string | null };
  isHost: boolean;
  hostToken: string | null;
  you: (Row & Place) | null;
  /** The name under which this browser has left, and can come back. */
  leftAs: string | null;
  /** This browser had a place, and it is now in another. */
  hasLostPlace: boolean;
  /** The host removed this browser's player. */
  wasRemoved: boolean;
  getsGivenName: boolean;
  /** Best first. For a viewer who is not looking at the standings, only the podium. */
  players: Row[];
  /** The names that a newcomer may take over. */
  openSeats: string[];
  /** Why a newcomer could not join. */
  closedBecause: ClassRefusal | null;
  isDropIn: boolean;
  isPaused: boolean;
  showsStandings: boolean;
  /** Whether a game may open at any moment, as far as can be told. */
  isActive: boolean;
}

/** One visitor, looking at one tournament of a class. */
export interface Viewer {
  schoolClass: SchoolClass;
  lookups: Lookups;
  visitor: string;
  now: number;
  wantsStandings?: boolean;
  /** Whose desk the host wants to see. */
  player?: number;
  /** A push leaves out what only a whole page shows. */
  isPush?: boolean;
}

export const PODIUM = 3;

/** After this long with no change, a lesson is taken to be over, and pages with no socket stop polling. */
const ACTIVE_MS = 60 * 60_000;

export function namesIn({ members }: SchoolClass, tournament: Tournament): Map<number | null, string> {
  return new Map(members.map((member) => [member.id, nameIn(tournament, member)]));
}

/** The visitor's member, unless they have left and have no part in this tournament. */
export function ownMember(schoolClass: SchoolClass, tournament: Tournament, visitor: string): Member | undefined {
  const member = memberOf(schoolClass, visitor);
  return member && (!member.hasLeft || isEntered(tournament, member.id)) ? member : undefined;
}

/** A player sees only their own card unless they ask for more, which keeps their pages small in a large field. */
export function seesStandings(
  tournament: Tournament,
  viewer: Pick<Viewer, "schoolClass" | "visitor" | "wantsStandings">,
): boolean {
  const { schoolClass, visitor, wantsStandings = false } = viewer;
  return wantsStandings || visitor === schoolClass.host || !ownMember(schoolClass, tournament, visitor);
}

export function emptyStanding(id: number, name: string): Standing {
  return { id, name, rank: 0, points: 0, wins: 0, draws: 0, losses: 0 };
}

/** `detail` adds to a row what costs a lookup, so it is asked only for the rows that are shown. */
export function viewClass<Base extends Standing, Row extends Standing>(
  tournament: Tournament,
  viewer: Viewer,
  standings: Base[],
  detail: (standing: Base | Standing) => Row,
): ClassView<Row> {
  const { schoolClass, visitor, now } = viewer;
  const { latest, members, revision, isLocked, isLinkSaved, lastContests } = schoolClass;
  const { code, phase, previous, next } = tournament;
  const member = memberOf(schoolClass, visitor);
  const own = ownMember(schoolClass, tournament, visitor);
  const isHost = visitor === schoolClass.host;
  const showsStandings = seesStandings(tournament, viewer);

  function placeOf(self: Member): Row & Place {
    const standing = standings.find(({ id }) => id === self.id);
    const { state = "resting", room = null, hasLeft = false } = playerIn(tournament, self.id) ?? {};
    return {
      ...detail(standing ?? emptyStanding(self.id, nameIn(tournament, self))),
      state,
      room,
      token: self.token,
      hasLeft: self.hasLeft || (hasLeft && phase !== "over"),
      isEntered: standing !== undefined,
    };
  }

  return {
    code,
    phase,
    previous,
    next,
    revision,
    isLocked,
    isLinkSaved,
    lastContests,
    isHost,
    showsStandings,
    classCode: schoolClass.code,
    latest: { code: latest.code, room: (own && !own.hasLeft && playerIn(latest, own.id)?.room) || null },
    hostToken: isHost ? schoolClass.hostToken : null,
    you: own ? placeOf(own) : null,
    leftAs: member && !own ? nameIn(tournament, member) : null,
    hasLostPlace: !member && schoolClass.movedVisitors.includes(visitor),
    wasRemoved: !member && schoolClass.removedVisitors.includes(visitor),
    getsGivenName: getsGivenName(schoolClass, visitor),
    players: (showsStandings ? standings : standings.slice(0, PODIUM)).map(detail),
    openSeats: members.filter((each) => isOpenSeat(each, now)).map((each) => nameIn(latest, each)),
    closedBecause: own ? null : whyClosed(schoolClass, viewer.lookups),
    isDropIn: isDropIn(tournament),
    isPaused: tournament.pausedAt !== null,
    isActive: now - schoolClass.touchedAt < ACTIVE_MS,
  };
}
