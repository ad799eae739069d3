import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

const RETRY_MS = 200;
const MAX_RETRIES = 150;

// The runtime closes a connection that is idle for 5 s, and a request sent into that close would be reset.
const agent = new Agent({ keepAlive: true, timeout: 1000 });

export interface HttpResponse {
  status: number;
  text: string;
  /** The time from sending the request to the last byte of the answer. */
  milliseconds: number;
}

export const AS_JSON = { Accept: "application/json" };
export const AS_HTMX = { "HX-Request": "true" };

/** A visitor with a cookie jar. It uses `node:http`, since `fetch` would cost more than the server under test. */
export class Client {
  private readonly jar = new Map<string, string>();

  constructor(readonly origin: string) {}

  get cookie(): string {
    return [...this.jar.values()].join("; ");
  }

  /** A GET, or with a body a form POST. */
  send(path: string, body?: string, headers: Record<string, string> = {}): Promise<HttpResponse> {
    const form = body === undefined ? {} : { "Content-Type": "application/x-www-form-urlencoded" };
    const options = {
      agent,
      method: body === undefined ? "GET" : "POST",
      headers: { Cookie: this.cookie, ...form, ...headers },
      timeout: 30_000,
    };
    return new Promise((resolve, reject) => {
      const start = performance.now();
      const outgoing = request(this.origin + path, options, (response) => {
        for (const line of response.headers["set-cookie"] ?? []) this.jar.set(line.split("=")[0], line.split(";")[0]);
        const chunks: Buffer[] = [];
        response.on("data", (chunk: Buffer) => chunks.push(chunk));
        response.on("error", reject);
        response.on("end", () => {
          const milliseconds = performance.now() - start;
          resolve({ status: response.statusCode ?? 0, text: Buffer.concat(chunks).toString(), milliseconds });
        });
      });
      outgoing.on("timeout", () => outgoing.destroy(new Error(`No answer from ${path}`)));
      outgoing.on("error", reject).end(body);
    });
  }

  /** Sends a request that has to succeed. */
  async expect(path: string, body?: string, headers?: Record<string, string>): Promise<HttpResponse> {
    const reply = await this.send(path, body, headers);
    if (reply.status >= 400) throw new Error(`${path} answered ${reply.status}: ${reply.text.slice(0, 200)}`);
    return reply;
  }

  async json<Shape>(path: string, body?: string): Promise<Shape> {
    return JSON.parse((await this.expect(path, body, AS_JSON)).text);
  }

  /** Repeats a request for JSON until the server is there to answer it. */
  async persist(path: string, body?: string): Promise<HttpResponse> {
    for (let retries = 0; ; retries++) {
      try {
        const reply = await this.send(path, body, AS_JSON);
        if (reply.status === 503) throw new Error(`${path}: ${reply.text}`);
        return reply;
      } catch (error) {
        if (retries === MAX_RETRIES) throw error;
        await sleep(RETRY_MS);
      }
    }
  }

  /** Opens a room, and returns its path. */
  async open(settings: string): Promise<string> {
    return `/rooms/${(await this.json<{ id: string }>("/rooms", settings)).id}`;
  }
}
