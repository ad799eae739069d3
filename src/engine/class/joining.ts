import { NO_WORK } from "../contest/versions";
import { GAME_IDS } from "../games";
import { isSameName, nameKey, parseName, tidyName } from "../names";
import { type Random, shuffle } from "../random";
import { isRefusal } from "../refusal";
import { askForGame, enter, whyNoEntry, withdraw } from "../tournament/entering";
import type { Moment } from "../tournament/tournament";
import { isEntered, MAX_PLAYERS, playerIn, withOnlyPlayers } from "../tournament/tournament";
import type { ClassRefusal, Member, SchoolClass } from "./class";
import { memberOf, withLatest, withMember, withTournament } from "./class";
import { makeToken, parseToken } from "./codes";
import { bringBack, claim, isOpenSeat, signOut, takeOpenSeat, withMoveNoted } from "./places";
import { type Lookups, workOf } from "./records";

/** A full class makes room by forgetting someone who joined, did nothing, and left. */
function withRoomMade(schoolClass: SchoolClass, lookups: Lookups): SchoolClass {
  const { members, latest } = schoolClass;
  if (members.length < MAX_PLAYERS) return schoolClass;
  const idle = members.find(({ id, hasLeft, joinedIn }) => {
    if (!hasLeft || joinedIn !== latest.number) return false;
    const { hasMoved, state } = playerIn(latest, id) ?? {};
    return !hasMoved && state !== "playing" && GAME_IDS.every((game) => workOf(lookups, id, game) === NO_WORK);
  });
  return idle ? without(schoolClass, idle) : schoolClass;
}

/** Why nobody new can join, if that is so. */
export function whyClosed(before: SchoolClass, lookups: Lookups): ClassRefusal | null {
  const { latest, members, isLocked } = withRoomMade(before, lookups);
  const noEntry = whyNoEntry(latest);
  if (noEntry && noEntry.refused !== "tournament_full") return noEntry;
  if (isLocked) return { refused: "locked" };
  return members.length >= MAX_PLAYERS ? { refused: "tournament_full", max: MAX_PLAYERS } : noEntry;
}

export function getsGivenName({ latest, removedVisitors }: SchoolClass, visitor: string): boolean {
  return latest.settings.names === "given" || removedVisitors.includes(visitor);
}

const namesOf = ({ name, givenName }: Member): string[] => (givenName === null ? [name] : [name, givenName]);

export function join(
  before: SchoolClass,
  visitor: string,
  typed: string,
  moment: Moment,
  lookups: Lookups,
): SchoolClass | ClassRefusal {
  // A token that was typed as a name must never reach the projector.
  if (parseToken(typed)) return claim(before, visitor, typed, moment);
  const isCalled = (member: Member): boolean => namesOf(member).some((name) => isSameName(name, tidyName(typed) ?? ""));
  const reseated = before.members.find((member) => isOpenSeat(member, moment.now) && isCalled(member));
  if (reseated && !before.removedVisitors.includes(visitor)) return takeOpenSeat(before, reseated, visitor, moment);

  // After someone has left a shared browser, another name is another person.
  const held = memberOf(before, visitor);
  if (held && !held.hasLeft) return bringBack(before, held, moment);
  if (
    held &&
    (isCalled(held) || (tidyName(typed) === null && !getsGivenName(before, visitor)) || isPlayingOn(before, held))
  )
    return ready(bringBack(before, held, moment), held, moment);

  const name = whyClosed(before, lookups) ?? nameFor(before, visitor, typed, moment.random, lookups);
  if (isRefusal(name)) return name;
  const schoolClass = withMoveNoted(signOut(withRoomMade(before, lookups), visitor), null, visitor);
  const { members, latest, nextMemberId: id } = schoolClass;
  const member: Member = {
    id,
    name,
    givenName: getsGivenName(before, visitor) ? name : null,
    token: makeToken(moment.random),
    visitor,
    hasLeft: false,
    reseatUntil: null,
    joinedIn: latest.number,
  };
  return { ...schoolClass, members: [...members, member], nextMemberId: id + 1, latest: enter(latest, id, moment) };
}

const isPlayingOn = ({ latest }: SchoolClass, { id }: Member): boolean =>
  latest.phase !== "over" && isEntered(latest, id);

/** The friendly names that nobody goes by, in a random order. */
function freeNames({ members, latest }: SchoolClass, random: Random, { givenNames }: Lookups): string[] {
  const taken = new Set(members.map(({ name, givenName }) => nameKey(givenName ?? name)));
  return shuffle(givenNames(latest.settings.lang), random).filter((name) => !taken.has(nameKey(name)));
}

/** Where the latest tournament gives names, gives one to each member who has none yet. */
export function withGivenNames(schoolClass: SchoolClass, random: Random, lookups: Lookups): SchoolClass {
  if (schoolClass.latest.settings.names !== "given") return schoolClass;
  const free = freeNames(schoolClass, random, lookups);
  const members = schoolClass.members.map((member) => ({
    ...member,
    givenName: member.givenName ?? free.pop() ?? null,
  }));
  return { ...schoolClass, members };
}

function nameFor(
  schoolClass: SchoolClass,
  visitor: string,
  typed: string,
  random: Random,
  lookups: Lookups,
): string | ClassRefusal {
  if (getsGivenName(schoolClass, visitor)) return freeNames(schoolClass, random, lookups)[0];
  return parseFreeName(schoolClass, typed);
}

function parseFreeName(schoolClass: SchoolClass, typed: string): string | ClassRefusal {
  const name = parseName(typed) ?? { refused: "name_needed" };
  if (isRefusal(name)) return name;
  const taken = [...schoolClass.members.flatMap(namesOf).map(nameKey), ...schoolClass.removedNames];
  return taken.includes(nameKey(name)) ? { refused: "name_taken" } : name;
}

/** Where the latest tournament gives names, the pupil goes on under their given one. */
export function rename(schoolClass: SchoolClass, member: Member, typed: string): SchoolClass | ClassRefusal {
  const name = parseFreeName(without(schoolClass, member), typed);
  return isRefusal(name) ? name : withMember(schoolClass, member.id, { name });
}

/** Asks for a game. A member who had left the arena is back in it. */
export function ready(before: SchoolClass, { id, hasLeft }: Member, moment: Moment, after?: string): SchoolClass {
  const schoolClass = withTournament(before, askForGame(before.latest, id, moment, after));
  return hasLeft && schoolClass !== before ? withMember(schoolClass, id, { hasLeft: false }) : schoolClass;
}

export function leave(schoolClass: SchoolClass, { id, hasLeft }: Member): SchoolClass {
  if (hasLeft) return schoolClass;
  return { ...withMember(schoolClass, id, { hasLeft: true }), latest: withdraw(schoolClass.latest, id) };
}

/** Their opponents keep what they won. Their browser may join again, under a given name. */
export function remove(before: SchoolClass, member: Member): SchoolClass {
  return {
    ...without(before, member),
    removedNames: namesOf(member).map(nameKey).reduce(withLatest, before.removedNames),
    removedVisitors: withLatest(before.removedVisitors, member.visitor),
  };
}

function without(schoolClass: SchoolClass, member: Member): SchoolClass {
  return {
    ...schoolClass,
    members: schoolClass.members.filter((other) => other !== member),
    latest: withOnlyPlayers(schoolClass.latest, (id) => id !== member.id),
  };
}
