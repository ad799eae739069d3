import { pairingsOf } from "../lab/round-robin";
import { argmax, range } from "../numbers";
import type { Pair } from "../seats";
import { SEATS } from "../seats";
import type { Fault } from "./fault";
import type { Attempt, Match } from "./match";
import type { Notes } from "./program-player";

export interface ContestAttempt extends Attempt {
  notes: Pair<Notes>;
  /** How long each program took. It never affects a result. */
  ms: Pair<number>;
}

export interface ContestResults {
  played: Match[];
  faults: Map<string, Fault>;
  notes: Map<string, Notes>;
}

export interface ContestProgress {
  done: number;
  total: number;
  /** The program that has taken longest so far. */
  slowest: string;
  soFar: () => Match[];
}

interface ContestPlan {
  builtIns: readonly string[];
  entries: string[];
  play: (sides: Pair<string>) => Promise<ContestAttempt>;
  atOnce: number;
  onProgress?: (progress: ContestProgress) => void;
}

/** An entry that fails in any match is set aside from all, so that everyone left has met the same field. */
export async function playContest({
  builtIns,
  entries,
  play,
  atOnce,
  onProgress,
}: ContestPlan): Promise<ContestResults> {
  const pairings = pairingsOf([...builtIns, ...entries]);
  const attempts = new Map<Pair<string>, ContestAttempt>();
  const [faults, notes] = [new Map<string, Fault>(), new Map<string, Notes>()];
  const ms = entries.map(() => 0);
  let found = new Map<string, Fault>();

  const counts = (sides: Pair<string>): boolean => !sides.some((id) => faults.has(id) || found.has(id));
  const played = (): Match[] =>
    pairings.filter(counts).flatMap((sides) => {
      const attempt = attempts.get(sides);
      return attempt ? { sides, wins: attempt.wins, record: attempt.record } : [];
    });

  async function work(queue: Iterable<Pair<string>>, total: number): Promise<void> {
    for (const sides of queue) {
      const attempt = await play(sides);
      attempts.set(sides, attempt);
      for (const seat of SEATS) if (entries.includes(sides[seat])) ms[entries.indexOf(sides[seat])] += attempt.ms[seat];
      onProgress?.({ done: attempts.size, total, slowest: entries[argmax(ms)], soFar: played });
    }
  }

  // A fault counts only against an opponent who stays in, so the contest is gone through until no other is found.
  do {
    found = new Map();
    for (const wave of wavesOf(pairings, builtIns, entries)) {
      const due = wave.filter(counts);
      const queue = due.filter((sides) => !attempts.has(sides)).values();
      const total = pairings.filter((sides) => counts(sides) || attempts.has(sides)).length;
      await Promise.all(range(atOnce).map(() => work(queue, total)));
      for (const sides of due) {
        for (const seat of SEATS) {
          const [fault, noted] = [attempts.get(sides)?.faults[seat], attempts.get(sides)?.notes[seat]];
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
  return { played: played(), faults, notes };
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
