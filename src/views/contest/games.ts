import type { GameId, GameTypesById } from "../../engine/games";
import type { ProgramScreen } from "../play/program-screen";
import { rpsProgramScreen } from "../rps/program";
import { ticTacToeProgramScreen } from "../tictactoe/program";
import { ultimateProgramScreen } from "../ultimate/program";

const SCREENS: { [Id in GameId]: ProgramScreen<GameTypesById[Id]> } = {
  rps: rpsProgramScreen,
  tictactoe: ticTacToeProgramScreen,
  ultimate: ultimateProgramScreen,
};

export function programScreenOf<Id extends GameId>(id: Id): ProgramScreen<GameTypesById[Id]> {
  return SCREENS[id];
}
