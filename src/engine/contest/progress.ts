import { allBest, sum } from "../numbers";
import { EVERY_REPLY } from "../programming";
import { type Pair, SEATS, type Seat } from "../seats";

/** A sign of life from a match that is under way. */
export interface Activity {
  /** The seat that is thinking. */
  seat: Seat;
  /** The round, or on a board the game. */
  round: number;
  /** How long each side has taken so far. */
  ms: Pair<number>;
}

/** A match or a proof, as far as it has got. */
export interface Timing {
  sides: Pair<string>;
  ms: Pair<number>;
  /** From 0, before it starts, to 1. */
  share: number;
  isRunning: boolean;
}

export interface Forecast {
  leftMs: number;
  /** The entry that takes longest over a match, counting those under way. */
  slowest?: string;
  /** The entry that has taken longest in a match that is under way. */
  running?: { id: string; ms: number };
}

/** How long each side takes over one whole match. One that has not played is taken to be average. */
function pacesIn(timings: Timing[]): (id: string) => number {
  const totals = new Map<string, { ms: number; share: number }>();
  for (const { sides, ms, share } of timings.filter((timing) => timing.share > 0)) {
    for (const seat of SEATS) {
      const total = totals.get(sides[seat]) ?? { ms: 0, share: 0 };
      totals.set(sides[seat], { ms: total.ms + ms[seat], share: total.share + share });
    }
  }
  const paces = new Map([...totals].map(([id, { ms, share }]) => [id, ms / share]));
  const average = sum([...paces.values()]) / Math.max(1, paces.size);
  return (id) => paces.get(id) ?? average;
}

export function forecast(timings: Timing[], entries: string[], atOnce: number): Forecast {
  const isProof = ({ sides }: Timing): boolean => sides[1] === EVERY_REPLY;
  const inProof = pacesIn(timings.filter(isProof));
  const inMatch = pacesIn(timings.filter((timing) => !isProof(timing)));
  const left = timings.map((timing) => (1 - timing.share) * sum(timing.sides.map(isProof(timing) ? inProof : inMatch)));
  const started = entries.filter((id) => timings.some(({ sides, share }) => share > 0 && sides.includes(id)));
  const running = timings
    .filter(({ isRunning }) => isRunning)
    .flatMap(({ sides, ms }) => SEATS.map((seat) => ({ id: sides[seat], ms: ms[seat] })))
    .filter(({ id }) => entries.includes(id));
  return {
    leftMs: left.reduce((longest, ms) => Math.max(longest, ms), sum(left) / atOnce),
    slowest: allBest(started, (id) => inMatch(id) + inProof(id) / entries.length)[0],
    running: allBest(running, ({ ms }) => ms)[0],
  };
}
