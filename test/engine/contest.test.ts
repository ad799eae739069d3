import { expect, test } from "vitest";
import { playContest } from "../../src/engine/contest/contest";
import { tryEveryReply } from "../../src/engine/contest/proof";
import { replay } from "../../src/engine/contest/replay";
import { range } from "../../src/engine/numbers";
import { pick, seededRandom } from "../../src/engine/random";
import { CANDIDATES } from "../../src/engine/tictactoe/bot";
import { positionOf } from "../../src/engine/tictactoe/rules";

/** `failures` lists who fails against whom. Matches finish in an order that depends on `atOnce`. */
async function contest(failures, atOnce = 1) {
  let started = 0;
  async function play(sides) {
    for (let wait = started++ % 3; wait > 0; wait--) await null;
    const faults = sides.map((id, seat) => (failures.includes(id + sides[1 - seat]) ? { kind: "exited" } : null));
    return { wins: [1, 0], record: "", faults, notes: [{}, {}], ms: [0, 0] };
  }
  const { played, faults } = await playContest({
    conditions: { game: "rps" },
    builtIns: [],
    entries: [..."abcd"],
    play,
    atOnce,
  });
  return [played.map(({ sides }) => sides.join("")), [...faults].map(([id, { opponent }]) => id + opponent)];
}

test("an entry that fails in a late match loses its earlier ones too", async () => {
  expect(await contest(["bc"])).toEqual([["ac", "ad", "cd"], ["bc"]]);
});

test("a fault against someone who is then set aside does not count", async () => {
  expect(await contest(["ab", "bc"])).toEqual([["ac", "ad", "cd"], ["bc"]]);
});

test("the verdicts do not depend on how many matches are played at once", async () => {
  const failures = ["ab", "ac", "da", "cd"];
  expect(await contest(failures, 4)).toEqual(await contest(failures));
});

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line].map(Number));
const lastMoverWon = (moves) =>
  LINES.some((line) => line.every((cell) => moves.includes(cell) && (moves.length - moves.indexOf(cell)) % 2 === 1));
const freeAfter = (moves) => range(9).filter((cell) => !moves.includes(cell));

/** Depth first, with no rules but its own: the length of the shortest game that the program loses. */
function shortestLoss(program, isItsTurn, moves = []) {
  if (lastMoverWon(moves)) return isItsTurn ? moves.length : Infinity;
  const cells = isItsTurn && moves.length < 9 ? [program(moves)] : freeAfter(moves);
  return Math.min(...cells.map((cell) => shortestLoss(program, !isItsTurn, [...moves, cell])));
}

test("the proof agrees with an independent search, for 60 programs that slip more or less often", async () => {
  const lengths = new Set();
  for (const seed of range(60)) {
    function program(moves) {
      const position = positionOf({ variant: "classic", moves });
      const random = seededRandom(`${seed} ${position.board}`);
      return pick(random() < (seed / 60) ** 3 ? freeAfter(moves) : CANDIDATES.expert(position), random);
    }
    const { record } = await tryEveryReply(({ moves }) => program(moves));
    const game = replay({ game: "tictactoe", variant: "classic", rounds: 1 }, record).at(-1)?.after.moves ?? [];
    expect(game.length || Infinity).toBe(Math.min(shortestLoss(program, true), shortestLoss(program, false)));
    const itsPlies = range(game.length).filter((ply) => (game.length - ply) % 2 === 0);
    expect(itsPlies.map((ply) => game[ply])).toEqual(itsPlies.map((ply) => program(game.slice(0, ply))));
    expect(lastMoverWon(game)).toBe(game.length > 0);
    lengths.add(game.length);
  }
  expect([...lengths]).toEqual(expect.arrayContaining([0, 5, 7]));
});
