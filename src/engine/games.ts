import type { Bot, Game } from "./game";
import { rpsBot } from "./rps/bot";
import { type RpsOptions, type RpsState, type RpsView, rps, type Throw } from "./rps/rules";
import type { GameId } from "./settings";
import { ticTacToeBot } from "./tictactoe/bot";
import { type TicTacToeOptions, type TicTacToeState, type TicTacToeView, ticTacToe } from "./tictactoe/rules";

type GameOptions = RpsOptions | TicTacToeOptions;
export type GameState = RpsState | TicTacToeState;
export type GameMove = Throw | number;
export type GameView = RpsView | TicTacToeView;

export interface GameEntry {
  rules: Game<GameOptions, GameState, GameMove, GameView>;
  bot: Bot<GameMove, GameView>;
}

/** A room's settings pick its entry, so each entry only ever meets its own states and moves. */
export const GAMES: Record<GameId, GameEntry> = {
  rps: { rules: rps, bot: rpsBot },
  tictactoe: { rules: ticTacToe, bot: ticTacToeBot },
};
