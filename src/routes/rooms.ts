import { Hono } from "hono";
import type { Fields } from "../engine/fields";
import { isSecret, makeSecret } from "../engine/random";
import { isRefusal } from "../engine/refusal";
import type { Action } from "../engine/room/act";
import { parseSettings, SETTINGS_FIELDS } from "../engine/room/settings";
import { secureRandom } from "../objects/secure-random";
import { POLL_HEADER } from "../protocol/messages";
import type { Refusal } from "../views/parts/refusal";
import { claimPage } from "../views/room/claim";
import { type Feedback, makeContext, type RoomContext, roomPath } from "../views/room/context";
import { answer, callerOf, kindWanted, readerOf, refuse } from "./http/answer";
import { readFields } from "./http/body";
import type { AppContext, AppEnv } from "./http/context";
import { rememberChoice, rememberName, rememberNewcomer, rememberVisitor } from "./http/cookies";
import { isTooFast } from "./http/guards";
import { rememberPlay } from "./http/history";
import { openSocket } from "./http/live";
import { refuseInRoom, showRoom } from "./http/screens";
import { tidyCode } from "./links";
import { showLobby } from "./lobby";

export const rooms = new Hono<AppEnv>();

/** The fields of each action. */
const ACTIONS = {
  move: ["move", "turn", "typed"],
  again: ["turn", ...SETTINGS_FIELDS],
  resign: ["turn"],
  undo: ["turn"],
  stop: [],
  join: ["name", "cookies"],
  claim: ["token", "cookies"],
  "free-seat": [],
} satisfies Partial<Record<Action["type"], string[]>>;

rooms.post("/", async (c) => {
  const fields = await readFields(c, [...SETTINGS_FIELDS, "once", "cookies"]);
  if (fields instanceof Response) return fields;
  // "Play a friend" shares a form with Play, and names its opponent in the address.
  const settings = parseSettings({ ...fields, opponent: c.req.query("opponent") ?? fields.opponent });
  if (isRefusal(settings)) return refuse(c, settings, (message) => showLobby(c, readerOf(c), { message }));
  if (await isTooFast(c, c.env.NEW_ROOM_LIMIT)) return refuse(c, { refused: "too_fast" });

  const id = makeSecret(secureRandom);
  const caller = callerOf(c);
  const { room, refusal } = await c.env.ROOMS.getByName(id).create(caller, id, settings);
  if (!room) return refuse(c, refusal);
  const context = makeContext(readerOf(c), room);
  rememberVisitor(c, caller.visitor);
  rememberPlay(c, context);
  // The front page's forms choose nothing, so they leave the last choice alone.
  const chosen = parseSettings(fields);
  if (fields.opponent && !fields.once && !isRefusal(chosen)) rememberChoice(c, chosen);
  c.header(kindWanted(c) === "fragment" ? "HX-Redirect" : "Location", context.path);
  return answer(c, context.reader, { ...showRoom(context), isCreated: true });
});

rooms.get("/:id", (c) => look(c, showRoom));

rooms.get("/:id/claim", (c) =>
  look(c, (context) => ({
    ...showRoom(context),
    page: () => claimPage(context, tidyCode(c.req.query("token") ?? "")),
  })),
);

rooms.get("/:id/live", (c) => {
  const id = roomIdOf(c);
  return isRefusal(id) ? refuse(c, id) : openSocket(c, () => c.env.ROOMS.getByName(id));
});

for (const type of Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]) {
  rooms.post(`/:id/${type}`, (c) => perform(c, type));
  // With scripts off, a refusal leaves this address in the history.
  if (type !== "claim")
    rooms.get(`/:id/${type}`, (c) => c.redirect(roomPath(encodeURIComponent(c.req.param("id"))), 303));
}

function roomIdOf(c: AppContext): string | Refusal {
  const id = tidyCode(c.req.param("id") ?? "");
  if (/^[0-9a-f]{1,31}$/.test(id)) return { refused: "link_cut_short" };
  return isSecret(id) ? id : { refused: "no_such_room" };
}

async function look(c: AppContext, show: typeof showRoom): Promise<Response> {
  const id = roomIdOf(c);
  if (isRefusal(id)) return refuse(c, id);
  const caller = callerOf(c);
  rememberNewcomer(c, caller.visitor);
  const wishes = { wantsHint: c.req.query("hint") !== undefined, isPolling: c.req.header(POLL_HEADER) !== undefined };
  const { room, refusal } = await c.env.ROOMS.getByName(id).read(caller, wishes);
  if (!room) return refuse(c, refusal);
  const context: RoomContext = makeContext(readerOf(c), room);
  return answer(c, context.reader, show(context));
}

async function perform(c: AppContext, type: keyof typeof ACTIONS): Promise<Response> {
  const fields = await readFields(c, ACTIONS[type]);
  const id = roomIdOf(c);
  if (isRefusal(id)) return refuse(c, id);
  if (fields instanceof Response) return fields;

  const caller = callerOf(c);
  const { room, refusal } = await c.env.ROOMS.getByName(id).perform(caller, { type, fields });
  if (!room) return refuse(c, refusal);
  const takesSeat = type === "join" || type === "claim";
  if (refusal) return refuseInRoom(c, room, refusal, (message) => feedbackOn(c, message, takesSeat, fields));

  const context = makeContext(readerOf(c), room);
  if (takesSeat && room.you !== null) {
    rememberVisitor(c, caller.visitor);
    const { name } = room.seats[room.you];
    if (name !== null && (type === "join" ? room.you === 1 : !caller.visitor.name)) rememberName(c, name);
  }
  if (!room.tournament) rememberPlay(c, context);
  return answer(c, context.reader, showRoom(context));
}

/** A morph leaves what was typed in its box. A whole page has to put it back. */
function feedbackOn(c: AppContext, message: string, takesSeat: boolean, { name, move, typed }: Fields): Feedback {
  if (kindWanted(c) !== "page") return { message };
  return takesSeat ? { lastingMessage: message, typedName: name } : { message, typedMove: typed && move };
}
