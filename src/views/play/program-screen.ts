import type { Child } from "hono/jsx";
import type { GameTypes } from "../../engine/game";
import type { Seat } from "../../engine/seats";
import type { Messages } from "../../i18n/messages";

/** One step of a ladder, or a lesson beside it. */
export interface Rung {
  id: string;
  name: string;
  habit: string;
  /** A symbol of `public/faces.svg`. */
  face: string;
  hint: string;
  /** Python that puts the hint to work. */
  code?: string;
}

/** What one game adds to the workshop and to a replay. The rest is the same for every game. */
export interface ProgramScreen<Types extends GameTypes> {
  starter: (t: Messages) => string;
  rungs: (t: Messages, variant: Types["options"]["variant"]) => Rung[];
  /** The position in the game's own drawings, from this seat's side. While it is open, its moves are submit buttons. */
  picture: (t: Messages, view: Types["view"], seat: Seat, isOpen: boolean) => Child;
  /** The coach's words on a lost game, and the index of the move that they are about. */
  whyLost?: (t: Messages, view: Types["view"]) => { words: string; ply: number };
}
