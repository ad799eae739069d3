import * as v from "valibot";
import type { Conditions } from "../lab/match";
import type { Played } from "../lab/round-robin";
import type { Refused } from "../refusal";
import { WEAPON_SETS } from "../rps/weapons";
import type { Pair } from "../seats";
import type { ContestResults } from "./play";
import type { Fault } from "./program";
import { FAULT_KINDS } from "./program";
import { rankClass } from "./ranking";
import { CONTEST_ROUNDS } from "./settings";

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(CONTEST_ROUNDS.max));
const id = v.pipe(v.string(), v.regex(/^(\d{1,9}|expert)$/));
const throws = v.pipe(v.string(), v.regex(/^[0-4]*$/));
export const FAULT = v.object({
  kind: v.picklist(FAULT_KINDS),
  detail: v.optional(v.pipe(v.string(), v.maxLength(400))),
  line: v.optional(v.pipe(v.number(), v.integer())),
});

const RESULTS = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    played: v.array(v.object({ sides: v.tuple([id, id]), wins: v.tuple([count, count]) })),
    faults: v.record(id, FAULT),
    race: v.nullable(v.object({ sides: v.tuple([id, id]), throws: v.tuple([throws, throws]) })),
  }),
);

/** What the host's browser sends when it has played a contest. Each side is a player's id, or `expert`. */
export interface SentResults {
  played: Played[];
  faults: Partial<Record<string, Fault>>;
  /** The match between the best two. */
  race: { sides: Pair<string>; throws: Pair<string> } | null;
}

export function resultsToSend({ played, faults }: ContestResults, rounds: number): SentResults {
  const best = rankClass(played, rounds)
    .slice(0, 2)
    .map((entry) => entry.id);
  const race = played.find(({ sides }) => sides.every((side) => best.includes(side)));
  return {
    played: played.map(({ sides, wins }) => ({ sides, wins })),
    faults: Object.fromEntries(faults),
    race: race ? { sides: race.sides, throws: race.throws } : null,
  };
}

export function parseResults(
  text: string | undefined,
  { variant, rounds }: Conditions,
): SentResults | Refused<"unreadable_results"> {
  const { success, output } = v.safeParse(RESULTS, text);
  const isWhole = (side: string): boolean =>
    side.length === rounds && [...side].every((weapon) => Number(weapon) < WEAPON_SETS[variant].ids.length);
  const addsUp =
    success &&
    output.played.every(({ wins }) => wins[0] + wins[1] <= rounds) &&
    (output.race?.throws.every(isWhole) ?? true);
  return addsUp ? output : { refused: "unreadable_results" };
}
