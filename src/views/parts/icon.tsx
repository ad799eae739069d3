import type { FC } from "hono/jsx";
import { staticPart } from "./static-part";

/** A symbol of `public/icons.svg`. It is decorative: the text beside it, or its parent's label, says what it means. */
export const Icon: FC<{ name: string }> = ({ name }) =>
  staticPart(`icon ${name}`, () => (
    <svg class={`icon ${name}`} aria-hidden="true">
      <use href={`/icons.svg#${name}`} />
    </svg>
  ));
