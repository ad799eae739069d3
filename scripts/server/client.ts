import { Agent, request } from "node:http";

const agent = new Agent({ keepAlive: true });

export interface Reply {
  status: number;
  text: string;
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
  send(path: string, body?: string, headers: Record<string, string> = {}): Promise<Reply> {
    const form = body === undefined ? {} : { "Content-Type": "application/x-www-form-urlencoded" };
    const options = {
      agent,
      method: body === undefined ? "GET" : "POST",
      headers: { Cookie: this.cookie, ...form, ...headers },
      timeout: 30_000,
    };
    return new Promise((resolve, reject) => {
      const outgoing = request(this.origin + path, options, (response) => {
        for (const line of response.headers["set-cookie"] ?? []) this.jar.set(line.split("=")[0], line.split(";")[0]);
        const chunks: Buffer[] = [];
        response.on("data", (chunk: Buffer) => chunks.push(chunk));
        response.on("error", reject);
        response.on("end", () => resolve({ status: response.statusCode ?? 0, text: Buffer.concat(chunks).toString() }));
      });
      outgoing.on("timeout", () => outgoing.destroy(new Error(`No answer from ${path}`)));
      outgoing.on("error", reject).end(body);
    });
  }

  /** The text of an answer that has to succeed. */
  async expect(path: string, body?: string, headers?: Record<string, string>): Promise<string> {
    const { status, text } = await this.send(path, body, headers);
    if (status >= 400) throw new Error(`${path} answered ${status}: ${text.slice(0, 200)}`);
    return text;
  }

  /** Opens a room, and returns its path. */
  async open(settings: string): Promise<string> {
    return `/rooms/${JSON.parse(await this.expect("/rooms", settings, AS_JSON)).id}`;
  }
}
