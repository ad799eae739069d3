import type { Conditions } from "../lab/match";

// A pupil's program, as the browser and the command both see it. Each starts it afresh for a match, and then asks it
// for one throw at a time, telling it only the throws of the round before.

export const FAULT_KINDS = [
  "error",
  "scriptError",
  "noExport",
  "module",
  "noFunction",
  "misspelt",
  "classicOnly",
  "nothingReturned",
  "notAThrow",
  "notKaggleAction",
  "input",
  "exited",
  "timeout",
  "tooSlow",
  "memory",
  "notStarted",
  "noProgram",
] as const;

/** Why a program was set aside. The views put it into words. */
export interface Fault {
  kind: (typeof FAULT_KINDS)[number];
  detail?: string;
  file?: string;
  line?: number;
}

export interface MatchStart {
  seed: number;
  rounds: number;
  weapons: readonly string[];
}

/** The first throw also says which function is playing. */
export type Reply = { throw: string; plays?: string } | { fault: Fault };

export interface RunningProgram {
  /** The last throws are indexes of weapons, or `NONE` before the first round. */
  ask: (myLast: number, theirLast: number) => Promise<Reply>;
  stop: () => void;
}

export interface Entry {
  id: string;
  start: (start: MatchStart) => RunningProgram;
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
  programSeed: number;
}
