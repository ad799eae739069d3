import { allBest } from "../numbers";
import type { Pair } from "../seats";
import type { GamesTournament, Mode, Moment } from "./tournament";
import { isFree, type Player } from "./tournament";

/** How long two who have just met wait for someone new, while others are playing. */
const REMATCH_WAIT_MS = 10_000;

export const arena: Mode = {
  isDropIn: true,
  needsWinner: false,
  start: (tournament, { now }) => ({ ...tournament, endsAt: now + 60_000 * tournament.settings.minutes }),
  stateAfter: () => "resting",
  pair(tournament, { now, signedOut }, ranked) {
    const free = waitingIn(tournament, signedOut);
    const mayMeetAgain = (pair: Player[]): boolean => !isAnyonePlaying(tournament) || now >= rematchTimeOf(pair);
    return { tournament, pairs: free.length < 2 ? [] : pairByRank(free, ranked(), mayMeetAgain) };
  },
  nextPairingAt(tournament, signedOut) {
    const free = waitingIn(tournament, signedOut);
    return free.length < 2 ? null : rematchTimeOf(free);
  },
  progress: () => () => 0,
  isDecided: () => false,
  hasChampion: () => true,
};

/** Someone who has signed out would only lose on the clock. */
function waitingIn({ players }: GamesTournament, signedOut: Moment["signedOut"]): Player[] {
  return players.filter((player) => isFree(player) && !signedOut.has(player.id));
}

function isAnyonePlaying({ players }: GamesTournament): boolean {
  return players.some(({ state }) => state === "playing");
}

function rematchTimeOf(players: Player[]): number {
  return Math.max(...players.map(({ waitingSince }) => waitingSince)) + REMATCH_WAIT_MS;
}

/** Whoever has waited longest is served first, so that nobody is left over twice running. */
function pairByRank(free: Player[], ranked: Player[], mayMeetAgain: (pair: Player[]) => boolean): Pair<Player>[] {
  const ranks = new Map(ranked.map(({ id }, rank) => [id, rank]));
  const gap = (a: Player, b: Player): number => Math.abs((ranks.get(a.id) ?? 0) - (ranks.get(b.id) ?? 0));
  const queue = free.toSorted((a, b) => a.readyAt - b.readyAt);
  const pairs: Pair<Player>[] = [];
  while (queue.length >= 2) {
    const [first] = queue.splice(0, 1);
    const fresh = queue.filter((other) => other.id !== first.lastOpponent && other.lastOpponent !== first.id);
    const [second] = allBest(fresh.length > 0 ? fresh : queue, (other) => -gap(first, other));
    if (fresh.length === 0 && !mayMeetAgain([first, second])) break;
    queue.splice(queue.indexOf(second), 1);
    pairs.push([first, second]);
  }
  return pairs;
}
