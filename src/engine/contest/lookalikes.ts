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

const COMMENT_OR_LONG_STRING = /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''/;
const OPENED_BY_LOOKALIKE = /[“„«][^“”„«»"\n]*[”“»"]|‘[^‘’'\n]*'/;
/** In `"rock”: return “paper"`, what looks like one string is two. */
const CLOSED_BY_LOOKALIKE = /"[^"“”„\n]*”(?=[^"“\n]*["“]\w)|'[^'‘’\n]*’(?!\w)(?=[^'‘\n]*['‘]\w)/;
const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const TOKEN = new RegExp(
  `${COMMENT_OR_LONG_STRING.source}|(${OPENED_BY_LOOKALIKE.source}|${CLOSED_BY_LOOKALIKE.source})|${STRING.source}|([^\\0-\\x7f])`,
  "gu",
);

/** Comments and plain strings are left alone. */
function mendToken(token: string, quoted?: string, strange?: string): string {
  if (!quoted) return strange ? plainCharacter(strange) : token;
  const quote = plainCharacter(quoted[0]);
  const text = quoted.slice(1, -1).replace(/\p{Cf}/gu, "");
  // French puts spaces inside its quotation marks.
  return quote + (quoted[0] === "«" ? text.trim() : text) + quote;
}

/** Python as it was before it went through a worksheet or a chat: no fence, no lookalikes, and no margin. */
export function mendPython(text: string): string {
  const plain = text
    .replace(/\r\n?/g, "\n")
    .replace(/^[^\S\n]*```\w*[^\S\n]*(\n|$)/gm, "")
    .replace(TOKEN, mendToken);
  // A few lines for the inside of a function keep their spaces.
  if (!/\bdef (choose|player|agent)\b/.test(plain)) return plain;
  const margins = [...plain.matchAll(/^[ \t]*(?=[^\s#])/gm)].map(([spaces]) => spaces.length);
  return plain.replace(new RegExp(`^[ \\t]{0,${Math.min(...margins)}}`, "gm"), "");
}
