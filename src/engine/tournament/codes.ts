import { plainDigits } from "../fields";
import { range } from "../numbers";
import { pick, type Random } from "../random";

/** No vowels, so that no code is a word, and no characters that are easily mistaken for others. */
const ALPHABET = [..."CDFHJKMNPRTVWX34679"];
const CODE_LENGTH = 6;

const draw = (length: number, random: Random): string =>
  range(length)
    .map(() => pick(ALPHABET, random))
    .join("");

export const makeCode = (random: Random): string => draw(CODE_LENGTH, random);

/** One of 320 billion. At 100 guesses a minute, finding any of 30 pupils' would take two centuries. */
export const makeToken = (random: Random): string =>
  range(3)
    .map(() => draw(3, random))
    .join("-");

/** Without the case, spaces and dashes that it was typed with. */
export function plainCode(text: string): string {
  return plainDigits(text.normalize("NFKC"))
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
}

/** Null if no tournament could have it. */
export function parseCode(text: string): string | null {
  const code = plainCode(text);
  return code.length === CODE_LENGTH && [...code].every((character) => ALPHABET.includes(character)) ? code : null;
}
