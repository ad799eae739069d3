import type { Child } from "hono/jsx";

/** Keeps each score in a text on one line, where a browser would break it at the dash. */
export function withWholeScores(text: string): Child {
  return text.split(/(\d+–\d+)/).map((part, index) => (index % 2 === 1 ? <span class="score">{part}</span> : part));
}
