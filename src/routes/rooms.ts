import { Hono } from "hono";
import type { Fields } from "../engine/fields";
import { isSecret, makeSecret } from "../engine/random";
import { isRefusal, type Refusal } from "../engine/refusal";
import { parseSettings } from "../engine/settings";
import type { Action } from "../engine/sitting/act";
import type { Answer } from "../room/room";
import { secureRandom } from "../room/secure-random";
import { claimPage } from "../views/room/claim";
import { renderRoom } from "../views/room/fragment";
import { roomJson } from "../views/room/json";
import { roomPage } from "../views/room/page";
import { makeScene, type Remarks, roomPath, type Scene } from "../views/room/scene";
import { answer, callerOf, formWanted, readerOf, refuse, type Success, sendFragment } from "./answer";
import { readFields } from "./body";
import type { AppContext, AppEnv } from "./context";
import { rememberChoice, rememberName, rememberNewcomer, rememberRoom, rememberVisitor, visitorOf } from "./cookies";
import { isTooFast } from "./guards";
import { showLobby } from "./lobby";

export const rooms = new Hono<AppEnv>();

const NO_SUCH_ROOM: Answer = { room: null, refusal: { refused: "no_such_room" } };

/** The fields of each action. */
const ACTIONS = {
  move: ["move", "turn"],
  again: ["turn"],
  resign: ["turn"],
  undo: ["turn"],
  stop: [],
  join: ["name"],
  claim: ["token"],
} satisfies Partial<Record<Action["type"], (keyof Action)[]>>;

rooms.post("/", async (c) => {
  const body = await readFields(c, ["game", "variant", "opponent", "first", "best_of"]);
  if (isRefusal(body)) return refuse(c, body);
  const settings = parseSettings(body.fields);
  if (isRefusal(settings)) return refuse(c, settings, (message) => showLobby(c, readerOf(c), { message }));
  if (await isTooFast(c, c.env.NEW_ROOM_LIMIT)) return refuse(c, { refused: "too_fast" });

  const id = makeSecret(secureRandom);
  const visitor = visitorOf(c);
  const opened = await c.env.ROOMS.getByName(id).open(id, settings, visitor);
  rememberVisitor(c, visitor);
  rememberRoom(c, id, settings);
  // The front page's one-tap forms choose nothing, so they leave the last choice alone.
  if (body.fields.opponent) rememberChoice(c, settings);
  c.header(formWanted(c) === "fragment" ? "HX-Redirect" : "Location", roomPath(id));
  return answerWithRoom(c, opened, (scene) => ({ ...showRoom(scene), isCreated: true }));
});

rooms.get("/:id", async (c) => {
  const wantsHint = c.req.query("hint") !== undefined;
  return answerWithRoom(c, await look(c, c.req.param("id")), (scene) => showRoom({ ...scene, wantsHint }));
});

rooms.get("/:id/claim", async (c) => {
  const token = c.req.query("token") ?? "";
  return answerWithRoom(c, await look(c, c.req.param("id")), (scene) => ({
    ...showRoom(scene),
    page: () => claimPage(scene, token),
  }));
});

for (const type of Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]) {
  rooms.post(`/:id/${type}`, (c) => perform(c, c.req.param("id"), type));
  // With scripts off, a refusal leaves this address in the history.
  if (type !== "claim")
    rooms.get(`/:id/${type}`, (c) => c.redirect(roomPath(encodeURIComponent(c.req.param("id"))), 303));
}

async function look(c: AppContext, id: string): Promise<Answer> {
  if (!isSecret(id)) return NO_SUCH_ROOM;
  const visitor = visitorOf(c);
  rememberNewcomer(c, visitor);
  return c.env.ROOMS.getByName(id).look(visitor);
}

async function perform(c: AppContext, id: string, type: keyof typeof ACTIONS): Promise<Response> {
  const body = await readFields(c, ACTIONS[type]);
  if (!isSecret(id)) return answerWithRoom(c, NO_SUCH_ROOM);
  if (isRefusal(body)) return refuse(c, body);

  const stub = c.env.ROOMS.getByName(id);
  const caller = callerOf(c);
  const action = { ...body.fields, type };
  const takesSeat = type === "join" || type === "claim";
  const result = await (formWanted(c) === "fragment" && !takesSeat
    ? stub.actAndRender(caller, action)
    : stub.act(caller, action));
  if (typeof result === "string") return sendFragment(c, result);

  const { room, refusal } = result;
  if (takesSeat && room && room.you !== null && !refusal) {
    rememberVisitor(c, caller.visitor);
    rememberRoom(c, id, room.settings);
    const name = room.names[room.you];
    if (name !== null && (room.you === 1 || type === "claim")) rememberName(c, name);
  }
  return answerWithRoom(c, result, showRoom, body.fields);
}

function showRoom(scene: Scene): Success {
  return {
    json: () => roomJson(scene),
    page: () => roomPage(scene),
    fragment: () => renderRoom(scene),
    location: scene.path,
  };
}

function answerWithRoom(c: AppContext, { room, refusal }: Answer, show = showRoom, fields: Fields = {}): Response {
  if (!room) return refuse(c, refusal);
  const reader = readerOf(c);
  if (!refusal) return answer(c, reader, show(makeScene(reader, room)));
  return refuse(c, refusal, (message) => showRoom(makeScene(reader, room, remarksOn(c, refusal, message, fields))));
}

function remarksOn(c: AppContext, { refused }: Refusal, message: string, fields: Fields): Remarks {
  // A stale turn is usually a repeat of a move that worked, and the current board says all there is to say.
  if (refused === "stale_turn") return {};
  // A morph leaves what was typed in its box. A whole page has to put it back.
  const isMistyped = [
    "unreadable_cell",
    "out_of_range",
    "unreadable_throw",
    "ambiguous_throw",
    "name_too_long",
  ].includes(refused);
  return { message, typed: isMistyped && formWanted(c) === "page" ? (fields.move ?? fields.name) : undefined };
}
