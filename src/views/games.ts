import type { GameId, GameTypesById } from "../engine/games";
import type { GameScreen } from "./room/game-screen";
import { rpsScreen } from "./rps/screen";
import { ticTacToeScreen } from "./tictactoe/screen";
import { ultimateScreen } from "./ultimate/screen";

const SCREENS = { rps: rpsScreen, tictactoe: ticTacToeScreen, ultimate: ultimateScreen };

export type GameJson = ReturnType<(typeof SCREENS)[GameId]["json"]>;

export function screenOf<Id extends GameId>(id: Id): GameScreen<GameTypesById[Id], GameJson> {
  const screens: { [Each in GameId]: GameScreen<GameTypesById[Each], GameJson> } = SCREENS;
  return screens[id];
}
