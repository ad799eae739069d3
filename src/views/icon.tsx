import { raw } from "hono/html";
import type { FC } from "hono/jsx";
import type { WeaponId } from "../engine/rps/weapons";
import type { GameId } from "../engine/settings";

/** The symbols in `public/icons.svg`. */
export type IconName = WeaponId | GameId | "X" | "O" | "grid" | "logo" | "unknown" | "ready" | "lab" | "coach";

/** Decorative: the text beside it, or its parent's label, says what it means. */
export const Icon: FC<{ name: IconName }> = ({ name }) =>
  // A screen has dozens of these, and a ready-made string is much cheaper than two elements.
  raw(`<svg class="icon ${name}" aria-hidden="true"><use href="/icons.svg#${name}"/></svg>`);
