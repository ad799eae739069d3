import type { Fields } from "../fields";
import { makeSecret } from "../random";
import { isRefusal } from "../refusal";
import type { Booking } from "../room/booking";
import { DAY_MS, type ResultMessage } from "../room/room";
import type { Environment, Rules } from "../rules";
import { withAnnounced, withResult } from "../tournament/pairings";
import { advance, deadlinesOf, openTournament, withTimeChecked } from "../tournament/phases";
import type { Moment, TournamentSettings } from "../tournament/tournament";
import type { Acted, ActionContext } from "./acting";
import type { ClassRefusal, SchoolClass } from "./class";
import { memberOf, signedOutIn, withTournament } from "./class";
import { applyHostAction, type HostActionType } from "./hosting";
import { join, leave, ready } from "./joining";
import { withMarks } from "./marks";
import { claim, closeSeats, isOpenSeat, signOut } from "./places";
import { type Lookups, tournamentAt } from "./records";
import { bookingsAfter } from "./rooms";
import { handIn, saveWork } from "./work";

/** Half a year, which outlasts any holiday. */
export const CLASS_IDLE_LIMIT_MS = 185 * DAY_MS;

export interface ClassAction {
  type: "join" | "claim" | "sign-out" | "ready" | "leave" | "work" | "program" | HostActionType;
  fields: Fields;
}

/** `code` is that of the tournament which the action was sent to. */
type VisitorCommand = ClassAction & { visitor: string; lang: string; code: string };

export type ClassCommand =
  | VisitorCommand
  | { type: "result"; room: string; result: ResultMessage }
  | { type: "delivered"; room: string }
  | { type: "wake" };

export function openClass(
  code: string,
  settings: TournamentSettings,
  host: string,
  { now, random }: Environment,
): SchoolClass {
  return {
    code,
    host,
    hostToken: makeSecret(random),
    isLinkSaved: false,
    isLocked: false,
    members: [],
    nextMemberId: 1,
    removedNames: [],
    removedVisitors: [],
    movedVisitors: [],
    latest: openTournament({ code, number: 1, previous: null }, settings, [], { now, revision: 0 }),
    lastContests: {},
    revision: 0,
    touchedAt: now,
  };
}

export function classRules(lookups: Lookups): Rules<SchoolClass, ClassCommand, Booking, ClassRefusal> {
  return {
    act(stored, command, environment) {
      const { now } = environment;
      const moment: Moment = { ...environment, revision: stored.revision + 1, signedOut: signedOutIn(stored) };
      const before = withTournament(stored, withTimeChecked(stored.latest, now));
      const acted = applyCommand(before, command, moment, lookups);
      if (isRefusal(acted)) return acted;
      const { state: changed, records } = "records" in acted ? acted : { state: acted, records: [] };
      const isDue = command.type === "wake" && now >= (wakeTimeOf(stored) ?? Infinity);
      if (changed === before && !isDue) return { state: stored, messages: [], records };

      const advanced = advance(changed.latest, { ...moment, signedOut: signedOutIn(changed) });
      const hasEnded = advanced.phase === "over" && changed.latest.phase !== "over";
      const latest = hasEnded && advanced.kind === "contest" ? withMarks(advanced, lookups) : advanced;
      const state = { ...changed, latest, revision: moment.revision, touchedAt: now };
      return { state, messages: bookingsAfter(stored, state, lookups), records };
    },
    wakeTimeOf,
    expiryOf: ({ touchedAt }) => touchedAt + CLASS_IDLE_LIMIT_MS,
  };
}

function wakeTimeOf(schoolClass: SchoolClass): number | null {
  const seatTimes = schoolClass.members.map(({ reseatUntil }) => reseatUntil);
  const times = [...deadlinesOf(schoolClass.latest, signedOutIn(schoolClass)), ...seatTimes].filter(
    (time) => time !== null,
  );
  return times.length > 0 ? Math.min(...times) : null;
}

function applyCommand(schoolClass: SchoolClass, command: ClassCommand, moment: Moment, lookups: Lookups): Acted {
  const { latest } = schoolClass;
  if (command.type === "wake") return closeSeats(schoolClass, (member) => !isOpenSeat(member, moment.now));
  if ("fields" in command) {
    const tournament = tournamentAt(schoolClass, command.code, lookups);
    if (!tournament) return { refused: "no_such_tournament" };
    return applyAction(schoolClass, command, { ...command, tournament, moment, lookups });
  }
  if (latest.kind !== "games") return schoolClass;
  const { room } = command;
  return withTournament(
    schoolClass,
    command.type === "result" ? withResult(latest, room, command.result, moment) : withAnnounced(latest, room),
  );
}

function applyAction(schoolClass: SchoolClass, { type, visitor }: VisitorCommand, context: ActionContext): Acted {
  const { fields, tournament, moment, lookups } = context;
  const member = memberOf(schoolClass, visitor);
  const notAPlayer: ClassRefusal = { refused: "not_a_player" };
  switch (type) {
    case "join":
      return join(schoolClass, visitor, fields.name ?? "", moment, lookups);
    case "claim":
      return claim(schoolClass, visitor, fields.token ?? "", moment);
    case "sign-out":
      return member ? signOut(schoolClass, visitor) : notAPlayer;
    case "leave":
      return member ? leave(schoolClass, member) : notAPlayer;
    case "ready":
      if (!member) return notAPlayer;
      return tournament.phase === "over"
        ? { refused: "tournament_over" }
        : ready(schoolClass, member, moment, fields.after);
    case "work":
      return member ? saveWork(schoolClass, member, context) : notAPlayer;
    case "program":
      return member ? handIn(schoolClass, member, context) : notAPlayer;
    default:
      return visitor === schoolClass.host ? applyHostAction(schoolClass, type, context) : { refused: "not_the_host" };
  }
}
