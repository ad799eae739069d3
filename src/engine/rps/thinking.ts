import type { Past } from "./history";

/** Something about the rounds just played, as the player whose habit it is would tell it. */
export type Clue =
  | "own1"
  | "own2"
  | "own3"
  | "other1"
  | "other2"
  | "other3"
  | "result1"
  | "result2"
  | "change1"
  | "change2"
  | "answer1"
  | "roundMod2"
  | "roundMod6";

/**
 * What a habit is about: the weapon itself, how it stands to the player's own last throw (a change),
 * or how it stands to the other side's last throw (an answer).
 */
export type Aspect = "weapon" | "change" | "answer";

/** "After these clues, you did this `times` out of `outOf`." Values are weapons, or indexes of relations. */
export interface Habit {
  after: Partial<Record<Clue, number>>;
  aspect: Aspect;
  value: number;
  times: number;
  outOf: number;
}

export type Reason =
  /** It played a random mix. */
  | { kind: "guess" }
  /** It went by counts or echoes from the whole match, which take too long to tell. */
  | { kind: "hunch" }
  /** It went by what people in general do at this point. */
  | { kind: "crowd" }
  /** It expected the player to keep a habit, or to break it. */
  | { kind: "habit" | "brokenHabit"; habit: Habit }
  /** The last `length` rounds had come up before, and it expected the same sequel, or another. */
  | { kind: "echo" | "brokenEcho"; length: number; weapon: number }
  /** It expected the player to be reading the computer's own habits. */
  | { kind: "mirror" };

export interface Thinking {
  /** The probability that the computer gave to each of the player's throws. */
  forecast: number[];
  reason: Reason;
}

export interface Plan {
  /** The chance of throwing each weapon. */
  mix: readonly number[];
  /** Handed back to the strategy in the next round. */
  memory?: unknown;
  /** Worked out only for a room; the lab does not ask. */
  explain?: () => Thinking;
}

/** Plans the next throw from the rounds so far. It never sees the opponent's coming throw, and alters nothing. */
export type Strategy = (past: Past, memory?: unknown) => Plan;
