import { enter } from "../tournament/entering";
import type { Moment } from "../tournament/tournament";
import { playerIn, withPlayer } from "../tournament/tournament";
import type { ClassRefusal, Member, SchoolClass } from "./class";
import { memberOf, withLatest, withMember } from "./class";
import { makeToken, parseToken } from "./codes";

// A place belongs to a person. It is in at most one browser at a time, and a browser has at most one place.

/** How long the host's Change a device leaves a place open. */
export const RESEAT_MS = 5 * 60_000;

export const isOpenSeat = ({ reseatUntil }: Member, now: number): boolean => reseatUntil !== null && now < reseatUntil;

export function closeSeats(schoolClass: SchoolClass, isDue: (member: Member) => boolean): SchoolClass {
  const due = schoolClass.members.filter((member) => member.reseatUntil !== null && isDue(member));
  return due.reduce((each, { id }) => withMember(each, id, { reseatUntil: null }), schoolClass);
}

export function signOut(schoolClass: SchoolClass, visitor: string): SchoolClass {
  const member = memberOf(schoolClass, visitor);
  return member ? withMember(schoolClass, member.id, { visitor: null }) : schoolClass;
}

export function withMoveNoted(schoolClass: SchoolClass, from: string | null, to: string): SchoolClass {
  const movedVisitors = withLatest(schoolClass.movedVisitors, from).filter((visitor) => visitor !== to);
  return { ...schoolClass, movedVisitors };
}

/** Puts a member who had left back in the class, and in its latest tournament if that takes them. */
export function bringBack(schoolClass: SchoolClass, { id, hasLeft }: Member, moment: Moment): SchoolClass {
  const latest = enter(schoolClass.latest, id, moment);
  if (!hasLeft && latest === schoolClass.latest) return schoolClass;
  return { ...withMember(schoolClass, id, { hasLeft: false }), latest };
}

/** Whoever the visitor was until now is signed out. A game's room is named again once it knows the new browser. */
function movePlace(before: SchoolClass, member: Member, visitor: string, moment: Moment): SchoolClass {
  if (member.visitor === visitor) return bringBack(before, member, moment);
  const { latest } = before;
  const isInRoom = latest.kind === "games" && playerIn(latest, member.id)?.room;
  const vacated = withMoveNoted(signOut(before, visitor), member.visitor, visitor);
  const moved = withMember(vacated, member.id, { visitor, reseatUntil: null });
  return bringBack(
    isInRoom ? { ...moved, latest: withPlayer(latest, member.id, () => ({ room: null })) } : moved,
    member,
    moment,
  );
}

/** Anyone may have seen the old token by now, so it stops working. */
export function takeOpenSeat(before: SchoolClass, member: Member, visitor: string, moment: Moment): SchoolClass {
  const renewed = withMember(before, member.id, { token: makeToken(moment.random), reseatUntil: null });
  return movePlace(renewed, member, visitor, moment);
}

export function claim(
  schoolClass: SchoolClass,
  visitor: string,
  typed: string,
  moment: Moment,
): SchoolClass | ClassRefusal {
  const { host, hostToken, members } = schoolClass;
  const token = parseToken(typed);
  if (token === null) return { refused: "wrong_token" };
  if (token === parseToken(hostToken))
    return visitor === host
      ? schoolClass
      : { ...withMoveNoted(schoolClass, host, visitor), host: visitor, isLinkSaved: true };
  const member = members.find((each) => each.token.replaceAll("-", "") === token);
  return member ? movePlace(schoolClass, member, visitor, moment) : { refused: "wrong_token" };
}
