import { pairingsOf } from "../lab/round-robin";
import { range } from "../numbers";
import { EVERY_REPLY } from "../programming";
import type { Pair } from "../seats";
import { SEATS } from "../seats";
import type { Fault } from "./fault";
import { programmingOf } from "./games";
import type { Attempt, Match } from "./match";
import type { Notes } from "./program-player";
import { type Activity, type Forecast, forecast, type Timing } from "./progress";
import { type Proved, provedBy } from "./proof";
import type { Conditions } from "./settings";

export interface ContestAttempt extends Attempt {
  notes: Pair<Notes>;
  /** How long each side took. It never affects a result. */
  ms: Pair<number>;
}

export interface ContestResults {
  played: Match[];
  faults: Map<string, Fault>;
  notes: Map<string, Notes>;
  /** For each entry that stayed in, if the game has few enough positions to try them all. */
  proved: Map<string, Proved>;
}

export interface ContestProgress extends Forecast {
  /** Whether `done` and `total` count proofs, which come before the matches. */
  isProving: boolean;
  /** False once the last proofs are under way, since nothing tells how far they have got. */
  isTimeKnown: boolean;
  done: number;
  total: number;
  soFar: Match[];
}

interface ContestPlan {
  conditions: Conditions;
  builtIns: readonly string[];
  entries: string[];
  play: (sides: Pair<string>, onAlive: (activity: Activity) => void) => Promise<ContestAttempt>;
  atOnce: number;
  /** Called at every result and sign of life. Working out the progress takes time, so that is left to the listener. */
  onProgress?: (progress: () => ContestProgress) => void;
}

/** An entry that fails in any match is set aside from all, so that everyone left has met the same field. */
export async function playContest(plan: ContestPlan): Promise<ContestResults> {
  const { conditions, builtIns, entries, play, atOnce, onProgress } = plan;
  const pairings = pairingsOf([...builtIns, ...entries]);
  const toProve = programmingOf(conditions.game).hasFewPositions ? entries : [];
  const proofs = toProve.map((id): Pair<string> => [id, EVERY_REPLY]);
  const attempts = new Map<Pair<string>, ContestAttempt>();
  const underWay = new Map<Pair<string>, Activity>();
  const faults = new Map<string, Fault>();
  const notes = new Map<string, Notes>();
  const hasFailed = new Set<string>();
  let found = new Map<string, Fault>();

  const counts = (sides: Pair<string>): boolean => !sides.some((id) => faults.has(id) || found.has(id));
  const isLikely = (sides: Pair<string>): boolean => !sides.some((id) => hasFailed.has(id));
  const matchesOf = (wanted: Pair<string>[]): Match[] =>
    wanted.flatMap((sides) => {
      const attempt = attempts.get(sides);
      return attempt ? { sides, wins: attempt.wins, record: attempt.record } : [];
    });

  function timingOf(sides: Pair<string>): Timing {
    const activity = underWay.get(sides);
    const attempt = attempts.get(sides);
    if (!activity) return { sides, ms: attempt?.ms ?? [0, 0], share: attempt ? 1 : 0, isRunning: false };
    // Nothing tells how far a proof has got, so it is taken to be halfway.
    const share = sides[1] === EVERY_REPLY ? 0.5 : activity.round / conditions.rounds;
    return { sides, ms: activity.ms, share, isRunning: true };
  }

  function progress(): ContestProgress {
    const isProving = proofs.some((sides) => !attempts.has(sides));
    const counted = isProving ? proofs : pairings.filter((sides) => isLikely(sides) || attempts.has(sides));
    return {
      ...forecast([...proofs, ...pairings].filter(isLikely).map(timingOf), entries, atOnce),
      isProving,
      isTimeKnown: !isProving || proofs.some((sides) => !attempts.has(sides) && !underWay.has(sides)),
      done: counted.filter((sides) => attempts.has(sides)).length,
      total: counted.length,
      soFar: matchesOf(pairings.filter(isLikely)),
    };
  }

  async function playAll(due: Pair<string>[], isWanted = counts): Promise<void> {
    const queue = due.values();
    async function work(): Promise<void> {
      for (const sides of queue) {
        if (attempts.has(sides) || !isWanted(sides)) continue;
        const attempt = await play(sides, (activity) => {
          underWay.set(sides, activity);
          onProgress?.(progress);
        });
        underWay.delete(sides);
        attempts.set(sides, attempt);
        for (const seat of SEATS) if (attempt.faults[seat] && sides[1] !== EVERY_REPLY) hasFailed.add(sides[seat]);
        onProgress?.(progress);
      }
    }
    await Promise.all(range(atOnce).map(work));
  }

  // The proofs come first, since they work out nearly every answer that the matches will need.
  await playAll(proofs);
  // No thread waits for a slow match here. Which matches count is decided below, in an order that is always the same.
  const waves = wavesOf(pairings, builtIns, entries);
  await playAll(waves.flat(), isLikely);

  // A fault counts only against an opponent who stays in, so the contest is gone through until no other is found.
  do {
    found = new Map();
    for (const wave of waves) {
      const due = wave.filter(counts);
      await playAll(due);
      for (const sides of due) {
        for (const seat of SEATS) {
          const fault = attempts.get(sides)?.faults[seat];
          const noted = attempts.get(sides)?.notes[seat];
          if (fault) found.set(sides[seat], { ...fault, opponent: sides[1 - seat] });
          if (noted?.plays && !notes.has(sides[seat])) notes.set(sides[seat], noted);
        }
      }
    }
    for (const [id, fault] of found) {
      const opponentsFault = found.get(fault.opponent ?? "");
      if (!opponentsFault || opponentsFault.opponent === id) faults.set(id, fault);
    }
  } while ([...found.keys()].some((id) => !faults.has(id)));

  const played = matchesOf(pairings.filter(counts));
  const proved = new Map<string, Proved>();
  for (const sides of proofs.filter(counts)) {
    const attempt = attempts.get(sides);
    if (attempt) proved.set(sides[0], provedBy(attempt, sides[0], played, conditions));
  }
  return { played, faults, notes, proved };
}

/** An entry plays at most once in each wave, so which fault is found first does not depend on timing. */
function wavesOf(pairings: Pair<string>[], builtIns: readonly string[], entries: string[]): Pair<string>[][] {
  const waveOf = ([first, second]: Pair<string>): number =>
    builtIns.includes(first)
      ? builtIns.indexOf(first)
      : builtIns.length + ((entries.indexOf(first) + entries.indexOf(second)) % entries.length);
  const waves = range(builtIns.length + entries.length).map((): Pair<string>[] => []);
  for (const sides of pairings) waves[waveOf(sides)].push(sides);
  return waves;
}
