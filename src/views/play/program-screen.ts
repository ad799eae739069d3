import type { Child } from "hono/jsx";
import type { GameTypes, Level } from "../../engine/game";
import type { Seat } from "../../engine/seats";
import type { Messages } from "../../i18n/messages";

/** One step of a ladder, or a lesson beside it. */
export interface Rung {
  id: string;
  name: string;
  habit: string;
  /** The address of an SVG symbol. */
  face: string;
  /** A bonus rung has none. */
  hint?: Hint;
}

/** No hint holds a finished answer. Those are in test/workshop/solutions.ts. */
export interface Hint {
  idea: string;
  /** The one new piece of Python that the idea needs, with two lines that use it for something else. */
  python?: { about: string; example: string };
  /** Lines for `choose`, with a gap wherever the idea lies. */
  code?: string;
  /** An assignment that the code needs above `choose`. */
  table?: string;
}

export const GAP = "___";

/** A function that comes with the starter. */
export interface Helper {
  about: string;
  code: string;
}

/** Of a helper, or of a hint's table. */
export const nameDefinedBy = (code: string): string => code.replace("def ", "").split(/\W/)[0];

export const helpersAsPython = (helpers: Helper[]): string =>
  helpers.map(({ about, code }) => `\n# ${about}\n${code}\n`).join("");

/** The rungs after the last hint. */
export function bonusRungs({ opponents }: Messages, habits: Record<Level, string>): Rung[] {
  return (["casual", "expert"] as const).map((id) => ({
    id,
    name: opponents[id],
    habit: habits[id],
    face: `/icons.svg#face-${id}`,
  }));
}

export const face = (name: string): string => `/faces.svg#${name}`;

/** What one game adds to the workshop and to a replay. The rest is the same for every game. */
export interface ProgramScreen<Types extends GameTypes> {
  /** It ends with the helpers. */
  starter: (t: Messages) => string;
  helpers: (t: Messages) => Helper[];
  rungs: (t: Messages, variant: Types["options"]["variant"]) => Rung[];
  /** The position in the game's own drawings, from this seat's side. While it is open, its moves are submit buttons. */
  picture: (t: Messages, view: Types["view"], seat: Seat, isOpen: boolean) => Child;
  /** The coach's words on a lost game, and the index of the move that they are about. */
  whyLost?: (t: Messages, view: Types["view"]) => { words: string; ply: number };
}
