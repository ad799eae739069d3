import type { GameId, GameTypesById } from "../engine/games";
import type { GameScreen } from "./room/game-screen";
import { rpsScreen } from "./rps/screen";
import { ticTacToeScreen } from "./tictactoe/screen";

const SCREENS = { rps: rpsScreen, tictactoe: ticTacToeScreen };

export type GameJson = ReturnType<(typeof SCREENS)[GameId]["json"]>;

export function screenOf<Id extends GameId>(id: Id): GameScreen<GameTypesById[Id], GameJson> {
  const screens: { [Each in GameId]: GameScreen<GameTypesById[Each], GameJson> } = SCREENS;
  return screens[id];
}
