import type { Hono } from "hono";
import type { Refusal } from "../../engine/all-refusals";
import type { Fields } from "../../engine/fields";
import { isSecret } from "../../engine/random";
import { scoresOf } from "../../engine/room/levels";
import type { Dare } from "../../engine/room/room";
import type { TournamentAction } from "../../engine/tournament/act";
import type { TournamentView } from "../../engine/tournament/view";
import { stubOf } from "../../objects/bindings";
import type { ObjectCall } from "../../objects/call";
import type { AppContext, AppEnv } from "./context";
import { readFields } from "./guards";
import { callOf, refuse } from "./respond";
import { tidyCode } from "./urls";

// What the routes of rooms and of tournaments share.

/** A POST for each action, at `/:id/ACTION`, with the fields that the table gives it. */
export function routeActions<Type extends string>(
  router: Hono<AppEnv>,
  actions: Record<Type, string[]>,
  perform: (c: AppContext, action: { type: Type; fields: Fields }) => Promise<Response>,
): void {
  for (const type of Object.keys(actions) as Type[]) {
    router.post(`/:id/${type}`, async (c) => perform(c, { type, fields: await readFields(c, actions[type]) }));
    // With scripts off, a refusal leaves this address in the history.
    router.get(`/:id/${type}`, (c) =>
      c.redirect(`/${c.req.path.split("/")[1]}/${encodeURIComponent(c.req.param("id") ?? "")}`, 303),
    );
  }
}

/** Passes a WebSocket upgrade on to an object. */
export async function openSocket(
  c: AppContext,
  stub: { fetch: (request: Request) => Promise<Response> },
  call: ObjectCall,
): Promise<Response> {
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") refuse(c, { refused: "not_a_socket" });
  // The visitor may yet join under a name, which a cleared one must not hide for as long as this socket lasts.
  call.visitor.name ??= undefined;
  const url = `https://object/?call=${encodeURIComponent(JSON.stringify(call))}`;
  const response = await stub.fetch(new Request(url, { headers: { Upgrade: "websocket" } }));
  if (!response.webSocket) refuse(c, await response.json<Refusal>());
  // The object's own response has frozen headers, which the middleware could not add to.
  return new Response(null, { status: 101, webSocket: response.webSocket });
}

/** Far more than a class plays in the 30 days that each is kept, and within what one request may call. */
const MAX_TOURNAMENTS_FOLLOWED = 150;

/** This tournament and each that its class has gone on to, latest first. */
export async function followClass(c: AppContext, first: TournamentView): Promise<TournamentView[]> {
  const views = [first];
  while (views[0].next && views.length < MAX_TOURNAMENTS_FOLLOWED) {
    const { view } = await stubOf(c.env.TOURNAMENTS, views[0].next).read(callOf(c));
    if (!view) break;
    views.unshift(view);
  }
  return views;
}

/** Does the same in each of the class's earlier and later tournaments, so that a place moves in all of them. */
export async function repeatInClass(
  c: AppContext,
  view: TournamentView,
  call: ObjectCall,
  action: TournamentAction,
): Promise<void> {
  for (const direction of ["previous", "next"] as const) {
    let code = view[direction];
    for (let count = 0; code && count < MAX_TOURNAMENTS_FOLLOWED; count++)
      code = (await stubOf(c.env.TOURNAMENTS, code).perform(call, action)).view?.[direction] ?? null;
  }
}

/** A shared result is read from its own room, so that it cannot be made up. Any other id gives none. */
export async function dareFrom(c: AppContext, { from = "", match }: Fields): Promise<{ dare?: Dare; answered?: Dare }> {
  const id = tidyCode(from);
  const view = isSecret(id) ? (await stubOf(c.env.ROOMS, id).read(callOf(c))).view : null;
  const score = view && scoresOf(view)[Number(match ?? 1) - 1];
  return score ? { dare: { name: view.seats[0].name, score }, answered: view.dare } : {};
}
