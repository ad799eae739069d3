import { choiceOf, parseConditions } from "../contest/settings";
import { allOrRefusal, type FieldRefusal, type Fields, parseChoice, parseWholeNumber } from "../fields";
import { GAME_IDS } from "../games";
import { parseName, tidyName } from "../names";
import { isRefusal } from "../refusal";
import type { GameChoice } from "../room/settings";
import { choiceFields, forTournament, parseGameChoice, SETTINGS_FIELDS } from "../room/settings";
import type { ModeId } from "./tournament";
import { MODE_IDS, type TournamentSettings } from "./tournament";

export const TOURNAMENT_FIELDS = [...SETTINGS_FIELDS, "mode", "minutes", "clock", "title", "task", "names"];

export const NAME_SOURCES = ["typed", "given"] as const;
export const MINUTES = { min: 1, max: 60, fallback: 10 };
const MAX_TASK_LENGTH = 500;
export const CLOCK = { min: 5, max: 120, fallback: 30 };

export function parseTournamentSettings(fields: Fields, lang: string): TournamentSettings | FieldRefusal {
  const mode = parseChoice(fields, "mode", MODE_IDS);
  if (isRefusal(mode)) return mode;
  const choice = parseChoiceFor(mode, fields);
  if (isRefusal(choice)) return choice;
  const clock = parseWholeNumber(fields, "clock", CLOCK);
  const minutes = parseWholeNumber(fields, "minutes", MINUTES);
  const title = parseName(fields.title);
  const format = allOrRefusal({
    minutes: mode !== "arena" && isRefusal(minutes) ? MINUTES.fallback : minutes,
    clock: mode === "programs" && isRefusal(clock) ? CLOCK.fallback : clock,
    title: isRefusal(title) ? { refused: "too_long" as const, field: "title", max: title.max } : title,
    task: mode === "programs" ? parseTask(fields.task) : null,
    names: parseChoice(fields, "names", NAME_SOURCES),
  });
  return isRefusal(format) ? format : { ...choice, ...format, mode, lang };
}

/** Its lines are kept. */
function parseTask(text = ""): string | null | FieldRefusal {
  const task = text
    .split(/\r\n?|\n/)
    .map((line) => tidyName(line) ?? "")
    .join("\n")
    .trim();
  return [...task].length > MAX_TASK_LENGTH
    ? { refused: "too_long", field: "task", max: MAX_TASK_LENGTH }
    : task || null;
}

function parseChoiceFor(mode: ModeId, fields: Fields): GameChoice | FieldRefusal {
  if (mode === "programs") {
    const conditions = parseConditions(fields);
    return isRefusal(conditions) ? conditions : choiceOf(conditions);
  }
  const choice = parseGameChoice(fields);
  return isRefusal(choice) ? choice : forTournament(choice);
}

/** The fields that `parseTournamentSettings` reads back as these settings. */
export function tournamentFields(settings: TournamentSettings): Fields {
  const { mode, minutes, clock, title, task, names } = settings;
  return {
    ...choiceFields(settings),
    mode,
    minutes: String(minutes),
    clock: String(clock),
    title: title ?? "",
    task: task ?? "",
    names,
  };
}

/** Each field that is not given stays as it was. The old game's options go with it, and yield to any that they exclude. */
export function parseChangedSettings(
  before: TournamentSettings,
  given: Fields,
  lang: string,
): TournamentSettings | FieldRefusal {
  const inherited = tournamentFields(before);
  const game = parseChoice(given, "game", GAME_IDS, before.game);
  if (isRefusal(game)) return game;
  // A contest's matches are far longer than a room's.
  const isLengthLost =
    (parseChoice(given, "mode", MODE_IDS, before.mode) === "programs") !== (before.mode === "programs");
  for (const field of SETTINGS_FIELDS)
    if (game !== before.game || (isLengthLost && field !== "variant")) delete inherited[field];
  const parse = (fields: Fields): TournamentSettings | FieldRefusal =>
    parseTournamentSettings({ ...fields, ...given, game }, lang);
  const settings = parse(inherited);
  const isClash = isRefusal(settings) && settings.refused === "not_together";
  return isClash ? parse({ ...inherited, [settings.field]: "", [settings.other]: "" }) : settings;
}
