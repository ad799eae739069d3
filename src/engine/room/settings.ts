import { type FieldRefusal, type Fields, parseChoice } from "../fields";
import type { Opponent, Terms } from "../game";
import { GAME_IDS, type GameId, type GameTypesById, gameOf } from "../games";
import { isRefusal } from "../refusal";

export type GameChoice<Id extends GameId = GameId> = {
  [Each in Id]: { game: Each; options: GameTypesById[Each]["options"] };
}[Id];

export type Settings<Id extends GameId = GameId> = GameChoice<Id> & { opponent: Opponent };

export function makeChoice<Id extends GameId>(game: Id, options: GameTypesById[Id]["options"]): GameChoice<Id> {
  return { game, options };
}

export function parseGameChoice(fields: Fields): GameChoice | FieldRefusal {
  const game = parseChoice(fields, "game", GAME_IDS, null);
  if (isRefusal(game)) return game;
  const options = gameOf(game).parseOptions(fields);
  return isRefusal(options) ? options : makeChoice(game, options);
}

export function parseSettings(fields: Fields): Settings | FieldRefusal {
  const choice = parseGameChoice(fields);
  if (isRefusal(choice)) return choice;
  const opponent = parseChoice(fields, "opponent", gameOf(choice.game).opponents);
  return isRefusal(opponent) ? opponent : { ...choice, opponent };
}

export function termsOf({ game, options }: GameChoice): Terms {
  return gameOf(game).terms(options);
}

export function isSameGame(first: GameChoice, second: GameChoice): boolean {
  const a = termsOf(first);
  const b = termsOf(second);
  return first.game === second.game && Object.keys(a).every((term) => a[term] === b[term]);
}

/** The fields that `parseGameChoice` reads back as this choice. */
export function choiceFields({ game, options }: GameChoice): Record<string, string> {
  return { game, ...gameOf(game).optionFields(options) };
}

export function settingsFields(settings: Settings): Record<string, string> {
  return { ...choiceFields(settings), opponent: settings.opponent };
}

export function defaultSettings(game: GameId, fields: Fields = {}): Settings {
  const settings = parseSettings({ game, ...fields });
  if (isRefusal(settings)) throw new Error(`${game} has no default for ${settings.field}`);
  return settings;
}

/** The name of every field that any game's settings have. */
export const SETTINGS_FIELDS = [...new Set(GAME_IDS.flatMap((id) => Object.keys(settingsFields(defaultSettings(id)))))];

export function forTournament({ game, options }: GameChoice): GameChoice {
  return makeChoice(game, gameOf(game).forTournament(options));
}

export const [TIE_BREAK] = GAME_IDS.filter((id) => gameOf(id).isTieBreak).map((id) =>
  forTournament(defaultSettings(id)),
);

/** The settings of the lobby's challenge. */
export const [CHALLENGE] = GAME_IDS.flatMap((game): Settings[] => {
  const { challenge } = gameOf(game);
  const settings = challenge && parseSettings({ game, ...challenge });
  return settings && !isRefusal(settings) ? [settings] : [];
});

export function isChallenge(settings: Settings): boolean {
  return settings.opponent === CHALLENGE.opponent && isSameGame(settings, CHALLENGE);
}
