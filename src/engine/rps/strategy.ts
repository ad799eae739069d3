import type { Past } from "./history";
import type { Thinking } from "./thinking";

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
