import type { Hono } from "hono";
import type { Refusal } from "../../engine/all-refusals";
import type { Fields } from "../../engine/fields";
import { isSecret } from "../../engine/random";
import { scoresOf } from "../../engine/room/levels";
import type { Dare } from "../../engine/room/room";
import { stubOf } from "../../objects/bindings";
import { type ObjectCall, socketRequest } from "../../objects/call";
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

export function checkUpgrade(c: AppContext): void {
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") refuse(c, { refused: "not_a_socket" });
}

/** Passes a WebSocket upgrade on to an object. */
export async function openSocket(
  stub: { fetch: (request: Request) => Promise<Response> },
  call: ObjectCall,
): Promise<Response | Refusal> {
  // The visitor may yet join under a name, which a cleared one must not hide for as long as this socket lasts.
  const response = await stub.fetch(
    socketRequest({ ...call, visitor: { ...call.visitor, name: call.visitor.name ?? undefined } }),
  );
  // The object's own response has frozen headers, which the middleware could not add to.
  return response.webSocket
    ? new Response(null, { status: 101, webSocket: response.webSocket })
    : response.json<Refusal>();
}

/** A shared result is read from its own room, so that it cannot be made up. Any other id gives none. */
export async function dareFrom(c: AppContext, { from = "", match }: Fields): Promise<{ dare?: Dare; answered?: Dare }> {
  const id = tidyCode(from);
  const view = isSecret(id) ? (await stubOf(c.env.ROOMS, id).read(callOf(c))).view : null;
  const score = view && scoresOf(view)[Number(match ?? 1) - 1];
  return score ? { dare: { name: view.seats[0].name, score }, answered: view.dare } : {};
}
