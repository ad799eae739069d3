import type { Game } from "./game";
import { type Rps, rps } from "./rps/game";
import { type TicTacToe, ticTacToe } from "./tictactoe/game";

import { type Ultimate, ultimate } from "./ultimate/game";

/** Ties each game's id to its types, so that its rules, bot and screen cannot be paired with another's. */
export interface GameTypesById {
  rps: Rps;
  tictactoe: TicTacToe;
  ultimate: Ultimate;
}

export type GameId = keyof GameTypesById;

/** The types of whichever game a room is playing. */
export type AnyGame = GameTypesById[GameId];

const GAMES: { [Id in GameId]: Game<GameTypesById[Id]> } = { rps, tictactoe: ticTacToe, ultimate };

export const GAME_IDS = Object.keys(GAMES) as GameId[];

export function gameOf<Id extends GameId>(id: Id): Game<GameTypesById[Id]> {
  return GAMES[id];
}
