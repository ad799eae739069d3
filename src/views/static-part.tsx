import { raw } from "hono/html";
import type { Child, FC } from "hono/jsx";

const rendered = new Map<string, Child>();

/** Renders a whole part that never changes only once. Nothing is evicted, so a key must hold no user's text. */
export function staticPart(key: string, render: () => ReturnType<FC>): Child {
  if (!rendered.has(key)) rendered.set(key, raw(String(render())));
  return rendered.get(key);
}
