import { expect, test } from "vitest";
import { playContest } from "../../src/engine/contest/play";

test("an entry that fails in a late match loses its earlier ones too", async () => {
  const entries = ["a", "b", "c"].map((id) => ({ id }));
  const play = async (pairing) => {
    const sides = pairing.map(({ id }) => id);
    const faults = sides.map((id) => (id === "b" && sides.includes("c") ? { kind: "exited" } : null));
    return { sides, wins: [1, 0], throws: ["1", "0"], faults, plays: [] };
  };
  const { played, faults } = await playContest(entries, play, 1, () => {});
  expect([played.map(({ sides }) => sides), [...faults.keys()]]).toEqual([[["a", "c"]], ["b"]]);
});
