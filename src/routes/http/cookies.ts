import { getCookie, setCookie } from "hono/cookie";
import { objectNameOf, parseCode } from "../../engine/class/codes";
import type { TournamentView } from "../../engine/class/view";
import { GAME_IDS } from "../../engine/games";
import { parseName } from "../../engine/names";
import { isSecret, makeSecret } from "../../engine/random";
import { isRefusal } from "../../engine/refusal";
import type { Visitor } from "../../engine/room/room";
import { defaultSettings, parseSettings, type Settings, settingsFields } from "../../engine/room/settings";
import { secureRandom } from "../../objects/secure-random";
import type { AppContext } from "./context";

// Cookies outlive releases, so their names and formats stay as they are. One that cannot be read counts as absent.

const VISITOR = "recess_visitor";
const NAME = "recess_name";
const TEST = "recess_test";
const LAST_CHOICE = "recess_last_";
const CLASSES = "recess_tournaments";
const PLAYING_IN = "recess_playing";
export const LANGUAGE = "recess_lang";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;
const LESSON_IN_SECONDS = 3 * 60 * 60;
/** The lobby makes a call for each. */
const CLASSES_KEPT = 20;

export function remember(c: AppContext, cookie: string, value: string, maxAge = YEAR_IN_SECONDS): void {
  const secure = c.get("origin").startsWith("https:");
  setCookie(c, cookie, value, { httpOnly: true, sameSite: "Lax", secure, maxAge });
}

export function chosenName(c: AppContext): Visitor["name"] {
  const cookie = c.get("newName") ?? getCookie(c, NAME);
  const name = cookie === undefined ? undefined : parseName(cookie);
  return isRefusal(name) ? undefined : name;
}

/** A cleared name is kept as a blank. Without the cookie, a seat would keep the name that it has. */
export function rememberName(c: AppContext, name: string | null): void {
  remember(c, NAME, name ?? " ");
  c.set("newName", name ?? " ");
}

export function rememberLanguage(c: AppContext, code: string): void {
  remember(c, LANGUAGE, code);
}

/** A newcomer gets a fresh id, which lasts only if it is remembered. */
export function visitorOf(c: AppContext): Visitor {
  const id = getCookie(c, VISITOR);
  return { id: isSecret(id) ? id : makeSecret(secureRandom), name: chosenName(c) };
}

export function rememberVisitor(c: AppContext, { id }: Visitor): void {
  remember(c, VISITOR, id);
}

/** The id is stored before a seat is taken, so that both requests of a double tap on Join carry the same one. */
export function rememberNewcomer(c: AppContext, visitor: Visitor): void {
  if (getCookie(c, VISITOR) !== visitor.id) rememberVisitor(c, visitor);
}

/** Gives a browser that has no cookie yet one to send back, which shows that it keeps them. */
export function testCookies(c: AppContext): void {
  if (!c.req.header("Cookie")) setCookie(c, TEST, "1", { httpOnly: true, sameSite: "Lax" });
}

/** Each game's options as they were last chosen, or its defaults. */
export function lastChoices(c: AppContext): Settings[] {
  return GAME_IDS.map((game) => {
    const fields = Object.fromEntries(new URLSearchParams(getCookie(c, LAST_CHOICE + game)));
    const remembered = parseSettings({ ...fields, game });
    return isRefusal(remembered) ? defaultSettings(game) : remembered;
  });
}

export function rememberChoice(c: AppContext, settings: Settings): void {
  remember(c, LAST_CHOICE + settings.game, new URLSearchParams(settingsFields(settings)).toString());
}

/** A code for each class that this browser has hosted or played in, the one last seen first. */
export function rememberedClasses(c: AppContext): string[] {
  return (getCookie(c, CLASSES) ?? "").split("_", CLASSES_KEPT).flatMap((code) => parseCode(code) ?? []);
}

export function rememberClasses(c: AppContext, codes: string[]): void {
  const value = [...new Set(codes.map(objectNameOf))].slice(0, CLASSES_KEPT).join("_");
  if (value !== (getCookie(c, CLASSES) ?? "")) remember(c, CLASSES, value);
}

/** The class in which a game may open for this visitor while they are on another page. */
export function playingIn(c: AppContext): string | undefined {
  return parseCode(getCookie(c, PLAYING_IN) ?? "") ?? undefined;
}

/** Notes a class that the visitor has just seen. */
export function rememberClass(c: AppContext, { latest, you, isHost }: TournamentView): void {
  const code = objectNameOf(latest.code);
  if (you || isHost) rememberClasses(c, [code, ...rememberedClasses(c)]);
  if (you && !you.hasLeft) remember(c, PLAYING_IN, code, LESSON_IN_SECONDS);
  else if (playingIn(c) === code) remember(c, PLAYING_IN, "", 0);
}
