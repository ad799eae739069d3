import { plainDigits } from "../digits";
import { range } from "../numbers";
import { pick, type Random } from "../random";

/** No vowels, so that no code is a word, and nothing that looks like something else from the back row. */
const ALPHABET = [..."CDFHJKMNPRTVWX34679"];
const LENGTH = 6;

export function makeCode(random: Random): string {
  return range(LENGTH)
    .map(() => pick(ALPHABET, random))
    .join("");
}

/** In any case, with any spaces or dashes. Null if no tournament could have it. */
export function parseCode(text: string): string | null {
  const code = plainDigits(text.normalize("NFKC"))
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
  return code.length === LENGTH && [...code].every((character) => ALPHABET.includes(character)) ? code : null;
}
