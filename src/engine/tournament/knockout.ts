import { range } from "../numbers";
import { shuffle } from "../random";
import type { Pair } from "../seats";
import type { Mode } from "./tournament";
import { byId, type GamesTournament, isFree, type Player } from "./tournament";

// The bracket is a tree in an array: place 1 is the champion's, and place n goes to the better of 2n and 2n + 1.
// A place holds a player's id, or null until it is decided.

/** Holds the place opposite a bye, and any place that everyone below it has left. */
export const NOBODY = 0;

export const knockout: Mode = {
  isDropIn: false,
  needsWinner: true,
  start(tournament, { random }) {
    const drawn = shuffle(tournament.players, random);
    const seeds = seedOrder(drawn.length);
    return { ...tournament, bracket: [...seeds.map(() => null), ...seeds.map((seed) => drawn[seed]?.id ?? NOBODY)] };
  },
  stateAfter: (hasWon) => (hasWon ? "ready" : "resting"),
  pair: moveUp,
  progress({ bracket }) {
    const bestPlace = new Map(
      range(bracket.length)
        .reverse()
        .map((place) => [bracket[place], place]),
    );
    return (player) => {
      const place = bestPlace.get(player.id);
      // Whoever is still in is ahead of everyone who is out. After that, the fewer rounds to go, the better.
      return (player.state === "resting" ? 0 : bracket.length) - Math.floor(Math.log2(place ?? bracket.length + 1));
    };
  },
  isDecided: ({ bracket }) => typeof bracket[1] === "number",
  // The runner-up does not take the place of a champion whom the host has removed.
  hasChampion: ({ bracket, players }) => bracket[1] === NOBODY || players.some(({ id }) => id === bracket[1]),
};

/** The usual seeding, in which the last seeds, who may not exist, are spread out and never meet. */
function seedOrder(count: number): number[] {
  let seeds = [0];
  while (seeds.length < count) seeds = seeds.flatMap((seed, _, { length }) => [seed, 2 * length - 1 - seed]);
  return seeds;
}

/** Two who are still in play each other. One alone, after a win, a bye or a withdrawal, moves up. */
function moveUp(tournament: GamesTournament): { tournament: GamesTournament; pairs: Pair<Player>[] } {
  const bracket = [...tournament.bracket];
  const players = byId(tournament.players);
  const pairs: Pair<Player>[] = [];
  for (let place = bracket.length / 2 - 1; place >= 1; place--) {
    const ids = [bracket[2 * place], bracket[2 * place + 1]];
    if (bracket[place] !== null || ids.includes(null)) continue;
    const rivals = ids.flatMap((id) => players.get(id) ?? []);
    if (rivals.some(({ state }) => state === "playing")) continue;
    const [first, second] = rivals.filter(isFree);
    if (second) pairs.push([first, second]);
    else bracket[place] = first?.id ?? NOBODY;
  }
  return { tournament: { ...tournament, bracket }, pairs };
}

export interface PathStep {
  /** How many places that round has: 2 in the final. */
  size: number;
  /** The opponent's name. Null while they are unknown, or if there was none. */
  opponent: string | null;
  result: "through" | "bye" | "out" | "ahead";
}

/** One player's rounds, from the first to the one that they are in or went out in. */
export function pathOf(
  { bracket }: GamesTournament,
  id: number,
  names: ReadonlyMap<number | null, string>,
): PathStep[] {
  const steps: PathStep[] = [];
  for (let place = bracket.lastIndexOf(id); place > 1 && bracket[place] === id; place >>= 1) {
    const rival = bracket[place ^ 1];
    const winner = bracket[place >> 1];
    const opponent = names.get(rival) ?? null;
    const result = winner === null ? "ahead" : winner !== id ? "out" : rival === NOBODY ? "bye" : "through";
    steps.push({ size: 2 ** Math.floor(Math.log2(place)), opponent, result });
  }
  return steps;
}
