// A worksheet, a word processor and a Chinese keyboard all give characters that look like Python's, and are not.

const LOOKALIKES: [RegExp, string][] = [
  [/[“”„‟″«»「」]/u, '"'],
  [/[‘’‚‛′]/u, "'"],
  [/[‐-―−]/u, "-"],
  [/[、،]/u, ","],
  [/。/u, "."],
  [/【/u, "["],
  [/】/u, "]"],
  [/\p{Zs}/u, " "],
  [/\p{Cf}/u, ""],
];

/** What was meant: nothing for an invisible character, and the character itself if it is no lookalike. */
export function plainCharacter(character: string): string {
  const isFullWidth = /[！-～]/u.test(character);
  return isFullWidth
    ? character.normalize("NFKC")
    : (LOOKALIKES.find(([like]) => like.test(character))?.[1] ?? character);
}
