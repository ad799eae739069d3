import * as v from "valibot";
import { ADVICE } from "./advice";

const FAULT_KINDS = [
  "error",
  "module",
  "moduleLeftOut",
  "noFunction",
  "noExport",
  "misspelt",
  "parameters",
  "classicOnly",
  "nothingReturned",
  "notAThrow",
  "notAMove",
  "notKaggleAction",
  "notCs50Action",
  "input",
  "exited",
  "notAllowed",
  "steps",
  "matchSteps",
  "tooSlow",
  "recursion",
  "memory",
  "notStarted",
  "noProgram",
  "setAsideByHost",
  // This one is only a warning.
  "neverEqual",
] as const;

export const MAX_PRINTED = 500;

/** Text from a program, cut to a length, with nothing that a terminal would obey and no address that differs by run. */
export function cut(text: string, length: number): string {
  return text
    .slice(0, length)
    .toWellFormed()
    .replace(/ ?at 0x\w+>/g, ">")
    .replace(/[^\P{Cc}\n\t]/gu, "");
}

export const cutText = (length: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.transform((text) => cut(text, length)),
  );

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e7));
export const LINE = v.nullish(count);

/** What a program, which can say anything, may say of its own fault. */
export const OWN_FAULT = v.object({
  kind: v.picklist(FAULT_KINDS),
  detail: v.optional(cutText(200)),
  advice: v.optional(v.picklist(ADVICE)),
  /** The name that the advice is about. */
  subject: v.optional(cutText(40)),
  file: v.optional(cutText(200)),
  line: LINE,
});

export const FAULT = v.object({
  ...OWN_FAULT.entries,
  /** The round, or on a board the game. Absent if the program could not be loaded. */
  round: v.optional(count),
  opponent: v.optional(cutText(200)),
  /** On a board, the moves of that game so far. */
  moves: v.optional(v.pipe(v.array(v.pipe(count, v.maxValue(80))), v.maxLength(81))),
  printed: v.optional(cutText(MAX_PRINTED)),
  /** Whether it read the clock in the move that took too many steps. */
  readClock: v.optional(v.boolean()),
});

/** Why a program was set aside. The views put it into words. */
export type Fault = v.InferOutput<typeof FAULT>;
