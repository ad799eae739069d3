import { allOrRefusal, type FieldRefusal, type Fields, parseChoice } from "../fields";
import type { GameTypes, Opponent } from "../game";
import { type AnyGame, GAME_IDS, type GameId, gameOf } from "../games";
import { isRefusal } from "../refusal";

export interface Settings<Types extends GameTypes = AnyGame> {
  game: GameId;
  options: Types["options"];
  opponent: Opponent;
}

export function parseSettings(fields: Fields): Settings | FieldRefusal {
  const game = parseChoice(fields, "game", GAME_IDS, null);
  if (isRefusal(game)) return game;
  const { parseOptions, opponents } = gameOf(game);
  return allOrRefusal({ game, options: parseOptions(fields), opponent: parseChoice(fields, "opponent", opponents) });
}

/** The fields that `parseSettings` reads back as these settings. */
export function settingsFields({ game, options, opponent }: Settings): Record<string, string> {
  return { game, opponent, ...gameOf(game).optionFields(options) };
}

export function defaultSettings(game: GameId): Settings {
  const settings = parseSettings({ game });
  if (isRefusal(settings)) throw new Error(`${game} has no default for ${settings.field}`);
  return settings;
}

/** The name of every field that any game's settings have. */
export const SETTINGS_FIELDS = [...new Set(GAME_IDS.flatMap((id) => Object.keys(settingsFields(defaultSettings(id)))))];
