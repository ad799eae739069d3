import type { Child } from "hono/jsx";
import type { GameTypes } from "../../engine/game";
import type { Seat } from "../../engine/seats";
import type { Messages } from "../../i18n/messages";
import type { SelectProps } from "../fields";
import type { RoomContext } from "./context";

/** What one game adds to the lobby and to a room. The rest is the same for every game. */
export interface GameScreen<Types extends GameTypes, Json = unknown> {
  variantNames: (t: Messages) => Record<string, string>;
  /** The lobby's choices other than the opponent. */
  options: (t: Messages) => Omit<SelectProps, "value">[];
  rules: (t: Messages, variant: Types["options"]["variant"]) => Child;
  explain: (t: Messages, refusal: Types["refusal"]) => string;

  /** Beside a player's name, and between the two names. */
  badge: (context: RoomContext<Types>, seat: Seat) => Child;
  versus: (context: RoomContext<Types>) => string;
  /** The board, or the last throws. */
  stage: (context: RoomContext<Types>) => Child;
  /** What just happened and what comes next, in words. */
  report: (context: RoomContext<Types>) => Child;
  /** A player's buttons during a game. */
  controls: (context: RoomContext<Types>) => Child;
  /** A further button once the game is over. */
  afterGame?: (context: RoomContext<Types>) => Child;
  /** Reading matter, below the controls. */
  notes?: (context: RoomContext<Types>) => Child;
  /** Added to a player's farewell. */
  review?: (context: RoomContext<Types>) => Child;

  /** The game's own keys in the room's JSON, and in each player's. */
  json: (context: RoomContext<Types>) => Json;
  markOf?: (play: Types["view"], seat: Seat) => string;
}
