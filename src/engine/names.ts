export interface NameRefusal {
  refused: "name_too_long";
  max: number;
}

/** The longest name, in characters as a reader counts them. */
const MAX_NAME_LENGTH = 40;

/** What a reader sees as one character can be any size. This many UTF-16 units (1,320 bytes) fit in a cookie. */
const MAX_NAME_UNITS = 440;

/** Control characters that would reorder the sentence around a name, however it is isolated. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const VISIBLE = /[^\s\u2800\p{M}\p{Default_Ignorable_Code_Point}]/u;
const CHARACTERS = new Intl.Segmenter();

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

/** As many whole characters as fit both limits. */
export function shorten(text: string, characters = MAX_NAME_LENGTH, units = MAX_NAME_UNITS): string {
  if (text.length <= characters) return text;
  let count = 0;
  for (const { index, segment } of CHARACTERS.segment(text)) {
    if (++count > characters || index + segment.length > units) return text.slice(0, index);
  }
  return text;
}

export function parseName(text: string | undefined): string | null | NameRefusal {
  const name = tidyName(text);
  return name !== null && shorten(name) !== name ? { refused: "name_too_long", max: MAX_NAME_LENGTH } : name;
}

/** Whether a reader would take the two for the same name. */
export function isSameName(first: string, second: string): boolean {
  return nameKey(first) === nameKey(second);
}

export function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\u2800\p{Default_Ignorable_Code_Point}]/gu, "");
}
