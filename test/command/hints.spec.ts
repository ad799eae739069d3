import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { expect, test } from "@playwright/test";
import { programmingOf } from "../../src/engine/contest/games";
import { pythonEntry } from "../../src/engine/contest/program";
import { parseConditions } from "../../src/engine/contest/settings";
import { earnsStar, LADDER_SEED } from "../../src/engine/contest/stars";
import { GAME_IDS } from "../../src/engine/games";
import { Sandbox } from "../../src/sandbox/sandbox";
import { BEATS_CASUAL, solutionsOf } from "../workshop/solutions";

// The hints, played in the real sandbox with the ladder's own dice.

test.describe.configure({ mode: "default" });

const vocabulary = JSON.parse(readFileSync("build/vocabulary.json", "utf8"));

const sandbox = new Sandbox((onMessage) => {
  const worker = new Worker("./dist/thread.js").on("message", onMessage);
  return { post: (job) => worker.postMessage(job), stop: () => void worker.terminate() };
});
test.afterAll(() => sandbox.stop());

const play = (source, opponent, conditions) =>
  sandbox.play({
    sides: [pythonEntry("yours", source), { id: opponent }],
    conditions: { ...conditions, programSeed: LADDER_SEED, vocabulary },
    cacheKey: source,
  });

const earns = (fields, rung, source) => earnsStar({ play, conditions: parseConditions(fields), source, rung });

for (const game of GAME_IDS) {
  test(`${game}: each hint earns its star with its gaps filled, and none as it is given`, async () => {
    for (const { rung, before, given, source } of solutionsOf(game)) {
      expect.soft(await earns({ game }, rung, source), `${rung}, filled`).toBe(true);
      if (source !== before) expect.soft(await earns({ game }, rung, before), `${rung}, without its idea`).toBe(false);
      if (given) expect.soft(await earns({ game }, rung, given), `${rung}, as given`).toBe(false);
    }
  });
}

test("the hints also work with other weapons, and in a contest of few rounds", async () => {
  for (const variant of programmingOf("rps").variants)
    for (const { rung, source } of solutionsOf("rps", variant))
      expect.soft(await earns({ game: "rps", variant, rounds: "10" }, rung, source), `${variant} ${rung}`).toBe(true);
});

test("the bonus rungs can be won, and a draw is enough against an expert that cannot be beaten", async () => {
  const perfect = solutionsOf("tictactoe").at(-1).source;
  const random = "import random\ndef choose(mine, theirs): return random.randint(1, 3)";
  expect([
    await earns({ game: "rps" }, "casual", BEATS_CASUAL),
    await earns({ game: "rps" }, "expert", random),
    await earns({ game: "tictactoe" }, "casual", perfect),
    await earns({ game: "tictactoe" }, "expert", perfect),
  ]).toEqual([true, true, true, true]);
  expect(await earns({ game: "rps" }, "expert", solutionsOf("rps")[0].source)).toBe(false);
});
