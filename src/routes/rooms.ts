import { Hono } from "hono";
import type { Fields } from "../engine/fields";
import { isSecret, makeSecret } from "../engine/random";
import { isRefusal } from "../engine/refusal";
import { isChallenge, parseSettings, SETTINGS_FIELDS } from "../engine/room/settings";
import { type Remote, stubOf } from "../objects/bindings";
import type { CallResult } from "../objects/live-object";
import type { RoomObject } from "../objects/room";
import { secureRandom } from "../objects/secure-random";
import { POLL_HEADER } from "../protocol/messages";
import { claimPage } from "../views/parts/claim";
import { type Feedback, type LiveRoom, makeContext, type RoomContext } from "../views/play/context";
import { roomPage } from "../views/room/page";
import type { AppContext, AppEnv } from "./http/context";
import { rememberChoice, rememberName, rememberNewcomer, rememberVisitor } from "./http/cookies";
import { checkRate, readFields } from "./http/guards";
import { rememberPlay } from "./http/history";
import { checkUpgrade, dareFrom, openSocket, routeActions } from "./http/live";
import { callOf, kindWanted, orRefuse, pageContextOf, refuse, respond, respondCreated } from "./http/respond";
import { refuseInRoom, showLobby, showRoom } from "./http/screens";
import { tidyCode } from "./http/urls";

export const rooms = new Hono<AppEnv>();

/** The fields of each action. */
const ACTIONS = {
  move: ["move", "turn", "typed"],
  again: ["turn", ...SETTINGS_FIELDS],
  resign: ["turn"],
  undo: ["turn"],
  stop: ["turn"],
  join: ["name", "cookies"],
  claim: ["token", "cookies"],
  "free-seat": ["keep"],
};

rooms.post("/", async (c) => {
  const fields = await readFields(c, [...SETTINGS_FIELDS, "once", "from", "match", "cookies"]);
  // "Play a friend" shares a form with Play, and names its opponent in the address.
  const asked = parseSettings({ ...fields, opponent: c.req.query("opponent") ?? fields.opponent });
  const settings = orRefuse(c, asked, (message) => showLobby(c, { message }));
  await checkRate(c, c.env.NEW_ROOM_LIMIT);

  const id = makeSecret(secureRandom);
  const call = callOf(c);
  const { dare } = isChallenge(settings) ? await dareFrom(c, fields) : {};
  const context = contextOf(c, await stubOf(c.env.ROOMS, id).create(call, id, settings, dare));
  rememberVisitor(c, call.visitor);
  rememberPlay(c, context);
  // The front page's forms choose nothing, so they leave the last choice alone.
  const chosen = parseSettings(fields);
  if (fields.opponent && !fields.once && !isRefusal(chosen)) rememberChoice(c, chosen);
  return respondCreated(c, showRoom(context));
});

rooms.get("/:id", async (c) => {
  const context = await readRoom(c);
  return respond(c, showRoom({ ...context, typedMove: c.req.query("typed") }));
});

rooms.get("/:id/claim", async (c) => {
  const token = tidyCode(c.req.query("token") ?? "");
  const context = await readRoom(c, token);
  const { t, room } = context;
  const whenSpent = { ...context, lastingMessage: room.you === null ? t.refusals.spent_token : t.claim.alreadyHere };
  return respond(c, {
    ...showRoom(context),
    page: () => (room.mayClaim ? claimPage(t, context.path, token, room.settings.game) : roomPage(whenSpent)),
  });
});

rooms.get("/:id/live", async (c) => {
  const room = roomOf(c);
  checkUpgrade(c);
  return orRefuse(c, await openSocket(room, callOf(c)));
});

routeActions(rooms, ACTIONS, async (c, action) => {
  const call = callOf(c);
  const { view: room, refusal } = await roomOf(c).perform(call, action);
  if (!room) refuse(c, refusal);
  const takesSeat = action.type === "join" || action.type === "claim";
  if (refusal) refuseInRoom(c, room, refusal, (message) => feedbackOn(c, message, takesSeat, action.fields));

  const context = makeContext(pageContextOf(c), room);
  if (takesSeat && room.you !== null) {
    rememberVisitor(c, call.visitor);
    const { name } = room.seats[room.you];
    if (name !== null && (action.type === "join" ? room.you === 1 : !call.visitor.name)) rememberName(c, name);
  }
  if (!room.tournament) rememberPlay(c, context);
  // With scripts off, the next page keeps the box for typing open.
  return respond(c, { ...showRoom(context), location: context.path + (action.fields.typed ? "?typed" : "") });
});

function roomOf(c: AppContext): Remote<RoomObject> {
  const id = tidyCode(c.req.param("id") ?? "");
  if (!isSecret(id)) refuse(c, { refused: /^[0-9a-f]{1,31}$/.test(id) ? "link_cut_short" : "no_such_room" });
  return stubOf(c.env.ROOMS, id);
}

function contextOf(c: AppContext, { view, refusal }: CallResult<LiveRoom>): RoomContext {
  return view ? makeContext(pageContextOf(c), view) : refuse(c, refusal);
}

async function readRoom(c: AppContext, token?: string): Promise<RoomContext> {
  const room = roomOf(c);
  const call = callOf(c);
  rememberNewcomer(c, call.visitor);
  const wishes = { wantsHint: c.req.query("hint") !== undefined, isPolling: c.req.header(POLL_HEADER) !== undefined };
  return contextOf(c, await room.read({ ...call, ...wishes, token }));
}

/** A morph leaves what was typed in its box. A whole page has to put it back. */
function feedbackOn(c: AppContext, message: string, takesSeat: boolean, { name, move, typed }: Fields): Feedback {
  if (kindWanted(c) !== "page") return { message };
  return takesSeat ? { lastingMessage: message, typedName: name } : { message, typedMove: typed && move };
}
