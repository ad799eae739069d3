import { expect, onTestFinished, test, vi } from "vitest";
import { GAME_IDS } from "../../src/engine/games";
import { makeWorker } from "../../src/sandbox/worker";

test.each(GAME_IDS)("a slow match of %s between two built-in opponents never looks like a hang", async (game) => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
  onTestFinished(() => clock.mockRestore());
  const messages = [];
  const play = makeWorker({}, (message) => messages.push(message));
  await play({
    sides: [{ id: "random" }, { id: "random" }],
    conditions: { game, variant: "classic", rounds: 2, programSeed: 1 },
    tables: [new Map(), new Map()],
  });

  const { record } = messages.pop().result;
  expect(messages.filter(({ type }) => type === "alive").length).toBeGreaterThanOrEqual(record.length);
});
