import { allOrRefusal, type Fields, parseChoice } from "./fields";
import { LEVELS, type Level } from "./game";
import { isRefusal, type Refusal } from "./refusal";
import type { RpsOptions } from "./rps/rules";
import { RPS_VARIANTS } from "./rps/weapons";
import { TICTACTOE_VARIANTS } from "./tictactoe/board";
import { FIRST_MOVERS, type TicTacToeOptions } from "./tictactoe/rules";

export const GAME_IDS = ["rps", "tictactoe"] as const;
export type GameId = (typeof GAME_IDS)[number];

export type Opponent = Level | "local" | "friend";
export const OPPONENTS: Record<GameId, readonly Opponent[]> = {
  rps: [...LEVELS, "friend"],
  tictactoe: [...LEVELS, "local", "friend"],
};

export const MATCH_LENGTHS = ["3", "5", "7", "9", "11", "13", "15"] as const;

export type Settings =
  ({ game: "rps"; opponent: Opponent } & RpsOptions) | ({ game: "tictactoe"; opponent: Opponent } & TicTacToeOptions);

export function isComputer(opponent: Opponent): opponent is Level {
  return opponent !== "local" && opponent !== "friend";
}

export function parseSettings(fields: Fields): Settings | Refusal {
  const game = parseChoice(fields, "game", GAME_IDS, null);
  if (isRefusal(game)) return game;
  const opponent = parseChoice(fields, "opponent", OPPONENTS[game]);
  if (game === "rps") {
    const variant = parseChoice(fields, "variant", RPS_VARIANTS);
    return allOrRefusal({ game, variant, opponent, bestOf: parseBestOf(fields) });
  }
  const variant = parseChoice(fields, "variant", TICTACTOE_VARIANTS);
  return allOrRefusal({ game, variant, opponent, first: parseChoice(fields, "first", FIRST_MOVERS) });
}

function parseBestOf(fields: Fields): number | null | Refusal {
  if (!fields.best_of?.trim()) return null;
  const length = parseChoice(fields, "best_of", MATCH_LENGTHS);
  return isRefusal(length) ? length : Number(length);
}

/** The fields that `parseSettings` reads back as these settings. */
export function makeFields(settings: Settings): Record<string, string> {
  const { game, variant, opponent } = settings;
  return settings.game === "rps"
    ? { game, variant, opponent, best_of: String(settings.bestOf ?? "") }
    : { game, variant, opponent, first: settings.first };
}
