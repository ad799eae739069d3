import { Hono } from "hono";
import { allOrRefusal, parseChoice } from "../engine/fields";
import { parseName } from "../engine/names";
import { isRefusal } from "../engine/refusal";
import { LANGUAGE_CODES } from "../i18n/messages";
import { stubOf } from "../objects/bindings";
import { aboutPage } from "../views/about/page";
import { challengePage } from "../views/challenge/page";
import { roomsToGoOn } from "../views/lobby/page";
import { ASSETS_VERSION } from "../views/parts/layout";
import { makeContext, type RoomContext } from "../views/play/context";
import { ownClasses } from "./http/codes";
import type { AppContext, AppEnv } from "./http/context";
import { logRouteError } from "./http/context";
import { rememberLanguage, rememberName, rememberNewcomer, testCookies, visitorOf } from "./http/cookies";
import { readFields } from "./http/guards";
import { historyOf } from "./http/history";
import { dareFrom } from "./http/live";
import { callOf, kindWanted, pageContextOf, refuse, respond, sendFragment, sendPage } from "./http/respond";
import { refuseInRoom, showLobby } from "./http/screens";
import { tidyCode } from "./http/urls";

export const lobby = new Hono<AppEnv>();

lobby.get("/lobby", async (c) => {
  // The front page's request may race with a tap on Play, and its cookie must not replace the one that holds the seat.
  if (kindWanted(c) === "fragment") testCookies(c);
  else rememberNewcomer(c, visitorOf(c));
  const [tournaments, withFriends] = await Promise.all([ownClasses(c), friendsRooms(c)]);
  return respond(c, showLobby(c, { tournaments }, withFriends));
});

/** A friend's moves set no cookie here, so each such room that the lobby shows is asked how it stands. */
async function friendsRooms(c: AppContext): Promise<RoomContext[]> {
  const shown = roomsToGoOn(historyOf(c).recent).filter(({ settings }) => settings.opponent === "friend");
  try {
    const rooms = await Promise.all(shown.map(({ id }) => stubOf(c.env.ROOMS, id).read(callOf(c))));
    return rooms.flatMap(({ view }) => (view ? makeContext(pageContextOf(c), view) : []));
  } catch (error) {
    logRouteError(c, error);
    return [];
  }
}

lobby.get("/challenge", async (c) => {
  testCookies(c);
  const { from = "", match = "1" } = c.req.query();
  const { dare, answered } = await dareFrom(c, { from, match });
  return sendPage(c, challengePage(pageContextOf(c).t, { from: tidyCode(from), match: Number(match) }, dare, answered));
});

lobby.get("/about", (c) => sendPage(c, aboutPage(pageContextOf(c).t)));

// An object may still be running the previous release, and its fragments must not make a current page reload.
lobby.get("/reload", (c) => {
  if (c.req.query("for") === ASSETS_VERSION) c.header("HX-Refresh", "true");
  return sendFragment(c, "");
});

// With scripts off, a refused form leaves its address in the history.
lobby.on("GET", ["/preferences", "/rooms", "/tournaments"], (c) => c.redirect("/lobby", 303));

lobby.post("/preferences", async (c) => {
  const before = pageContextOf(c);
  const fields = await readFields(c, ["name", "second", "lang", "back"]);
  const back = ownPath(fields.back, before.origin);
  const roomId = fields.name === undefined ? undefined : roomIdIn(back);
  const chosen = allOrRefusal({
    name: fields.name === undefined ? before.name : parseName(fields.name),
    second: parseName(fields.second),
    lang: parseChoice(fields, "lang", LANGUAGE_CODES, before.t.code),
  });
  const call = callOf(c);
  if (isRefusal(chosen)) {
    const typedName = fields.name;
    const room = roomId && (await stubOf(c.env.ROOMS, roomId).read(call)).view;
    if (room) refuseInRoom(c, room, chosen, (lastingMessage) => ({ lastingMessage, typedName }));
    refuse(c, chosen, (message) => showLobby(c, { message, typedName, back }));
  }

  if (fields.lang) rememberLanguage(c, chosen.lang);
  if (fields.name !== undefined) rememberName(c, chosen.name);
  // A new name reaches this room, and the friends in the others, at once.
  const renamed = { ...call, visitor: { ...call.visitor, name: chosen.name } };
  const withFriends =
    fields.name === undefined ? [] : historyOf(c).recent.filter(({ settings }) => settings.opponent === "friend");
  const roomIds = new Set([roomId ?? [], withFriends.map(({ id }) => id)].flat());
  await Promise.all(
    [...roomIds].map((id) =>
      stubOf(c.env.ROOMS, id)
        .perform(renamed, { type: "rename", fields })
        .catch((error) => logRouteError(c, error)),
    ),
  );
  c.set("language", chosen.lang);
  return respond(c, { ...showLobby(c), location: back });
});

function roomIdIn(path: string): string | undefined {
  return /^\/rooms\/([0-9a-f]{32})$/.exec(path)?.[1];
}

/** Only ever one of this site's own pages, so that the form cannot be used to send people elsewhere. */
function ownPath(back: string | undefined, origin: string): string {
  const url = URL.parse(back ?? "", origin);
  return url?.origin === origin &&
    /^\/(lab|program|analysis|rooms|challenge|tournaments|join|about|teach)(\/|$)/.test(url.pathname)
    ? url.pathname + url.search
    : "/lobby";
}
