export interface NameRefusal {
  refused: "name_too_long";
  max: number;
}

export const MAX_NAME_LENGTH = 40;

/** These would reorder the sentence around a name, however it is isolated. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** The name on one line, or null if nothing in it would show. */
export function tidyName(text: string | undefined): string | null {
  if (!text) return null;
  const name = text
    .toWellFormed()
    .replace(DIRECTION_CONTROLS, "")
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")
    .trim();
  return VISIBLE.test(name) ? name : null;
}

export function parseName(text: string | undefined): string | null | NameRefusal {
  const name = tidyName(text);
  return name !== null && [...name].length > MAX_NAME_LENGTH
    ? { refused: "name_too_long", max: MAX_NAME_LENGTH }
    : name;
}
