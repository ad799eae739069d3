import { isLevel, LEVELS, type Level } from "../game";
import { type GameId, gameOf } from "../games";
import type { Pair } from "../seats";
import { type GameChoice, isChallenge } from "./settings";
import type { RoomView } from "./view";

/** A level that was beaten, or held to a draw where nothing more is possible. */
export interface Achievement {
  game: GameId;
  variant?: string;
  level: Level;
  kind: "beaten" | "held";
}

/** Play without an end is won by stopping ahead after at least this many rounds. */
const ROUNDS_TO_COUNT = 10;

/** A game's cards in the lobby. The variant is named only where it has a card, and so stars, of its own. */
export function cardVariantsOf(game: GameId): (GameChoice["options"]["variant"] | undefined)[] {
  const { ownCard } = gameOf(game);
  return ownCard ? [undefined, ownCard] : [undefined];
}

export function achievementOf({ settings, status, result, tally, you }: RoomView): Achievement | null {
  const { game, options, opponent: level } = settings;
  if (you !== 0 || !isLevel(level)) return null;
  const variant = cardVariantsOf(game).find((each) => each === options.variant);
  const { isEndless, cannotLose } = gameOf(game);
  const stoppedAhead = status === "stopped" && tally.played >= ROUNDS_TO_COUNT && tally.wins[0] > tally.wins[1];
  if (isEndless?.(options) ? stoppedAhead : result?.outcome === 0) return { game, variant, level, kind: "beaten" };
  return result?.outcome === "tie" && cannotLose?.(options, level) ? { game, variant, level, kind: "held" } : null;
}

export function nextLevel({ level }: Achievement): Level | undefined {
  return LEVELS[LEVELS.indexOf(level) + 1];
}

/** The rounds won in each challenge that has ended in this room, oldest first. */
export function scoresOf({ settings, result, play, lastScore, earlierScores = [] }: RoomView): Pair<number>[] {
  const last = result ? gameOf(settings.game).roundsOf?.(play).wins : lastScore;
  return last && isChallenge(settings) ? [...earlierScores, last] : [];
}

/** Whether comparing wins alone would give another answer than comparing margins. */
export function needsMargin(score: Pair<number>, other: Pair<number>): boolean {
  return Math.sign(marginOver(score, other)) !== Math.sign(score[0] - other[0]);
}

export function marginOver([won, lost]: Pair<number>, other: Pair<number>): number {
  return won - lost - (other[0] - other[1]);
}
