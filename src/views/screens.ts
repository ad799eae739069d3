import type { GameId } from "../engine/settings";
import type { GameScreen } from "./room/game-screen";
import { rpsScreen } from "./rps/screen";
import { ticTacToeScreen } from "./tictactoe/screen";

/** A room's settings pick its screen, so each screen only ever meets its own game's views. */
export const SCREENS: Record<GameId, GameScreen> = { rps: rpsScreen, tictactoe: ticTacToeScreen };
