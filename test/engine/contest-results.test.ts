import { expect, test } from "vitest";
import { playContest } from "../../src/engine/contest/contest";
import { rankClass } from "../../src/engine/contest/ranking";
import { spellMoves } from "../../src/engine/contest/replay";
import { parseResults, resultsToSend } from "../../src/engine/contest/results";
import { parseConditions } from "../../src/engine/contest/settings";
import { EVERY_REPLY } from "../../src/engine/programming";
import { DEFAULT_LANGUAGE as t } from "../../src/i18n/messages";
import { AgainstExpert, progressInWords } from "../../src/views/contest/results";

const RPS = parseConditions({ game: "rps" });
const BOARD = parseConditions({ game: "tictactoe" });
const TIED = { wins: [0, 0], record: "", faults: [null, null], notes: [{}, {}], ms: [1, 1] };
const ranksOf = (places) => places.map(({ id, rank }) => `${rank} ${id}`);

test("equal results share a rank, also where their sums are rounded differently", () => {
  const leads = { ax: 1, ay: 2, az: 31, bx: 31, by: 2, bz: 1, ab: 0, xy: 0, xz: 0, yz: 0 };
  const played = Object.entries(leads).map(([sides, lead]) => ({ sides: [...sides], wins: [lead, 0] }));
  expect(ranksOf(rankClass(played, RPS))).toEqual(["1 a", "1 b", "3 y", "4 x", "4 z"]);
});

test("proofs part equal means, reach the server, and yield to a game that was lost in a match", async () => {
  const xWins = [0, 3, 1, 4, 2];
  const attempts = {
    [`1,${EVERY_REPLY}`]: { faults: [{ kind: "memory" }, null] },
    [`2,${EVERY_REPLY}`]: { notes: [{ usedChance: true }, {}] },
    [`3,${EVERY_REPLY}`]: { notes: [{ usedChance: true }, {}] },
    "expert,2": { wins: [1, 0], record: spellMoves(xWins) },
  };
  const results = await playContest({
    conditions: BOARD,
    builtIns: ["expert"],
    entries: [..."12345"],
    atOnce: 2,
    play: async (sides) => ({ ...TIED, ...attempts[sides] }),
  });
  expect(results.proved.get("2")).toEqual({ proof: "beatable", losingGame: xWins });
  const { played, proofs, race } = parseResults(JSON.stringify(resultsToSend(results, BOARD)), BOARD);
  expect(proofs).toEqual({ 1: "failed", 2: "beatable", 3: "notBeaten", 4: "unbeatable", 5: "unbeatable" });
  expect(ranksOf(rankClass(played, BOARD, proofs))).toEqual(["1 4", "1 5", "3 3", "4 2", "5 1"]);
  expect(race.sides).toEqual(["4", "5"]);
});

test("at tic-tac-toe, four lost games of twenty are a loss to the Expert", () => {
  const matches = [0, 4].map((losses) => ({ opponent: "Ann", wins: 0, ties: 20 - losses, losses }));
  const shown = (conditions) => String(AgainstExpert({ t, matches, conditions }));
  expect(shown(BOARD)).toContain("1 never lost to it, and 1 lost at least one game.");
  expect(shown(BOARD)).not.toContain("did best");
  expect(shown(RPS)).toContain("2 came within luck");
});

test("a program in the middle of its first long move is named, and its pace sets the time left", async () => {
  const lines = [];
  await playContest({
    conditions: RPS,
    builtIns: ["expert"],
    entries: ["Ann", "Bob", "Cy"],
    atOnce: 1,
    async play(sides, onAlive) {
      if (sides[1] === "Cy") onAlive({ seat: 1, round: 1, ms: [0, 20_000] });
      return { ...TIED, ms: [10, sides[1] === "Ann" ? 500 : 10] };
    },
    onProgress: (progress) => lines.push(progressInWords(t, progress(), (id) => id)),
  });
  expect(lines[1]).toMatch(/about 2 s left · slowest: Ann$/);
  expect(lines[2]).toMatch(/about 300 min left · slowest: Cy · running now: Cy, for 20 s$/);
});

test("no time is promised while only the last proof is running", async () => {
  const lines = [];
  await playContest({
    conditions: BOARD,
    builtIns: [],
    entries: ["Ann", "Bob"],
    atOnce: 1,
    async play(_sides, onAlive) {
      onAlive({ seat: 0, round: 1, ms: [20_000, 0] });
      return TIED;
    },
    onProgress: (progress) => lines.push(progressInWords(t, progress(), (id) => id)),
  });
  expect(lines[0]).toMatch(/0 of 2 programs done · about \d+ s left/);
  expect(lines[2]).toMatch(/1 of 2 programs done · slowest: Bob · running now: Bob, for 20 s$/);
});

test("a slow program's matches are played on every thread at once", async () => {
  let slowAtOnce = 0;
  let release = () => {};
  const bothStarted = new Promise((resolve) => (release = resolve));
  async function play(sides) {
    if (sides.includes("a")) await (++slowAtOnce === 2 ? release() : bothStarted);
    return TIED;
  }
  expect(
    (await playContest({ conditions: RPS, builtIns: [], entries: [..."abcd"], atOnce: 2, play })).played,
  ).toHaveLength(6);
});
