import * as v from "valibot";
import type { Played } from "../lab/round-robin";
import type { Refused } from "../refusal";
import type { Pair } from "../seats";
import type { ContestResults } from "./contest";
import { FAULT, type Fault } from "./fault";
import type { Match } from "./match";
import { PROOFS, type Proofs, proofsIn } from "./proof";
import { rankClass } from "./ranking";
import { isRecord } from "./replay";
import { CONTEST_ROUNDS, type Conditions } from "./settings";

/** Forty rounds, or a whole game of ultimate. */
const OPENING_MOVES = 81;

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(CONTEST_ROUNDS.max));
const id = v.pipe(v.string(), v.regex(/^(\d{1,9}|expert)$/));
const record = v.pipe(v.string(), v.maxLength(2 * CONTEST_ROUNDS.max));

const RESULTS = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    played: v.array(
      v.object({
        sides: v.tuple([id, id]),
        wins: v.tuple([count, count]),
        opening: v.optional(v.pipe(record, v.maxLength(OPENING_MOVES))),
      }),
    ),
    faults: v.record(id, FAULT),
    proofs: v.optional(v.record(id, v.picklist(PROOFS))),
    race: v.nullable(v.object({ sides: v.tuple([id, id]), record })),
  }),
);

/** What the host's browser sends when it has played a contest. Each side is a player's id, or `expert`. */
export interface SentResults {
  /** With the start of each record, which an earlier release did not keep. */
  played: (Played & { opening?: string })[];
  faults: Partial<Record<string, Fault>>;
  /** At tic-tac-toe. An earlier release proved nothing. */
  proofs?: Proofs;
  /** The match between the best two. */
  race: { sides: Pair<string>; record: string } | null;
}

export function matchOfBestTwo(played: Match[], conditions: Conditions, proofs?: Proofs): Match | undefined {
  const best = rankClass(played, conditions, proofs).slice(0, 2);
  return played.find(({ sides }) => sides.every((side) => best.some((entry) => entry.id === side)));
}

export function resultsToSend({ played, faults, proved }: ContestResults, conditions: Conditions): SentResults {
  const proofs = proved.size > 0 ? proofsIn(proved) : undefined;
  const race = matchOfBestTwo(played, conditions, proofs);
  return {
    played: played.map(({ sides, wins, record }) => ({ sides, wins, opening: record.slice(0, OPENING_MOVES) })),
    faults: Object.fromEntries(faults),
    proofs,
    race: race ? { sides: race.sides, record: race.record } : null,
  };
}

export function parseResults(
  text: string | undefined,
  conditions: Conditions,
): SentResults | Refused<"unreadable_results"> {
  const { success, output } = v.safeParse(RESULTS, text);
  const addsUp =
    success &&
    output.played.every(
      ({ wins, opening = "" }) => wins[0] + wins[1] <= conditions.rounds && isRecord(conditions, opening),
    ) &&
    isRecord(conditions, output.race?.record ?? "");
  return addsUp ? output : { refused: "unreadable_results" };
}
