import type { Child } from "hono/jsx";
import type { GameView } from "../../engine/games";
import type { Seat } from "../../engine/seats";
import type { Messages } from "../../i18n/messages";
import type { SelectProps } from "../fields";
import type { Scene } from "./scene";

/** What one game adds to the lobby and to a room. The rest is the same for every game. */
export interface GameScreen<Play extends GameView = GameView> {
  variantNames(t: Messages): Record<string, string>;
  /** The lobby's choices other than the opponent. */
  options(t: Messages): Omit<SelectProps, "value">[];
  rules(t: Messages, variant: string): Child;

  /** Beside a player's name, and between the two names. */
  badge(scene: Scene<Play>, seat: Seat): Child;
  versus(scene: Scene<Play>): string;
  /** The board, or the last throws. */
  stage(scene: Scene<Play>): Child;
  /** What just happened and what comes next, in words. */
  report(scene: Scene<Play>): Child;
  /** A player's buttons during a game. */
  controls(scene: Scene<Play>): Child;
  /** A further button once the game is over. */
  afterGame?(scene: Scene<Play>): Child;
  /** Reading matter, below the controls. */
  notes?(scene: Scene<Play>): Child;
  /** Added to a player's farewell. */
  review?(scene: Scene<Play>): Child;

  /** The game's own keys in the room's JSON, and in each player's. */
  json(scene: Scene<Play>): object;
  playerJson?(play: Play, seat: Seat): object;
}
