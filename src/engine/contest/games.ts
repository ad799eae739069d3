import type { GameId, GameTypesById } from "../games";
import type { Programming } from "../programming";
import { rpsProgramming } from "../rps/programming";
import { ticTacToeProgramming } from "../tictactoe/programming";
import { ultimateProgramming } from "../ultimate/programming";

const PROGRAMMING: { [Id in GameId]: Programming<GameTypesById[Id]> } = {
  rps: rpsProgramming,
  tictactoe: ticTacToeProgramming,
  ultimate: ultimateProgramming,
};

export function programmingOf<Id extends GameId>(id: Id): Programming<GameTypesById[Id]> {
  return PROGRAMMING[id];
}

export const isBoardGame = (id: GameId): boolean => programmingOf(id).kind === "board";
