import { availableParallelism } from "node:os";
import { type Conditions, makeThrower, runMatch } from "../../engine/lab/match";
import { type Played, pairingsOf } from "../../engine/lab/round-robin";
import { range } from "../../engine/numbers";
import { seededRandom } from "../../engine/random";
import { addRound, NO_HISTORY } from "../../engine/rps/history";
import { STRATEGIES, STRATEGY_IDS, type StrategyId } from "../../engine/rps/strategies";
import { outcomeOf, WEAPON_SETS } from "../../engine/rps/weapons";
import { mapPair, type Pair } from "../../engine/seats";
import { addOutcome, EMPTY_TALLY } from "../../engine/tally";
import { finish } from "../../engine/work";
import type { Entry } from "./entries";
import { EntryFault, Program } from "./program";

type Contestant = StrategyId | Entry;

export interface ContestOptions extends Conditions {
  python: string;
  onProgress: (done: number, total: number) => void;
}

const idOf = (contestant: Contestant): string => (typeof contestant === "string" ? contestant : contestant.id);

/** An entry that fails in any match loses them all, so that everyone left has met the same field. */
export async function playContest(
  entries: Entry[],
  options: ContestOptions,
): Promise<{ played: Played[]; faults: EntryFault[] }> {
  const pairings = pairingsOf<Contestant>([...STRATEGY_IDS, ...entries]);
  const outcomes: (Played | EntryFault | undefined)[] = [];
  const failed = new Set<string>();
  const queue = pairings.entries();
  let done = 0;

  async function work(): Promise<void> {
    for (const [index, pairing] of queue) {
      try {
        if (!pairing.some((side) => failed.has(idOf(side)))) outcomes[index] = await playMatch(pairing, options);
      } catch (error) {
        if (!(error instanceof EntryFault)) throw error;
        failed.add(error.entry.id);
        outcomes[index] = error;
      }
      options.onProgress(++done, pairings.length);
    }
  }
  // A match spends about half its time waiting on a pipe.
  await Promise.all(range(2 * availableParallelism()).map(work));

  const faults = outcomes.filter((outcome) => outcome instanceof EntryFault);
  return {
    played: outcomes.flatMap((outcome) =>
      outcome && !(outcome instanceof EntryFault) && !outcome.sides.some((id) => failed.has(id)) ? [outcome] : [],
    ),
    faults: entries.flatMap((entry) => faults.find((fault) => fault.entry === entry) ?? []),
  };
}

async function playMatch(
  pairing: Pair<Contestant>,
  { variant, rounds, seed, python }: ContestOptions,
): Promise<Played> {
  const sides = mapPair(pairing, idOf);
  const [a, b] = pairing;
  if (typeof a === "string" && typeof b === "string")
    return { sides, wins: finish(runMatch({ a, b, variant, rounds, seed })).tally.wins };

  const set = WEAPON_SETS[variant];
  const players = mapPair(pairing, (side) => {
    const random = seededRandom(`${seed} ${idOf(side)} in ${sides}`);
    if (typeof side === "string") return makeThrower(STRATEGIES[side], set, random);
    return new Program(side, set, { seed: Math.floor(2 ** 32 * random()), rounds, python });
  });
  try {
    let [history, tally] = [NO_HISTORY, EMPTY_TALLY];
    while (history.rounds < rounds) {
      const weapons = await Promise.all(
        mapPair(players, (player, seat) =>
          player instanceof Program ? player.throwNext(history, seat) : player(history, seat),
        ),
      );
      history = addRound(history, weapons);
      tally = addOutcome(tally, outcomeOf(set, ...weapons));
    }
    return { sides, wins: tally.wins };
  } finally {
    for (const player of players) if (player instanceof Program) player.stop();
  }
}
