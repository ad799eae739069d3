import { expect, test } from "vitest";
import { playContest } from "../../src/engine/contest/contest";

/** `failures` lists who fails against whom. Matches finish in an order that depends on `atOnce`. */
async function contest(failures, atOnce = 1) {
  let started = 0;
  async function play(sides) {
    for (let wait = started++ % 3; wait > 0; wait--) await null;
    const faults = sides.map((id, seat) => (failures.includes(id + sides[1 - seat]) ? { kind: "exited" } : null));
    return { wins: [1, 0], record: "", faults, notes: [{}, {}], ms: [0, 0] };
  }
  const { played, faults } = await playContest({ builtIns: [], entries: [..."abcd"], play, atOnce });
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
