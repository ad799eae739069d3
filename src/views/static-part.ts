import { raw } from "hono/html";
import type { FC } from "hono/jsx";
import type { HtmlEscapedString } from "hono/utils/html";

const rendered = new Map<string, HtmlEscapedString>();

/** Renders a whole part that never changes only once. Nothing is evicted, so a key must hold no user's text. */
export function staticPart(key: string, render: () => ReturnType<FC>): HtmlEscapedString {
  let part = rendered.get(key);
  if (!part) {
    part = raw(String(render()));
    rendered.set(key, part);
  }
  return part;
}
