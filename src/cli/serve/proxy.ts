import { once } from "node:events";
import { readdirSync } from "node:fs";
import { Agent, type ClientRequest, createServer, type IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { createGzip } from "node:zlib";
import { createProxyServer } from "http-proxy-3";
import { packagePath, UsageError } from "../command";

const IDLE_BROWSER_MS = 120_000;

/** Well short of the 5 s after which the runtime closes an idle connection. */
const IDLE_RUNTIME_MS = 2000;

export type Targets = Record<"worker" | "files", URL>;

export interface LocalProxy {
  port: number;
  forwardTo: (targets: Targets) => void;
}

/**
 * Holds the port while the runtime restarts, and sets the header with the caller's address, as Cloudflare would.
 * The runtime alone would believe whatever a visitor put there.
 */
export async function startProxy(ip: string, port: number): Promise<LocalProxy> {
  const files = readdirSync(packagePath("public"), { recursive: true, encoding: "utf8" });
  const staticPaths = new Set([
    "/",
    ...files.filter((file) => /\.\w+$/.test(file)).map((file) => `/${file.replaceAll("\\", "/")}`),
  ]);
  const isStatic = ({ url = "" }: IncomingMessage): boolean => staticPaths.has(url.split("?")[0]);

  const agent = new Agent({ keepAlive: true, timeout: IDLE_RUNTIME_MS });
  const proxy = createProxyServer();
  proxy.on("proxyRes", (answer, request, response) => {
    if (isStatic(request)) sendCompressed(answer, request, response);
    // The runtime closes a connection without warning if it left the body unread, and the next request on it would be lost.
    const hasBody = "transfer-encoding" in request.headers || Number(request.headers["content-length"]) > 0;
    const wasRead = request.method === "POST" && [200, 201, 303].includes(answer.statusCode ?? 0);
    if (hasBody && !wasRead) (answer as IncomingMessage & { req: ClientRequest }).req.shouldKeepAlive = false;
    delete answer.headers.connection;
  });
  proxy.on("error", (_error, _request, response) => {
    if (response instanceof ServerResponse) answerUnavailable(response);
    else response.destroy();
  });

  let targets: Targets | undefined;
  const server = createServer({ keepAliveTimeout: IDLE_BROWSER_MS }, (request, response) => {
    const target = isStatic(request) ? targets?.files : targets?.worker;
    if (target)
      proxy.web(withCallerAddress(request), response, { target, agent, selfHandleResponse: isStatic(request) });
    else answerUnavailable(response);
  });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    if (targets) proxy.ws(withCallerAddress(request), socket, head, { target: targets.worker });
    else socket.destroy();
  });

  await once(server.listen(port, ip), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    const advice = code === "EADDRINUSE" ? "It is in use; choose another with --port." : "Check --ip and --port.";
    throw new UsageError(`Cannot listen on ${ip}, port ${port} (${code}). ${advice}`);
  });
  return {
    port: (server.address() as AddressInfo).port,
    forwardTo(restarted) {
      targets = restarted;
    },
  };
}

/** As Cloudflare does. Python is 13 MB without it, for each laptop on the room's one access point. */
function sendCompressed(answer: IncomingMessage, request: IncomingMessage, response: ServerResponse): void {
  const { connection: _, "content-length": length, ...headers } = answer.headers;
  const isCompressible = answer.statusCode === 200 && /text|javascript|wasm|svg/.test(headers["content-type"] ?? "");
  const compresses =
    isCompressible && !headers["content-encoding"] && /\bgzip\b/.test(request.headers["accept-encoding"] ?? "");
  response.writeHead(answer.statusCode ?? 502, {
    ...headers,
    vary: "Accept-Encoding",
    ...(compresses ? { "content-encoding": "gzip" } : length && { "content-length": length }),
  });
  pipeline([answer, ...(compresses ? [createGzip()] : []), response], () => {});
}

function withCallerAddress(request: IncomingMessage): IncomingMessage {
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
