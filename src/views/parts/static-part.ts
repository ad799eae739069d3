import { raw } from "hono/html";
import type { FC } from "hono/jsx";
import type { HtmlEscapedString } from "hono/utils/html";

const rendered = new Map<string, HtmlEscapedString>();

/** Renders a whole part that never changes only once. Nothing is evicted, so a key must hold no user's text. */
export function staticPart(key: string, render: () => ReturnType<FC>): HtmlEscapedString {
  let part = rendered.get(key);
  if (!part) {
    // Trimming makes V8 join the pieces of the string now, and not again in every answer.
    part = raw(String(render()).trim());
    rendered.set(key, part);
  }
  return part;
}
