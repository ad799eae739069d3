import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";

/** A bad network on loopback, in front of the test's server. Set its faults at any time. */
export async function startProxy(target) {
  const { hostname: host, port } = new URL(target);
  const tunnels = [];
  const proxy = { requests: 0, refusesSockets: false, isOffline: false, losesAnswers: false, stripsCookies: false };

  const server = createServer((incoming, outgoing) => {
    proxy.requests++;
    if (proxy.isOffline) return outgoing.destroy();
    const { method, url: path, headers } = incoming;
    const onward = request({ host, port, method, path, headers }, (answer) => {
      if (proxy.losesAnswers && method === "POST") return outgoing.writeHead(502).end();
      if (proxy.stripsCookies) delete answer.headers["set-cookie"];
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });

  server.on("upgrade", ({ url, headers }, near) => {
    proxy.requests++;
    near.on("error", () => {});
    if (proxy.refusesSockets || proxy.isOffline) return near.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const far = connect(Number(port), host).on("error", () => {});
    const lines = Object.entries(headers).map((header) => header.join(": "));
    far.write([`GET ${url} HTTP/1.1`, ...lines, "", ""].join("\r\n"));
    near.pipe(far).pipe(near);
    tunnels.push(near, far);
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(proxy, {
    url,
    through: (link) => link.replace(target, url),
    /** The open sockets go quiet, and neither end is told. */
    loseSignal: () => tunnels.map((tunnel) => tunnel.unpipe()),
    close() {
      for (const tunnel of tunnels) tunnel.destroy();
      server.close().closeAllConnections();
    },
  });
}
