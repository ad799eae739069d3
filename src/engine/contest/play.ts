import type { Vocabulary } from "../game";
import type { Conditions } from "../lab/match";
import { makeThrower } from "../lab/match";
import type { Played } from "../lab/round-robin";
import { pairingsOf } from "../lab/round-robin";
import { range } from "../numbers";
import { seededRandom } from "../random";
import { isRefusal } from "../refusal";
import type { History } from "../rps/history";
import { addRound, NO_HISTORY, pastOf, throwAgo } from "../rps/history";
import { parseWeapon } from "../rps/notation";
import type { StrategyId } from "../rps/strategies";
import { STRATEGIES } from "../rps/strategies";
import { outcomeOf, WEAPON_SETS } from "../rps/weapons";
import type { Pair, Seat } from "../seats";
import { mapPair, otherSeat, SEATS } from "../seats";
import { addOutcome, EMPTY_TALLY } from "../tally";
import type { Entry, Fault } from "./program";

export type Contestant = StrategyId | Entry;

export interface ContestConditions extends Conditions {
  /** Seeds the programs. The built-in strategies go by `seed` alone, so that every program meets the same ones. */
  programSeed: number;
  vocabulary: Vocabulary;
}

export interface ContestMatch extends Played {
  throws: Pair<string>;
}

/** The match as far as it got, and the fault of each side that ended it. */
export interface Attempt extends ContestMatch {
  faults: Pair<Fault | null>;
  /** The function that played for each program. */
  plays: Pair<string | undefined>;
}

export interface ContestResults {
  played: ContestMatch[];
  faults: Map<string, Fault>;
  plays: Map<string, string>;
}

export const idOf = (contestant: StrategyId | { id: string }): string =>
  typeof contestant === "string" ? contestant : contestant.id;

export async function playContestMatch(pairing: Pair<Contestant>, conditions: ContestConditions): Promise<Attempt> {
  const { variant, rounds, seed, programSeed, vocabulary } = conditions;
  const set = WEAPON_SETS[variant];
  const sides = mapPair(pairing, idOf);
  const players = mapPair(pairing, (side, seat) => {
    if (typeof side === "string") return makeThrower(STRATEGIES[side], set, seededRandom(`${seed} ${side}`));
    const random = seededRandom(`${programSeed} ${side.id} against ${sides[otherSeat(seat)]}`);
    return side.start({ seed: Math.floor(2 ** 32 * random()), rounds, weapons: set.ids });
  });
  const plays: [string | undefined, string | undefined] = [undefined, undefined];
  // A cache, since parsing a throw costs more than the rest of a round.
  const spellings = new Map<string, number>();

  async function throwOf(history: History, seat: Seat): Promise<number | Fault> {
    const player = players[seat];
    if (typeof player === "function") return player(history, seat);
    const { mine, theirs } = pastOf(set, history, seat);
    const reply = await player.ask(throwAgo(mine, 1), throwAgo(theirs, 1));
    if ("fault" in reply) return reply.fault;
    plays[seat] ??= reply.plays;
    const weapon = spellings.get(reply.throw) ?? parseWeapon(set, reply.throw, vocabulary);
    if (isRefusal(weapon)) return { kind: "notAThrow", detail: JSON.stringify(reply.throw) };
    spellings.set(reply.throw, weapon);
    return weapon;
  }

  let [history, tally] = [NO_HISTORY, EMPTY_TALLY];
  let throws: Pair<string> = ["", ""];
  let faults: Attempt["faults"] = [null, null];
  try {
    while (history.rounds < rounds) {
      const [a, b] = await Promise.all([throwOf(history, 0), throwOf(history, 1)]);
      if (typeof a !== "number" || typeof b !== "number") {
        faults = mapPair([a, b], (thrown) => (typeof thrown === "number" ? null : thrown));
        break;
      }
      history = addRound(history, [a, b]);
      throws = [throws[0] + a, throws[1] + b];
      tally = addOutcome(tally, outcomeOf(set, a, b));
    }
  } finally {
    for (const player of players) if (typeof player !== "function") player.stop();
  }
  return { sides, wins: tally.wins, throws, faults, plays };
}

/** An entry that fails in any match is set aside from all, so that everyone left has met the same field. */
export async function playContest<Side extends StrategyId | { id: string }>(
  contestants: Side[],
  playMatch: (pairing: Pair<Side>) => Promise<Attempt>,
  atOnce: number,
  onProgress: (done: number, total: number, soFar: () => ContestResults) => void,
): Promise<ContestResults> {
  const pairings = pairingsOf(contestants);
  const attempts: (Attempt | undefined)[] = [];
  const failed = new Set<string>();
  const queue = pairings.entries();
  let done = 0;

  // In the order of the pairings, however they finished, so that the same contest gives the same results.
  function results(): ContestResults {
    const gathered: ContestResults = { played: [], faults: new Map(), plays: new Map() };
    for (const { sides, wins, throws, faults, plays } of attempts.filter((attempt) => attempt !== undefined)) {
      if (!sides.some((id) => failed.has(id))) gathered.played.push({ sides, wins, throws });
      for (const seat of SEATS) {
        const [id, fault, played] = [sides[seat], faults[seat], plays[seat]];
        if (fault && !gathered.faults.has(id)) gathered.faults.set(id, fault);
        if (played) gathered.plays.set(id, played);
      }
    }
    return gathered;
  }

  async function work(): Promise<void> {
    for (const [index, pairing] of queue) {
      if (!pairing.some((side) => failed.has(idOf(side)))) {
        const attempt = await playMatch(pairing);
        attempts[index] = attempt;
        for (const seat of SEATS) if (attempt.faults[seat]) failed.add(attempt.sides[seat]);
      }
      onProgress(++done, pairings.length, results);
    }
  }
  await Promise.all(range(atOnce).map(work));
  return results();
}
