import { Hono } from "hono";
import { allOrRefusal, parseChoice } from "../engine/fields";
import { parseName } from "../engine/names";
import { isSecret } from "../engine/random";
import { isRefusal } from "../engine/refusal";
import { LANGUAGE_CODES, messagesFor } from "../i18n/messages";
import { App, renderFragment } from "../views/layout";
import { type Lobby, type LobbyJson, lobbyJson, lobbyPage } from "../views/lobby";
import type { Reader } from "../views/reader";
import { answer, callerOf, kindWanted, readerOf, refuse, type Success } from "./answer";
import { readFields } from "./body";
import type { AppContext, AppEnv } from "./context";
import { lastChoices, recentRooms, rememberLanguage, rememberName, rememberNewcomer, visitorOf } from "./cookies";

export const lobby = new Hono<AppEnv>();

export function showLobby(c: AppContext, reader: Reader, feedback: Partial<Lobby> = {}): Success<LobbyJson> {
  const state = { choices: lastChoices(c), recent: recentRooms(c), ...feedback };
  return {
    json: () => lobbyJson(reader, state),
    page: () => lobbyPage(reader, state),
    fragment: () => renderFragment(<App reader={reader} page={lobbyPage(reader, state)} />),
  };
}

lobby.get("/lobby", (c) => {
  // The front page's request may race with a tap on Play, and its cookie must not replace the one that holds the seat.
  if (kindWanted(c) !== "fragment") rememberNewcomer(c, visitorOf(c));
  const reader = readerOf(c);
  return answer(c, reader, showLobby(c, reader));
});

// With scripts off, a refused form leaves its address in the history.
lobby.on("GET", ["/preferences", "/rooms"], (c) => c.redirect("/lobby", 303));

lobby.post("/preferences", async (c) => {
  const before = readerOf(c);
  const body = await readFields(c, ["name", "lang", "back"]);
  if (isRefusal(body)) return refuse(c, body);
  const { fields } = body;
  const back = ownPath(fields.back, before.origin);
  const chosen = allOrRefusal({
    name: fields.name === undefined ? before.name : parseName(fields.name),
    lang: parseChoice(fields, "lang", LANGUAGE_CODES, before.t.code),
  });
  if (isRefusal(chosen))
    return refuse(c, chosen, (message) => showLobby(c, before, { message, typedName: fields.name, back }));

  if (fields.lang) rememberLanguage(c, chosen.lang);
  if (fields.name !== undefined) rememberName(c, chosen.name);
  // A name changed from inside a room reaches the friend there at once.
  const roomId = /^\/rooms\/(\w+)$/.exec(back)?.[1];
  if (fields.name !== undefined && isSecret(roomId)) {
    const caller = callerOf(c);
    caller.visitor.name = chosen.name;
    await c.env.ROOMS.getByName(roomId).perform(caller, { type: "rename", fields: {} });
  }
  const reader = { ...before, name: chosen.name, t: messagesFor(chosen.lang) };
  return answer(c, reader, { ...showLobby(c, reader), location: back });
});

/** Only ever one of this site's own pages, so that the form cannot be used to send people elsewhere. */
function ownPath(back: string | undefined, origin: string): string {
  const url = URL.parse(back ?? "", origin);
  return url?.origin === origin && /^\/(lab|analysis|rooms)(\/|$)/.test(url.pathname)
    ? url.pathname + url.search
    : "/lobby";
}
