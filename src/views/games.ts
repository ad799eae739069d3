import { GAME_IDS, type GameId, type GameTypesById, gameOf } from "../engine/games";
import type { GameChoice } from "../engine/room/settings";
import type { Messages } from "../i18n/messages";
import type { GameScreen } from "./play/game-screen";
import { rpsScreen } from "./rps/screen";
import { ticTacToeScreen } from "./tictactoe/screen";
import { ultimateScreen } from "./ultimate/screen";

const SCREENS = { rps: rpsScreen, tictactoe: ticTacToeScreen, ultimate: ultimateScreen };

export type GameJson = ReturnType<(typeof SCREENS)[GameId]["json"]>;

export function screenOf<Id extends GameId>(id: Id): GameScreen<GameTypesById[Id], GameJson> {
  const screens: { [Each in GameId]: GameScreen<GameTypesById[Each], GameJson> } = SCREENS;
  return screens[id];
}

export function lengthInWords(t: Messages, { game, options }: GameChoice): string | null {
  return screenOf(game).lengthInWords?.(t, options) ?? null;
}

/** The game's name, with its variant and its length unless they are the usual ones. */
export function gameInWords(t: Messages, choice: GameChoice): string {
  const { game, options } = choice;
  const variant = options.variant !== gameOf(game).variants[0] && screenOf(game).variantNames(t)[options.variant];
  const details = [variant, lengthInWords(t, choice)].filter(Boolean).join(" · ");
  return details ? `${t.games[game].name} (${details})` : t.games[game].name;
}

/** Every game's style sheets, for a page that may show any game. */
export const GAME_STYLES = GAME_IDS.flatMap((id) =>
  Object.values(screenOf(id).styles ?? {}).flatMap((name) => name ?? []),
);
