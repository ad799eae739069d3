import { env } from "cloudflare:workers";
import { vi } from "vitest";
import { app } from "../../src/routes/app";

export const ORIGIN = "https://recess.test";
export const AS_JSON = { Accept: "application/json" };
export const AS_HTMX = { "HX-Request": "true" };

let visitors = 0;

/** A browser or a script: a cookie jar, and an address of its own for the rate limits. */
export class Visitor {
  cookies = new Map();

  /** With `bindings`, the app runs with those in place of the real ones. */
  constructor({ headers = {}, bindings = null } = {}) {
    this.headers = { "CF-Connecting-IP": `2001:db8::${visitors++}`, ...headers };
    this.bindings = bindings;
  }

  async fetch(path, { headers, body, ...init } = {}) {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const length = typeof body === "string" ? { "Content-Length": String(new TextEncoder().encode(body).length) } : {};
    const request = new Request(ORIGIN + path, {
      redirect: "manual",
      headers: { ...this.headers, cookie, ...length, ...headers },
      body,
      ...init,
    });
    // The app is the Worker's whole export. The test pool's own wrapper round it gets slower with every request.
    const response = await app.fetch(request, { ...env, ...this.bindings });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line);
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return response;
  }

  /** A GET, or with fields a form POST. */
  async send(path, fields, headers) {
    const form = { "Content-Type": "application/x-www-form-urlencoded", ...headers };
    const response = await this.fetch(
      path,
      fields ? { method: "POST", body: String(new URLSearchParams(fields)), headers: form } : { headers },
    );
    return { status: response.status, headers: response.headers, text: await response.text() };
  }

  /** The answer's JSON. A refusal comes as `{ refusal: "409 stale_turn", message }`. */
  async json(path, fields) {
    const { status, text } = await this.send(path, fields, AS_JSON);
    const body = JSON.parse(text);
    return body.error ? { refusal: `${status} ${body.error.code}`, message: body.error.message } : body;
  }

  async html(path, fields) {
    return (await this.send(path, fields)).text;
  }

  /** Opens a room and returns its path. */
  async open(fields) {
    return `/rooms/${(await this.json("/rooms", fields)).id}`;
  }

  /** Plays each move in turn, and returns the last answer. */
  async play(room, ...moves) {
    let answer = null;
    for (const move of moves) answer = await this.json(`${room}/move`, { move });
    return answer;
  }

  async listen(room) {
    const { webSocket: socket } = await this.fetch(`${room}/live`, {
      headers: { Upgrade: "websocket", Origin: ORIGIN },
    });
    const listener = {
      socket,
      pushes: [],
      closeCode: null,
      /** Waits until the latest push matches, and returns it. */
      sees: (pattern) =>
        vi.waitUntil(() => listener.pushes.at(-1)?.match(pattern) && listener.pushes.at(-1), {
          interval: 2,
          timeout: 5000,
        }),
    };
    socket.addEventListener("message", ({ data }) => {
      listener.pushes.push(data);
    });
    socket.addEventListener("close", ({ code }) => {
      listener.closeCode = code;
    });
    socket.accept();
    await listener.sees(/data-revision/);
    return listener;
  }
}

export async function soloRoom(fields, options) {
  const player = new Visitor(options);
  return { player, room: await player.open(fields) };
}

export async function friendRoom(fields) {
  const { player: host, room } = await soloRoom({ opponent: "friend", ...fields });
  const guest = new Visitor();
  await guest.json(`${room}/join`, { name: "Ana" });
  return { host, guest, room };
}

/** The text of the element with this id, which must not contain another of its own kind. */
export function textOf(html, id) {
  const inner = new RegExp(`<(\\w+) id="${id}"[^>]*>(.*?)</\\1>`, "s").exec(html)?.[2];
  return inner?.replace(/<[^>]+>/g, "").trim();
}

export const statusOf = (html) => textOf(html, "status");

/** The levels that the lobby shows as beaten or held, as "rps-random beaten". */
export async function starsOf(visitor) {
  const stars = (await visitor.html("/lobby")).matchAll(/id="level-([\w-]+)"[^>]* class="(beaten|held)"/g);
  return Array.from(stars, ([, level, kind]) => `${level} ${kind}`);
}
