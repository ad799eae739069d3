import type { Fields } from "../fields";
import { parseWholeNumber } from "../fields";
import { makeSecret } from "../random";
import { isRefusal } from "../refusal";
import { withContestResults } from "../tournament/contest";
import { finish, openTournament, pause, resume, start, whyNotWaiting } from "../tournament/phases";
import { parseChangedSettings } from "../tournament/settings";
import type { Tournament, TournamentBase, TournamentSettings } from "../tournament/tournament";
import { maxPlayersOf } from "../tournament/tournament";
import type { Acted, ActionContext } from "./acting";
import type { ClassRefusal, Member, SchoolClass } from "./class";
import { withMember, withTournament } from "./class";
import { laterCode } from "./codes";
import { remove, rename, withGivenNames } from "./joining";
import { closeSeats, RESEAT_MS } from "./places";
import { deleteWork, writeTournament } from "./records";
import { checkStars, enterPrograms } from "./work";

// What only the host may do.

export type HostActionType =
  | ("lock" | "unlock" | "remove" | "rename" | "reseat" | "close-seats" | "link-saved" | "renew-link" | "stars")
  | ("settings" | "start" | "pause" | "resume" | "finish" | "results" | "again");

export function applyHostAction(schoolClass: SchoolClass, type: HostActionType, context: ActionContext): Acted {
  const { fields, tournament, moment } = context;
  // An earlier tournament is over, so each of its own actions is refused or changes nothing.
  const changeTo = (changed: Tournament | ClassRefusal): Acted => {
    if (isRefusal(changed)) return changed;
    return changed === tournament ? schoolClass : withTournament(schoolClass, changed);
  };
  switch (type) {
    case "lock":
    case "unlock":
      return schoolClass.isLocked === (type === "lock") ? schoolClass : { ...schoolClass, isLocked: type === "lock" };
    case "remove": {
      const member = chosenMember(schoolClass, fields);
      return isRefusal(member) ? member : { state: remove(schoolClass, member), records: deleteWork(member.id) };
    }
    case "rename": {
      const member = chosenMember(schoolClass, fields);
      return isRefusal(member) ? member : rename(schoolClass, member, fields.name ?? "");
    }
    case "reseat": {
      const member = chosenMember(schoolClass, fields);
      return isRefusal(member) ? member : withMember(schoolClass, member.id, { reseatUntil: moment.now + RESEAT_MS });
    }
    case "close-seats":
      return closeSeats(schoolClass, () => true);
    case "link-saved":
      return { ...schoolClass, isLinkSaved: true };
    case "renew-link":
      return { ...schoolClass, hostToken: makeSecret(moment.random), isLinkSaved: false };
    case "stars":
      return checkStars(schoolClass, context);
    case "settings":
      return whyNotWaiting(tournament) ?? withNewTournament(schoolClass, tournament, tournament.settings, context);
    case "start": {
      const started = start(tournament, moment);
      return isRefusal(started) || started.kind === "games"
        ? changeTo(started)
        : enterPrograms(schoolClass, started, context);
    }
    case "pause":
      return changeTo(pause(tournament, moment));
    case "resume":
      return changeTo(resume(tournament, moment));
    case "finish":
      return changeTo(finish(tournament));
    case "results":
      return changeTo(withContestResults(tournament, fields));
    case "again":
      return goOn(schoolClass, context);
  }
}

export function chosenMember({ members }: SchoolClass, fields: Fields): Member | ClassRefusal {
  const id = parseWholeNumber(fields, "player", { min: 1, max: Number.MAX_SAFE_INTEGER, fallback: null });
  return isRefusal(id) ? id : (members.find((member) => member.id === id) ?? { refused: "no_such_player" });
}

/** The finished tournament becomes a record. Asked twice, the class goes on once. */
function goOn(before: SchoolClass, context: ActionContext): Acted {
  const { tournament } = context;
  const { code, number, kind, phase, settings, next } = tournament;
  if (phase !== "over") return { refused: "not_over" };
  if (next) return before;
  const place = { code: laterCode(code, number + 1), number: number + 1, previous: code };
  const lastContests = kind === "contest" ? { ...before.lastContests, [settings.game]: code } : before.lastContests;
  const state = withNewTournament({ ...before, lastContests }, place, { ...settings, task: null }, context);
  return isRefusal(state) ? state : { state, records: [writeTournament({ ...tournament, next: place.code })] };
}

/** Makes the latest tournament a waiting one, of everyone who has not left. */
function withNewTournament(
  schoolClass: SchoolClass,
  place: Pick<TournamentBase, "code" | "number" | "previous"> & Partial<TournamentBase>,
  inherited: TournamentSettings,
  { fields, lang, moment, lookups }: ActionContext,
): SchoolClass | ClassRefusal {
  const settings = parseChangedSettings(inherited, fields, lang);
  if (isRefusal(settings)) return settings;
  const ids = schoolClass.members.filter(({ hasLeft }) => !hasLeft).map(({ id }) => id);
  const max = maxPlayersOf(settings);
  if (ids.length > max) return { refused: "tournament_full", max };
  const latest = { ...openTournament(place, settings, ids, moment), openedAt: place.openedAt ?? moment.now };
  return withGivenNames({ ...schoolClass, latest }, moment.random, lookups);
}
