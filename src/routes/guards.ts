import type { MiddlewareHandler } from "hono";
import type { Refusal } from "../views/refusal";
import { refuse } from "./answer";
import type { AppContext, AppEnv } from "./context";

const MAX_BODY_BYTES = 4096;

/** Turns down forged and oversized requests before anything reads them. */
export const guard: MiddlewareHandler<AppEnv> = async (c, next) => {
  const isSafe = (c.req.method === "GET" || c.req.method === "HEAD") && !c.req.header("Upgrade");
  const refusal = isSafe ? null : (checkOrigin(c) ?? checkLength(c));
  return refusal ? refuse(c, refusal) : next();
};

/** Hono's `csrf()` would pass socket upgrades, and refuse `curl`, which sends neither of these headers. */
function checkOrigin(c: AppContext): Refusal | null {
  const origin = c.req.header("Origin");
  const site = c.req.header("Sec-Fetch-Site") ?? "none";
  const isOurs =
    origin === undefined ? site === "none" || site === "same-origin" : origin === new URL(c.req.url).origin;
  return isOurs ? null : { refused: "foreign_origin" };
}

/** Goes by the header alone: under `wrangler dev`, a partly read body breaks the next request. */
function checkLength(c: AppContext): Refusal | null {
  const length = c.req.header("Content-Length");
  if (length === undefined) return c.req.raw.body === null ? null : { refused: "length_required" };
  return Number(length) > MAX_BODY_BYTES ? { refused: "too_large", max: MAX_BODY_BYTES } : null;
}

export async function isTooFast(c: AppContext, limit: RateLimit): Promise<boolean> {
  const { success } = await limit.limit({ key: c.req.header("CF-Connecting-IP") ?? "unknown" });
  return !success;
}
