import type { Child } from "hono/jsx";
import type { Fields } from "../../engine/fields";
import type { Counts, GameTypes } from "../../engine/game";
import type { GameId } from "../../engine/games";
import type { Seat } from "../../engine/seats";
import type { Messages } from "../../i18n/messages";
import type { SelectProps } from "../parts/forms";
import type { RoomContext, Tone } from "./context";

/** The status line, in the order in which it is read aloud. */
export interface StatusLine {
  /** What only screen readers are told, since the board shows it to others. */
  spoken?: string;
  /** What just happened. */
  detail?: string;
  /** The result, or whose turn it is, in large letters. */
  verdict?: string;
  tone?: Tone;
  /** What comes next. */
  prompt?: string;
  /** What the computer says about its move. */
  remark?: Child;
}

/** What one game adds to the lobby and to a room. The rest is the same for every game. */
export interface GameScreen<Types extends GameTypes, Json = unknown> {
  variantNames: (t: Messages) => Record<string, string>;
  /** The words for a variant that has a card of its own in the lobby. */
  card?: (t: Messages) => Messages["games"][GameId];
  /** The style sheet that a variant needs besides the site's own. */
  styles?: Partial<Record<string, string>>;
  /** The lobby's choices other than the opponent. */
  options: (t: Messages) => Omit<SelectProps, "value">[];
  /** The options that friends can offer each other in one tap. */
  offers: Fields[];
  /** How long a game with these options lasts, where that can be chosen. */
  lengthInWords?: (t: Messages, options: Types["options"]) => string | null;
  rules: (t: Messages, variant: Types["options"]["variant"]) => Child;
  explain: (t: Messages, refusal: Types["refusal"]) => string;
  typingPrompt: (t: Messages, variant: Types["options"]["variant"]) => string;

  /** The mark beside a player's name. It is also the name of an icon. */
  markOf?: (play: Types["view"], seat: Seat) => string;
  /** Whether stopping now would throw part of a game away. */
  isUnderWay: (play: Types["view"]) => boolean;

  /** The board, or the last throws. */
  stage: (context: RoomContext<Types>) => Child;
  statusLine: (context: RoomContext<Types>) => StatusLine;
  /** A player's moves, where they are not on the stage. The card that ends a game covers them. */
  pad?: (context: RoomContext<Types>) => Child;
  /** Further buttons, during a game and after it. */
  buttons?: (context: RoomContext<Types>) => Child;
  /** What stands beside the game on a wide screen, and under it on a phone. */
  side?: (context: RoomContext<Types>) => Child;
  /** Explanations, folded below the game. */
  notes?: (context: RoomContext<Types>) => Child;
  /** Whether this ending is a screen of its own, with its heading on the stage and its next step in `pad`. */
  hasOwnEnding?: (context: RoomContext<Types>) => boolean;
  /** The picture in a player's farewell. Without one, an icon shows whether they finished ahead. */
  chart?: (context: RoomContext<Types>) => Child;
  /** What stands beside a player's farewell. */
  review?: (context: RoomContext<Types>) => Child;

  /** A finished game at a glance, for a game that can be drawn and go to a tie-break. */
  picture?: (t: Messages, play: Types["view"]) => Child;
  /** How a class played, from the sums of the game's own counts. Null if they hold nothing. */
  summary: (t: Messages, options: Types["options"], counts: Counts) => Child;

  /** The game's own keys in the room's JSON. */
  json: (context: RoomContext<Types>) => Json;
}
