import type { FieldRefusal, Fields } from "../fields";
import { allOrRefusal, parseChoice, parseWholeNumber } from "../fields";
import type { Conditions } from "../lab/match";
import { DEFAULT_ROUND_ROBIN } from "../lab/round-robin";
import type { Refused } from "../refusal";
import { isRefusal } from "../refusal";
import type { GameChoice } from "../room/settings";
import { RPS_VARIANTS } from "../rps/weapons";

export const CONTEST_ROUNDS = { min: 10, max: 1000, fallback: 300 };
export const MAX_PROGRAM_LENGTH = 20_000;

/** What a program may use in the browser. Times are in milliseconds, and the mean is on top of the first throw's. */
export const BROWSER_LIMITS = { firstThrowMs: 5000, throwMs: 2000, meanThrowMs: 10, memoryMb: 128, printed: 10_000 };

export type ContestChoice = GameChoice<"rps"> & { options: { rounds: number } };

export function parseContestChoice(fields: Fields): ContestChoice | FieldRefusal {
  const parsed = allOrRefusal({
    game: parseChoice(fields, "game", ["rps"]),
    variant: parseChoice(fields, "variant", RPS_VARIANTS),
    rounds: parseWholeNumber(fields, "rounds", CONTEST_ROUNDS),
  });
  return isRefusal(parsed)
    ? parsed
    : { game: parsed.game, options: { variant: parsed.variant, bestOf: null, rounds: parsed.rounds } };
}

/** Its seed is the command's default, so that both give the same figures. */
export function conditionsOf({ options: { variant, rounds } }: ContestChoice): Conditions {
  return { variant, rounds, seed: DEFAULT_ROUND_ROBIN.seed };
}

/** Forms send line ends as CRLF, and they count as one character. */
export function tidyProgram(source: string): string {
  return source.toWellFormed().replace(/\r\n?/g, "\n");
}

export function whyNotAProgram({ source = "" }: Fields): FieldRefusal | Refused<"program_needed"> | null {
  if (source.trim() === "") return { refused: "program_needed" };
  const isTooLong = [...tidyProgram(source)].length > MAX_PROGRAM_LENGTH;
  return isTooLong ? { refused: "too_long", field: "source", max: MAX_PROGRAM_LENGTH } : null;
}
