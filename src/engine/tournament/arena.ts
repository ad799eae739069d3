import { allBest } from "../numbers";
import type { Pair } from "../seats";
import type { Mode } from "./tournament";
import { isFree, type Player } from "./tournament";

export const arena: Mode = {
  isDropIn: true,
  needsWinner: false,
  start: (tournament, now) => ({ ...tournament, endsAt: now + 60_000 * tournament.settings.minutes }),
  stateAfter: () => "resting",
  pair(tournament, ranked) {
    const free = tournament.players.filter(isFree);
    return { tournament, pairs: free.length < 2 ? [] : pairByRank(free, ranked()) };
  },
  progress: () => () => 0,
  isDecided: () => false,
};

/** Whoever has waited longest is served first, so that nobody is left over twice running. */
function pairByRank(free: Player[], ranked: Player[]): Pair<Player>[] {
  const ranks = new Map(ranked.map(({ id }, rank) => [id, rank]));
  const gap = (a: Player, b: Player): number => Math.abs((ranks.get(a.id) ?? 0) - (ranks.get(b.id) ?? 0));
  const queue = free.toSorted((a, b) => a.readyAt - b.readyAt);
  const pairs: Pair<Player>[] = [];
  while (queue.length >= 2) {
    const [first] = queue.splice(0, 1);
    const fresh = queue.filter((other) => other.id !== first.lastOpponent && other.lastOpponent !== first.id);
    const [second] = allBest(fresh.length > 0 ? fresh : queue, (other) => -gap(first, other));
    queue.splice(queue.indexOf(second), 1);
    pairs.push([first, second]);
  }
  return pairs;
}
