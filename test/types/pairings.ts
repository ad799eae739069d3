import type { Game } from "../../src/engine/game";
import type { Play } from "../../src/engine/room/room";
import type { Settings } from "../../src/engine/room/settings";
import { type Rps, rps } from "../../src/engine/rps/game";
import { ticTacToe } from "../../src/engine/tictactoe/game";
import type { GameScreen } from "../../src/views/play/game-screen";
import { rpsScreen } from "../../src/views/rps/screen";
import { ticTacToeScreen } from "../../src/views/tictactoe/screen";

// Compiled by test/scripts/pairings.test.ts: every line marked "wrong" must be an error, and no other.

declare const rpsSettings: Settings<"rps">;
declare const rpsState: Rps["state"];
declare const board: ReturnType<typeof ticTacToe.start>;

export const rules: Game<Rps> = rps;
export const screen: GameScreen<Rps> = rpsScreen;
export const play: Play = { settings: rpsSettings, state: rpsState };
export const wrongState: Play = { settings: rpsSettings, state: board };
export const wrongOptions: Settings = { ...rpsSettings, options: { variant: "cube", first: "me" } };
export const wrongRules: Game<Rps> = ticTacToe;
export const wrongBot: Game<Rps> = { ...rps, bot: ticTacToe.bot };
export const wrongStep: Game<Rps> = { ...rps, toMove: ticTacToe.toMove };
export const wrongScreen: GameScreen<Rps> = ticTacToeScreen;
