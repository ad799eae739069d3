import type { Game } from "../../src/engine/game";
import { type Rps, rps } from "../../src/engine/rps/game";
import { ticTacToe } from "../../src/engine/tictactoe/game";
import type { GameScreen } from "../../src/views/room/game-screen";
import { rpsScreen } from "../../src/views/rps/screen";
import { ticTacToeScreen } from "../../src/views/tictactoe/screen";

// Compiled by test/scripts/pairings.test.ts: every line marked "wrong" must be an error, and no other.

export const rules: Game<Rps> = rps;
export const screen: GameScreen<Rps> = rpsScreen;
export const wrongRules: Game<Rps> = ticTacToe;
export const wrongBot: Game<Rps> = { ...rps, bot: ticTacToe.bot };
export const wrongStep: Game<Rps> = { ...rps, toMove: ticTacToe.toMove };
export const wrongScreen: GameScreen<Rps> = ticTacToeScreen;
