import type { Child } from "hono/jsx";

/** A browser would break a line at the dash of a score. */
export function withWholeScores(text: string): Child {
  return text.split(/(\d+–\d+)/).map((part, index) => (index % 2 === 1 ? <span class="score">{part}</span> : part));
}
