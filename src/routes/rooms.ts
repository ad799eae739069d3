import { Hono } from "hono";
import type { Fields } from "../engine/fields";
import { isSecret, makeSecret } from "../engine/random";
import { isRefusal } from "../engine/refusal";
import type { Action } from "../engine/room/act";
import { parseSettings, SETTINGS_FIELDS } from "../engine/room/settings";
import type { RoomAnswer } from "../objects/room";
import { secureRandom } from "../objects/secure-random";
import type { Refusal } from "../views/refusal";
import { claimPage } from "../views/room/claim";
import { type Feedback, makeContext, type RoomContext, roomPath } from "../views/room/context";
import { renderRoom } from "../views/room/fragment";
import { type RoomJson, roomJson } from "../views/room/json";
import { roomPage } from "../views/room/page";
import { answer, callerOf, kindWanted, readerOf, refuse, type Success } from "./answer";
import { readFields } from "./body";
import type { AppContext, AppEnv } from "./context";
import { rememberChoice, rememberName, rememberNewcomer, rememberRoom, rememberVisitor, visitorOf } from "./cookies";
import { isTooFast } from "./guards";
import { showLobby } from "./lobby";

export const rooms = new Hono<AppEnv>();

const NO_SUCH_ROOM: RoomAnswer = { room: null, refusal: { refused: "no_such_room" } };

/** The fields of each action. */
const ACTIONS = {
  move: ["move", "turn", "typed"],
  again: ["turn"],
  resign: ["turn"],
  undo: ["turn"],
  stop: [],
  join: ["name"],
  claim: ["token"],
} satisfies Partial<Record<Action["type"], string[]>>;

rooms.post("/", async (c) => {
  const body = await readFields(c, SETTINGS_FIELDS);
  if (isRefusal(body)) return refuse(c, body);
  const settings = parseSettings(body.fields);
  if (isRefusal(settings)) return refuse(c, settings, (message) => showLobby(c, readerOf(c), { message }));
  if (await isTooFast(c, c.env.NEW_ROOM_LIMIT)) return refuse(c, { refused: "too_fast" });

  const id = makeSecret(secureRandom);
  const visitor = visitorOf(c);
  const opened = await c.env.ROOMS.getByName(id).create(id, settings, visitor);
  rememberVisitor(c, visitor);
  rememberRoom(c, id, settings);
  // The front page's one-tap forms choose nothing, so they leave the last choice alone.
  if (body.fields.opponent) rememberChoice(c, settings);
  c.header(kindWanted(c) === "fragment" ? "HX-Redirect" : "Location", roomPath(id));
  return answerWithRoom(c, opened, (context) => ({ ...showRoom(context), isCreated: true }));
});

rooms.get("/:id", async (c) => answerWithRoom(c, await look(c, c.req.param("id"))));

rooms.get("/:id/claim", async (c) => {
  const token = c.req.query("token") ?? "";
  return answerWithRoom(c, await look(c, c.req.param("id")), (context) => ({
    ...showRoom(context),
    page: () => claimPage(context, token),
  }));
});

for (const type of Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]) {
  rooms.post(`/:id/${type}`, (c) => perform(c, c.req.param("id"), type));
  // With scripts off, a refusal leaves this address in the history.
  if (type !== "claim")
    rooms.get(`/:id/${type}`, (c) => c.redirect(roomPath(encodeURIComponent(c.req.param("id"))), 303));
}

async function look(c: AppContext, id: string): Promise<RoomAnswer> {
  if (!isSecret(id)) return NO_SUCH_ROOM;
  const visitor = visitorOf(c);
  rememberNewcomer(c, visitor);
  return c.env.ROOMS.getByName(id).read(visitor, c.req.query("hint") !== undefined);
}

async function perform(c: AppContext, id: string, type: keyof typeof ACTIONS): Promise<Response> {
  const body = await readFields(c, ACTIONS[type]);
  if (!isSecret(id)) return answerWithRoom(c, NO_SUCH_ROOM);
  if (isRefusal(body)) return refuse(c, body);

  const caller = callerOf(c);
  const result = await c.env.ROOMS.getByName(id).perform(caller, { type, fields: body.fields });
  const takesSeat = type === "join" || type === "claim";
  const { room, refusal } = result;
  if (takesSeat && room && room.you !== null && !refusal) {
    rememberVisitor(c, caller.visitor);
    rememberRoom(c, id, room.settings);
    const name = room.seats[room.you].name;
    if (name !== null && (room.you === 1 || type === "claim")) rememberName(c, name);
  }
  return answerWithRoom(c, result, showRoom, body.fields);
}

function showRoom(context: RoomContext): Success<RoomJson> {
  return {
    json: () => roomJson(context),
    page: () => roomPage(context),
    fragment: () => renderRoom(context),
    location: context.path,
  };
}

function answerWithRoom(c: AppContext, { room, refusal }: RoomAnswer, show = showRoom, fields: Fields = {}): Response {
  if (!room) return refuse(c, refusal);
  const reader = readerOf(c);
  if (!refusal) return answer(c, reader, show(makeContext(reader, room)));
  return refuse(c, refusal, (message) => showRoom(makeContext(reader, room, feedbackOn(c, refusal, message, fields))));
}

function feedbackOn(c: AppContext, { refused }: Refusal, message: string, fields: Fields): Feedback {
  // A stale turn is usually a repeat of a move that worked, and the current board says all there is to say.
  if (refused === "stale_turn") return {};
  // A morph leaves what was typed in its box. A whole page has to put it back.
  const typed = fields.typed === undefined ? fields.name : fields.move;
  return { message, typed: kindWanted(c) === "page" ? typed : undefined };
}
