import type { Caller } from "../../objects/sockets";
import type { Refusal } from "../../views/parts/refusal";
import { callerOf, refuse } from "./answer";
import type { AppContext } from "./context";

/** Passes a WebSocket upgrade on to an object. */
export async function openSocket(
  c: AppContext,
  stub: () => { fetch: (request: Request) => Promise<Response> },
  extras: Partial<Caller> = {},
): Promise<Response> {
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") return refuse(c, { refused: "not_a_socket" });

  const caller = { ...callerOf(c), ...extras };
  // The visitor may yet join under a name, which a cleared one must not hide for as long as this socket lasts.
  caller.visitor.name ??= undefined;
  const url = `https://object/?caller=${encodeURIComponent(JSON.stringify(caller))}`;
  const response = await stub().fetch(new Request(url, { headers: { Upgrade: "websocket" } }));
  if (!response.webSocket) return refuse(c, await response.json<Refusal>());
  // The object's own response has frozen headers, which the middleware could not add to.
  return new Response(null, { status: 101, webSocket: response.webSocket });
}
