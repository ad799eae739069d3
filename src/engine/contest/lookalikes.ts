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

/** A comment or a string, which is left alone, or else a character that is not ASCII. */
const TOKEN = /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|([^\0-\x7f])/gu;

/** Python as it was before it went through a worksheet or a chat: no fence, no lookalikes, and no margin. */
export function mendPython(text: string): string {
  const plain = text
    .replace(/\r\n?/g, "\n")
    .replace(/^[^\S\n]*```\w*[^\S\n]*(\n|$)/gm, "")
    .replace(TOKEN, (token, strange) => (strange ? plainCharacter(strange) : token));
  // A few lines for the inside of a function keep their spaces.
  if (!/\bdef (choose|player|agent)\b/.test(plain)) return plain;
  const margins = [...plain.matchAll(/^[ \t]*(?=[^\s#])/gm)].map(([spaces]) => spaces.length);
  return plain.replace(new RegExp(`^[ \\t]{0,${Math.min(...margins)}}`, "gm"), "");
}
