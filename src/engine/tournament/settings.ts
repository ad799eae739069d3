import { allOrRefusal, type FieldRefusal, type Fields, parseChoice, parseWholeNumber, plainDigits } from "../fields";
import { type NameRefusal, parseName } from "../names";
import { range } from "../numbers";
import type { Random } from "../random";
import { pick } from "../random";
import { isRefusal } from "../refusal";
import { forTournament, parseGameChoice, SETTINGS_FIELDS } from "../room/settings";
import { MODE_IDS, type TournamentSettings } from "./tournament";

export const TOURNAMENT_FIELDS = [...SETTINGS_FIELDS, "mode", "minutes", "clock", "title"];

export const MINUTES = { min: 1, max: 60, fallback: 10 };
export const CLOCK = { min: 5, max: 120, fallback: 30 };

export function parseTournamentSettings(fields: Fields): TournamentSettings | FieldRefusal | NameRefusal {
  const choice = parseGameChoice(fields);
  if (isRefusal(choice)) return choice;
  const format = allOrRefusal({
    mode: parseChoice(fields, "mode", MODE_IDS),
    minutes: parseWholeNumber(fields, "minutes", MINUTES),
    clock: parseWholeNumber(fields, "clock", CLOCK),
    title: parseName(fields.title),
  });
  return isRefusal(format) ? format : { ...forTournament(choice), ...format };
}

/** No vowels, so that no code is a word, and no characters that are easily mistaken for others. */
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
