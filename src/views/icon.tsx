import type { FC } from "hono/jsx";

/** A symbol of `public/icons.svg`. Decorative: the text beside it, or its parent's label, says what it means. */
export const Icon: FC<{ name: string }> = ({ name }) => (
  <svg class={`icon ${name}`} aria-hidden="true">
    <use href={`/icons.svg#${name}`} />
  </svg>
);
