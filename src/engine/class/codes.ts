import { plainDigits } from "../fields";
import { range } from "../numbers";
import { isSecret, pick, type Random } from "../random";

/** No vowels, so that no code is a word, and no characters that are easily mistaken for others. */
const ALPHABET = [..."CDFHJKMNPRTVWX34679"];
const CODE_LENGTH = 6;
const TOKEN_LENGTH = 9;

const draw = (length: number, random: Random): string =>
  range(length)
    .map(() => pick(ALPHABET, random))
    .join("");

export const makeCode = (random: Random): string => draw(CODE_LENGTH, random);

/** One of 320 billion. At 100 guesses a minute, finding any of 30 pupils' would take two centuries. */
export const makeToken = (random: Random): string => draw(TOKEN_LENGTH, random).replace(/...(?!$)/g, "$&-");

/** Without the case, spaces and dashes that it was typed with. */
export function plainCode(text: string): string {
  return plainDigits(text.normalize("NFKC"))
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
}

const isFromAlphabet = (text: string, length: number): boolean =>
  text.length === length && [...text].every((character) => ALPHABET.includes(character));

/** The name of the object that has a tournament, which is how its code starts. */
export const objectNameOf = (code: string): string => code.slice(0, CODE_LENGTH);

/** A class's first tournament has the class's own code, and each later one adds its number. */
export const laterCode = (code: string, number: number): string => `${objectNameOf(code)}-${number}`;

/** Null if no tournament could have it. */
export function parseCode(text: string): string | null {
  const plain = plainCode(text);
  const number = plain.slice(CODE_LENGTH);
  if (!isFromAlphabet(objectNameOf(plain), CODE_LENGTH) || !/^([1-9]\d{0,5})?$/.test(number)) return null;
  return number ? laterCode(plain, Number(number)) : plain;
}

/** A member's token or the host's, without its spaces and dashes. It may come in its whole link. Null for anything else. */
export function parseToken(text: string): string | null {
  const plain = plainCode(text.replace(/^.*token=/is, ""));
  return isFromAlphabet(plain, TOKEN_LENGTH) || isSecret(plain.toLowerCase()) ? plain : null;
}
