import { allOrRefusal, type FieldRefusal, type Fields, parseChoice, parseWholeNumber } from "../fields";
import { type NameRefusal, parseName } from "../names";
import { isRefusal } from "../refusal";
import { forTournament, parseGameChoice } from "../room/settings";
import { MODE_IDS, type TournamentSettings } from "./tournament";

export const TOURNAMENT_FIELDS = ["game", "variant", "best_of", "mode", "minutes", "clock", "title"];

export const MINUTES = { min: 1, max: 60, fallback: 10 };
export const CLOCK = { min: 5, max: 120, fallback: 30 };

export function parseTournamentSettings(fields: Fields): TournamentSettings | FieldRefusal | NameRefusal {
  const choice = parseGameChoice(fields);
  if (isRefusal(choice)) return choice;
  return allOrRefusal({
    ...forTournament(choice),
    mode: parseChoice(fields, "mode", MODE_IDS),
    minutes: parseWholeNumber(fields, "minutes", MINUTES),
    clock: parseWholeNumber(fields, "clock", CLOCK),
    title: parseName(fields.title),
  });
}
