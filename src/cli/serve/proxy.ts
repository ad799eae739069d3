import { once } from "node:events";
import { createServer, type IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { createProxyServer } from "http-proxy-3";
import { UsageError } from "../command";

const IDLE_BROWSER_MS = 120_000;

export interface FrontDoor {
  port: number;
  leadTo: (runtime: URL) => void;
}

/**
 * Stands where Cloudflare would: it holds the port while the runtime restarts, and says who is calling.
 * The runtime alone would believe whatever a visitor put in those headers.
 */
export async function openFrontDoor(ip: string, port: number): Promise<FrontDoor> {
  // Each request has its own connection to the runtime, which closes one without warning when it is idle or has left a
  // body unread. Somebody else's move could be sent into that close. The browser's connection stays open.
  const proxy = createProxyServer();
  proxy.on("proxyRes", ({ headers }) => delete headers.connection);
  proxy.on("error", (_error, _request, response) => {
    if (response instanceof ServerResponse) answerUnavailable(response);
    else response.destroy();
  });

  let target: string | undefined;
  const server = createServer({ keepAliveTimeout: IDLE_BROWSER_MS }, (request, response) => {
    if (target) proxy.web(vouchFor(request), response, { target });
    else answerUnavailable(response);
  });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    if (target) proxy.ws(vouchFor(request), socket, head, { target });
    else socket.destroy();
  });

  await once(server.listen(port, ip), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    const advice = code === "EADDRINUSE" ? "It is in use; choose another with --port." : "Check --ip and --port.";
    throw new UsageError(`Cannot listen on ${ip}, port ${port} (${code}). ${advice}`);
  });
  return {
    port: (server.address() as AddressInfo).port,
    leadTo({ origin }) {
      target = origin;
    },
  };
}

function vouchFor(request: IncomingMessage): IncomingMessage {
  const { headers, socket } = request;
  // Miniflare takes orders from headers with this prefix.
  for (const name of Object.keys(headers)) if (name.startsWith("mf-")) delete headers[name];
  headers["cf-connecting-ip"] = socket.remoteAddress;
  return request;
}

function answerUnavailable(response: ServerResponse): void {
  const message = "Recess is starting. Please try again in a moment.";
  const wantsJson = response.req.headers.accept?.includes("application/json");
  if (response.headersSent) response.destroy();
  else
    response
      .writeHead(503, { "Content-Type": wantsJson ? "application/json" : "text/plain", "Retry-After": "2" })
      .end(wantsJson ? JSON.stringify({ error: { code: "unavailable", message } }) : message);
}
