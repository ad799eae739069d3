import type { ContentfulStatusCode } from "hono/utils/http-status";
import { messagesFor } from "../../i18n/messages";
import { ownerNameOf } from "../../objects/owner";
import { type Caller, PROTOCOL } from "../../objects/sockets";
import { FRAGMENT_HEADER } from "../../protocol/messages";
import { type Page, renderFragment, renderPage } from "../../views/parts/layout";
import type { Reader } from "../../views/parts/reader";
import type { Refusal } from "../../views/parts/refusal";
import { explainRefusal } from "../../views/parts/refusal";
import { problemPage } from "../../views/problem/page";
import type { AppContext } from "./context";
import { chosenName, visitorOf } from "./cookies";
import { httpStatusOf } from "./statuses";
import { publicOrigin } from "./urls";

/** Every route answers in one of three ways. */
export type AnswerKind = "json" | "fragment" | "page";

/** The ways to show one thing in a browser. Only the one asked for is rendered. */
export interface Display {
  page: () => Page;
  fragment: () => string;
}

export function kindWanted(c: AppContext): AnswerKind {
  if (c.req.header("Accept")?.toLowerCase().includes("application/json")) return "json";
  return c.req.header("HX-Request") && !c.req.header("HX-History-Restore-Request") ? "fragment" : "page";
}

export function readerOf(c: AppContext): Reader {
  return {
    t: messagesFor(c.get("language")),
    name: chosenName(c) ?? null,
    ownerName: ownerNameOf(c.env),
    origin: publicOrigin(c),
  };
}

export function callerOf(c: AppContext): Caller {
  return { protocol: PROTOCOL, visitor: visitorOf(c), lang: c.get("language"), origin: publicOrigin(c) };
}

export interface Success<Json> extends Display {
  json: () => Json;
  /** Where a browser goes after a POST, so that a reload does not repeat it. */
  location?: string;
  isCreated?: boolean;
}

export function answer<Json>(c: AppContext, reader: Reader, success: Success<Json>): Response {
  const kind = kindWanted(c);
  if (kind === "json") return c.json(success.json(), success.isCreated ? 201 : 200);
  if (kind === "page" && success.location && c.req.method === "POST") return c.redirect(success.location, 303);
  return show(c, reader, kind, success, 200);
}

/** Turns a request down. In a browser the message appears on what `display` makes of it, or else on its own. */
export function refuse(c: AppContext, refusal: Refusal, display?: (message: string) => Display): Response {
  const reader = readerOf(c);
  const message = explainRefusal(reader.t, refusal);
  const [status, code] = httpStatusOf(refusal);
  if (status === 429) c.header("Retry-After", "60");

  const kind = kindWanted(c);
  if (kind === "json") return c.json({ error: { code, message } }, status);
  if (display) return show(c, reader, kind, display(message), status);

  if (kind === "fragment") {
    // Whatever the request was aimed at stays as it is.
    c.header("HX-Retarget", "#notice");
    c.header("HX-Reswap", "innerHTML");
  }
  const { pathname, search } = new URL(c.req.url);
  const page = (): Page => problemPage(reader, message, c.req.method === "GET" ? pathname + search : "/lobby");
  return show(c, reader, kind, { page, fragment: () => renderFragment(message) }, status);
}

function show(
  c: AppContext,
  reader: Reader,
  kind: AnswerKind,
  display: Display,
  status: ContentfulStatusCode,
): Response {
  return kind === "page" ? sendPage(c, display.page(), status, reader) : sendFragment(c, display.fragment(), status);
}

export function sendPage(
  c: AppContext,
  page: Page,
  status: ContentfulStatusCode = 200,
  reader = readerOf(c),
): Response {
  return c.html(renderPage(reader, page), status);
}

export function sendFragment(c: AppContext, fragment: string, status: ContentfulStatusCode = 200): Response {
  return c.html(fragment, status, { [FRAGMENT_HEADER]: "true" });
}

export function sendCsv(c: AppContext, name: string, text: string): Response {
  return c.body(text, 200, {
    "Content-Type": "text/csv; charset=utf-8",
    "Content-Disposition": `attachment; filename="${name}.csv"`,
  });
}
