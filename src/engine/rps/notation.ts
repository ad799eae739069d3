import { plainDigits } from "../fields";
import type { Vocabulary } from "../game";
import type { WeaponId, WeaponSet } from "./weapons";

export interface ThrowRefusal {
  refused: "unreadable_move" | "ambiguous_move";
  options: WeaponId[];
}

const EMOJI: Record<WeaponId, string> = {
  rock: "✊👊🤛🤜🪨",
  paper: "✋🖐🤚📄📃",
  scissors: "✌✂",
  well: "🕳👌",
  lizard: "🦎🤏",
  spock: "🖖",
};

/** Without case, accents, vowel marks, Arabic's stretching, direction marks, skin tones, or the quotes and punctuation around it. A sign or a decimal point stays. */
function simplify(text: string): string {
  return plainDigits(text)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Bidi_Control}\u0640\p{Emoji_Modifier}]/gu, "")
    .replace(/^(?:(?![-.]\d)[\s\p{P}`])+|[\s\p{P}`]+$/gu, "");
}

/** The catalogues' words are few, and simplifying them all for each throw would cost more with each language. */
const simplified = new Map<string, string>();

function simplifyWord(word: string): string {
  const simple = simplified.get(word) ?? simplify(word);
  simplified.set(word, simple);
  return simple;
}

/** Reads a weapon's number, emoji or name in any language, or the start of its name in the reader's. */
export function parseWeapon({ ids }: WeaponSet, text: string, { local, all }: Vocabulary): number | ThrowRefusal {
  const typed = simplify(text);
  const byId = ids.findIndex((id, index) => typed === id || typed === String(index + 1));
  if (byId >= 0) return byId;

  const byName = ids.findIndex((id) => [...EMOJI[id], ...all[id]].some((word) => simplifyWord(word) === typed));
  if (byName >= 0) return byName;

  const started = ids.filter((id) => typed !== "" && local[id].some((word) => simplifyWord(word).startsWith(typed)));
  if (started.length === 1) return ids.indexOf(started[0]);
  return started.length > 1
    ? { refused: "ambiguous_move", options: started }
    : { refused: "unreadable_move", options: [...ids] };
}
