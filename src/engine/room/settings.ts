import { allOrRefusal, type FieldRefusal, type Fields, parseChoice } from "../fields";
import type { GameTypes, Opponent, Terms } from "../game";
import { type AnyGame, GAME_IDS, type GameId, gameOf } from "../games";
import { isRefusal } from "../refusal";

export interface GameChoice<Types extends GameTypes = AnyGame> {
  game: GameId;
  options: Types["options"];
}

export interface Settings<Types extends GameTypes = AnyGame> extends GameChoice<Types> {
  opponent: Opponent;
}

export function parseGameChoice(fields: Fields): GameChoice | FieldRefusal {
  const game = parseChoice(fields, "game", GAME_IDS, null);
  return isRefusal(game) ? game : allOrRefusal({ game, options: gameOf(game).parseOptions(fields) });
}

export function parseSettings(fields: Fields): Settings | FieldRefusal {
  const choice = parseGameChoice(fields);
  if (isRefusal(choice)) return choice;
  return allOrRefusal({ ...choice, opponent: parseChoice(fields, "opponent", gameOf(choice.game).opponents) });
}

export function termsOf({ game, options }: GameChoice): Terms {
  return gameOf(game).terms(options);
}

export function isSameGame(first: GameChoice, second: GameChoice): boolean {
  const [a, b] = [termsOf(first), termsOf(second)];
  return first.game === second.game && a.variant === b.variant && a.bestOf === b.bestOf && a.rounds === b.rounds;
}

/** The fields that `parseGameChoice` reads back as this choice. */
export function choiceFields({ game, options }: GameChoice): Record<string, string> {
  return { game, ...gameOf(game).optionFields(options) };
}

export function settingsFields(settings: Settings): Record<string, string> {
  return { ...choiceFields(settings), opponent: settings.opponent };
}

export function defaultSettings(game: GameId): Settings {
  const settings = parseSettings({ game });
  if (isRefusal(settings)) throw new Error(`${game} has no default for ${settings.field}`);
  return settings;
}

/** The name of every field that any game's settings have. */
export const SETTINGS_FIELDS = [...new Set(GAME_IDS.flatMap((id) => Object.keys(settingsFields(defaultSettings(id)))))];

export function forTournament({ game, options }: GameChoice): GameChoice {
  return { game, options: gameOf(game).forTournament?.(options) ?? options };
}

export const [TIE_BREAK] = GAME_IDS.filter((id) => gameOf(id).isTieBreak).map((id) =>
  forTournament(defaultSettings(id)),
);
