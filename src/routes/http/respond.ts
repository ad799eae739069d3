import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Refusal } from "../../engine/all-refusals";
import { makeSecret } from "../../engine/random";
import type { Refused } from "../../engine/refusal";
import { isRefusal } from "../../engine/refusal";
import type { ObjectCall } from "../../objects/call";
import { PROTOCOL, pageContextFor } from "../../objects/call";
import { secureRandom } from "../../objects/secure-random";
import { FRAGMENT_HEADER } from "../../protocol/messages";
import type { Page } from "../../views/parts/layout";
import { renderFragment, renderPage } from "../../views/parts/layout";
import type { PageContext } from "../../views/parts/page-context";
import { problemPage } from "../../views/problem/page";
import { explainRefusal } from "../../views/refusal";
import type { AppContext } from "./context";
import { chosenName, playingIn, visitorOf } from "./cookies";
import { httpStatusOf } from "./statuses";
import { publicOrigin } from "./urls";

/** The ways to show one thing in a browser. Only the one asked for is rendered. */
export interface Display {
  page: () => Page;
  /** Without this, a refusal goes to the notice at the top of the page. */
  fragment?: () => string;
}

export interface Success<Json> extends Required<Display> {
  json: () => Json;
  /** Where a browser goes after a POST, so that a reload does not repeat it. */
  location?: string;
}

/** Every route answers in one of three ways. */
export function kindWanted(c: AppContext): "json" | "fragment" | "page" {
  if (c.req.header("Accept")?.toLowerCase().includes("application/json")) return "json";
  return c.req.header("HX-Request") && !c.req.header("HX-History-Restore-Request") ? "fragment" : "page";
}

export function callOf(c: AppContext): ObjectCall {
  return { protocol: PROTOCOL, visitor: visitorOf(c), lang: c.get("language"), origin: publicOrigin(c) };
}

export function pageContextOf(c: AppContext): PageContext {
  const call = { visitor: { name: chosenName(c) }, lang: c.get("language"), origin: publicOrigin(c) };
  return { ...pageContextFor(call, c.env), playingIn: playingIn(c) };
}

export function respond<Json>(c: AppContext, success: Success<Json>): Response {
  const kind = kindWanted(c);
  if (kind === "json") return c.json(success.json());
  if (kind === "fragment") return sendFragment(c, success.fragment());
  return success.location && c.req.method === "POST" ? c.redirect(success.location, 303) : sendPage(c, success.page());
}

/** The same, for a new room or tournament, which has a page of its own to go to. */
export function respondCreated<Json>(c: AppContext, success: Success<Json>): Response {
  const kind = kindWanted(c);
  c.header(kind === "fragment" ? "HX-Redirect" : "Location", success.location);
  return kind === "json" ? c.json(success.json(), 201) : respond(c, success);
}

/** Ends the request with a refusal. In a browser the message appears on what `display` makes of it, or else alone. */
export function refuse(c: AppContext, refusal: Refusal, display?: (message: string) => Display): never {
  const res = refusalResponse(c, refusal, display);
  throw new HTTPException(res.status as ContentfulStatusCode, { res });
}

/** The value, unless it is a refusal, which ends the request. */
export function orRefuse<Value>(
  c: AppContext,
  value: Value | Refusal,
  display?: (message: string) => Display,
): Exclude<Value, Refused> {
  return isRefusal(value) ? refuse(c, value as Refusal, display) : (value as Exclude<Value, Refused>);
}

export function refusalResponse(c: AppContext, refusal: Refusal, display?: (message: string) => Display): Response {
  const { t } = pageContextOf(c);
  const message = explainRefusal(t, refusal);
  const [status, code] = httpStatusOf(refusal);
  if (status === 429) c.header("Retry-After", "60");

  const kind = kindWanted(c);
  if (kind === "json") return c.json({ error: { code, message } }, status);
  if (kind === "page") {
    const { pathname, search } = new URL(c.req.url);
    const path = c.req.method === "GET" ? pathname + search : "/lobby";
    return sendPage(c, display?.(message).page() ?? problemPage(t, message, path), status);
  }
  const fragment = display?.(message).fragment?.();
  if (fragment !== undefined) return sendFragment(c, fragment, status);
  // The message goes to the notice, and whatever the request was aimed at stays as it is.
  c.header("HX-Retarget", "#notice");
  c.header("HX-Reswap", "innerHTML");
  return sendFragment(c, renderFragment(message), status);
}

export function sendPage(c: AppContext, page: Page, status: ContentfulStatusCode = 200): Response {
  if (page.program === "workshop") c.set("styleNonce", makeSecret(secureRandom));
  return c.html(renderPage(pageContextOf(c), page, c.get("styleNonce")), status);
}

export function sendFragment(c: AppContext, fragment: string, status: ContentfulStatusCode = 200): Response {
  return c.html(fragment, status, { [FRAGMENT_HEADER]: "true" });
}

const FILE_TYPES = { csv: "text/csv; charset=utf-8", zip: "application/zip" };

export function sendFile(
  c: AppContext,
  name: string,
  type: keyof typeof FILE_TYPES,
  content: string | Uint8Array<ArrayBuffer>,
): Response {
  return c.body(content, 200, {
    "Content-Type": FILE_TYPES[type],
    "Content-Disposition": `attachment; filename="${name}.${type}"`,
  });
}
