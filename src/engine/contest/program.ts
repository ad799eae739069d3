import * as v from "valibot";
import type { Answer, Arguments } from "../programming";
import { cutText, type Fault, LINE, OWN_FAULT } from "./fault";
import type { Conditions } from "./settings";

/** `plays` is the function that played, with its parameters. */
export const playsAsInCs50 = (plays = ""): boolean => plays.startsWith("minimax(");

// A pupil's program, as a match sees it. It is started afresh for each match, and asked for one move at a time.

export interface Entry {
  id: string;
  language: "python" | "javascript";
  /** The file to run. */
  path: string;
  /** All that it may import or read. */
  files: [path: string, content: string | Uint8Array][];
}

export interface MatchStart extends Conditions {
  parameters: readonly string[];
}

/**
 * A question with a seed runs the file from its top, unless `isLoaded` lets it start from the memory that the top left.
 * One with no arguments only runs the file.
 */
export type Question = (Arguments & { seed?: string; isLoaded?: boolean }) | { seed: string };

/** What the program says. */
export interface Said {
  answer?: Answer;
  /** The answer as its language writes it. */
  shown?: string;
  /** The line of the `return`. */
  line?: number | null;
  /** The function that plays. */
  plays?: string;
  /** Whether it drew a random number or read the clock. */
  usedChance?: boolean;
  warning?: Fault;
  fault?: Fault;
}

/** What the program says, and what the sandbox saw of it. */
export interface Reply {
  said: Said;
  steps: number;
  printed: string;
}

export interface RunningProgram {
  ask: (question: Question, steps: number) => Reply | Promise<Reply>;
  stop?: () => void;
}

/** Whatever else a program sends is cut off unread. */
export const MAX_SAID = 8192;

const SAID = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    answer: v.nullish(v.union([cutText(40), v.number(), v.pipe(v.array(v.number()), v.maxLength(2))])),
    shown: v.optional(cutText(60)),
    line: LINE,
    plays: v.optional(cutText(100)),
    usedChance: v.optional(v.boolean()),
    warning: v.optional(OWN_FAULT),
    fault: v.optional(OWN_FAULT),
  }),
);

/** A program can rewrite the code that answers for it, so nothing that it says is taken on trust. */
export function parseSaid(text: string): Said {
  const { success, output } = v.safeParse(SAID, text.slice(0, MAX_SAID));
  return success ? output : { fault: { kind: "exited" } };
}

export interface StoredProgram {
  id: number;
  name: string;
  source: string;
}

/** What the host's browser needs to play the contest. */
export interface ContestPrograms {
  programs: StoredProgram[];
  conditions: Conditions;
  /** Secret from the pupils. An earlier release stored a number. */
  programSeed: string | number;
}

export function pythonEntry(id: string, source: string): Entry {
  return { id, language: "python", path: "program.py", files: [["program.py", source]] };
}
