import { allBest } from "../numbers";
import type { PlainHabit } from "./habits";
import { countHabit, keepsHabit } from "./habits";
import type { Past } from "./history";
import { RELATIONS, rewind, throwAgo } from "./history";
import type { Habit, Thinking } from "./thinking";

/** What the computer says about the throw that it has just made. */
export type Remark =
  /** It had nothing to go on. */
  | { kind: "guess" }
  /** Its throw does not beat the one that it thought likeliest, or none was: it hedged, or its mix fell that way. */
  | { kind: "unsure"; thrown: number }
  /** Its throw beats the one that it expected. */
  | { kind: "hunch" | "crowd" | "mirror"; expected: number; thrown: number }
  | { kind: "habit"; habit: PlainHabit; expected: number; thrown: number };

/** `past` is the player's side, up to and including the round in question. */
export function remarkOn(past: Past, { forecast, reason }: Thinking, mayNameHabit = true): Remark {
  const thrown = throwAgo(past.theirs, 1);
  if (reason.kind === "guess") return { kind: "guess" };
  const [expected, rival] = allBest(past.set.weapons, (weapon) => forecast[weapon]);
  if (rival !== undefined || past.set.payoff[thrown][expected] <= 0) return { kind: "unsure", thrown };

  const habit = reason.kind === "habit" && mayNameHabit ? plainHabit(reason.habit) : null;
  // It is counted afresh, before the round and after it, so that it is true of the rounds that the player has seen.
  if (
    habit &&
    keepsHabit(past, habit, past.mine.length - 1, expected) &&
    isUsual(rewind(past, 1), habit) &&
    isUsual(past, habit)
  )
    return { kind: "habit", habit, expected, thrown };
  return { kind: reason.kind === "crowd" || reason.kind === "mirror" ? reason.kind : "hunch", expected, thrown };
}

function isUsual(past: Past, habit: PlainHabit): boolean {
  const { times, outOf } = countHabit(past, habit);
  return times >= 3 && times > outOf / 2;
}

function plainHabit({ after, aspect, value }: Habit): PlainHabit | null {
  const { result1, own1, other1, ...others } = after;
  if (Object.keys(after).length > 1 || Object.keys(others).length > 0) return null;
  const does =
    aspect === "weapon"
      ? value
      : ({ change: ["switch", "repeat", "switch"], answer: [null, "copy", "counter"] } as const)[aspect][value];
  if (does === null) return null;
  if (result1 !== undefined) return { after: { result: RELATIONS[result1] }, does };
  return { after: own1 !== undefined ? { own: own1 } : other1 !== undefined ? { other: other1 } : null, does };
}
