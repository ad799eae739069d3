import { isLevel, LEVELS, type Level } from "../game";
import { GAME_IDS, type GameId, gameOf } from "../games";
import { isRefusal } from "../refusal";
import type { Dare } from "./room";
import { isSameGame, parseSettings, type Settings } from "./settings";
import type { RoomView } from "./view";

/** A level that was beaten, or held to a draw where nothing more is possible. */
export interface Achievement {
  game: GameId;
  level: Level;
  kind: "beaten" | "held";
}

/** Play without an end is won by stopping ahead after at least this many rounds. */
const ROUNDS_TO_COUNT = 10;

export function achievementOf({ settings, status, result, tally, you }: RoomView): Achievement | null {
  const { game, options, opponent: level } = settings;
  if (you !== 0 || !isLevel(level)) return null;
  const { isEndless, cannotLose } = gameOf(game);
  const stoppedAhead = status === "stopped" && tally.played >= ROUNDS_TO_COUNT && tally.wins[0] > tally.wins[1];
  if (isEndless?.(options) ? stoppedAhead : result?.outcome === 0) return { game, level, kind: "beaten" };
  return result?.outcome === "tie" && cannotLose?.(options, level) ? { game, level, kind: "held" } : null;
}

export function nextLevel({ level }: Achievement): Level | undefined {
  return LEVELS[LEVELS.indexOf(level) + 1];
}

/** The settings of the lobby's challenge. */
export const [CHALLENGE] = GAME_IDS.flatMap((game): Settings[] => {
  const { challenge } = gameOf(game);
  const settings = challenge && parseSettings({ game, ...challenge });
  return settings && !isRefusal(settings) ? [settings] : [];
});

export function isChallenge(settings: Settings): boolean {
  return settings.opponent === CHALLENGE.opponent && isSameGame(settings, CHALLENGE);
}

/** The room's last finished challenge, if it has one. */
export function dareOf({ settings, result, play, lastScore, seats }: RoomView): Dare | undefined {
  const score = result ? gameOf(settings.game).roundsOf?.(play).wins : lastScore;
  return score && isChallenge(settings) ? { name: seats[0].name, score } : undefined;
}
