import { Hono } from "hono";
import { isSecret } from "../engine/random";
import type { Refusal } from "../views/refusal";
import { callerOf, refuse } from "./answer";
import type { AppEnv } from "./context";

export const live = new Hono<AppEnv>();

live.get("/:id/live", async (c) => {
  const id = c.req.param("id");
  if (!isSecret(id)) return refuse(c, { refused: "no_such_room" });
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") return refuse(c, { refused: "not_a_socket" });

  const caller = callerOf(c);
  // The visitor may yet join under a name, which a cleared one must not hide for as long as this socket lasts.
  caller.visitor.name ??= undefined;
  const url = `https://room/?caller=${encodeURIComponent(JSON.stringify(caller))}`;
  const response = await c.env.ROOMS.getByName(id).fetch(new Request(url, { headers: { Upgrade: "websocket" } }));
  if (!response.webSocket) return refuse(c, await response.json<Refusal>());
  // The room's own response has frozen headers, which the middleware could not add to.
  return new Response(null, { status: 101, webSocket: response.webSocket });
});
