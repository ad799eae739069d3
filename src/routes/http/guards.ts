import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import type { Refusal } from "../../engine/all-refusals";
import type { Fields } from "../../engine/fields";
import type { AppContext, AppEnv } from "./context";
import { testCookies } from "./cookies";
import { refuse } from "./respond";
import { isOwnOrigin } from "./urls";

const MAX_BODY_BYTES = 4096;

/** In a form, each character of a program or a task can take twelve bytes. A contest's results are as large. */
const MAX_CONTEST_BODY_BYTES = 512 * 1024;
const MAX_SETTINGS_BODY_BYTES = 16 * 1024;

/** Refuses forged and oversized requests before anything reads them. */
export const guard: MiddlewareHandler<AppEnv> = async (c, next) => {
  const isSafe = (c.req.method === "GET" || c.req.method === "HEAD") && !c.req.header("Upgrade");
  const refusal = isSafe ? null : (checkOrigin(c) ?? checkLength(c));
  return refusal ? refuse(c, refusal) : next();
};

/** Hono's `csrf()` would pass socket upgrades, and refuse `curl`, which sends neither of these headers. */
function checkOrigin(c: AppContext): Refusal | null {
  const origin = c.req.header("Origin");
  const site = c.req.header("Sec-Fetch-Site") ?? "none";
  const isOurs = origin === undefined ? site === "none" || site === "same-origin" : isOwnOrigin(c, origin);
  return isOurs ? null : { refused: "foreign_origin" };
}

/** Goes by the header alone: under `wrangler dev`, a partly read body breaks the next request. */
function checkLength(c: AppContext): Refusal | null {
  const length = c.req.header("Content-Length");
  if (length === undefined) return c.req.raw.body === null ? null : { refused: "length_required" };
  const max = maxBodyBytesAt(c.req.path);
  return Number(length) > max ? { refused: "too_large", max } : null;
}

function maxBodyBytesAt(path: string): number {
  if (/^\/tournaments\/[^/]+\/(program|results|work|stars)$/.test(path)) return MAX_CONTEST_BODY_BYTES;
  return /^\/tournaments(\/[^/]+\/(again|settings))?$/.test(path) ? MAX_SETTINGS_BODY_BYTES : MAX_BODY_BYTES;
}

/**
 * Our own forms take a seat only for a browser that has shown that it keeps cookies. One that has had no chance yet
 * is given a cookie, and redirected to repeat its request. Scripts do not send the field, and may start with an empty jar.
 */
export function checkCookies(c: AppContext): void {
  if (c.req.header("Cookie")) return;
  const url = new URL(c.req.url);
  if (url.searchParams.has("retry")) refuse(c, { refused: "cookies_needed" });
  testCookies(c);
  url.searchParams.set("retry", "1");
  throw new HTTPException(307, { res: c.redirect(url.pathname + url.search, 307) });
}

export function addressOf(c: AppContext): string {
  return c.req.header("CF-Connecting-IP") ?? "unknown";
}

export async function checkRate(c: AppContext, limit: RateLimit): Promise<void> {
  if (!(await limit.limit({ key: addressOf(c) })).success) refuse(c, { refused: "too_fast" });
}

/** The named fields of a form or a JSON object, as text. */
export async function readFields(c: AppContext, names: readonly string[]): Promise<Fields> {
  const body = await readBody(c).catch(() => null);
  if (body === null) refuse(c, { refused: "unreadable_body" });
  const fields: Fields = {};
  for (const field of names) {
    const value = body[field];
    if (value === undefined || value === null) continue;
    if (typeof value === "object") refuse(c, { refused: "not_text", field });
    fields[field] = String(value);
  }
  if (fields.cookies) checkCookies(c);
  return fields;
}

async function readBody(c: AppContext): Promise<Record<string, unknown> | null> {
  const type = c.req.header("Content-Type")?.toLowerCase() ?? "";
  if (type.startsWith("multipart/")) return c.req.parseBody();
  // `text()` logs a warning for a form's content type.
  const text = new TextDecoder().decode(await c.req.raw.arrayBuffer()).trim();
  // `curl -d '{…}'` labels JSON as a form.
  if (text.startsWith("{")) return JSON.parse(text);
  return type.includes("json") && text !== "" ? null : Object.fromEntries(new URLSearchParams(text));
}
