import { expect, onTestFinished, test, vi } from "vitest";
import { Sandbox } from "../../src/sandbox/sandbox";

/** In each attempt the program is too slow or not, and the machine sleeps or not. Gives the fault that stands. */
async function faultAfter(...attempts) {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const sandbox = new Sandbox((onMessage) => ({
    post() {
      const { isLate, sleeps } = attempts.shift();
      if (sleeps) now += 30_000;
      onMessage({ type: "result", result: { faults: [isLate ? { kind: "tooSlow" } : null, null] }, answers: [[], []] });
    },
  }));
  return (await sandbox.play({ sides: [{}, {}], conditions: {} })).faults[0];
}

test("the clock's verdict stands only if the match fails again with the machine awake", async () => {
  const [late, asleep] = [{ isLate: true }, { isLate: true, sleeps: true }];
  expect(await faultAfter(late, {})).toBeNull();
  expect(await faultAfter(asleep, asleep, {})).toBeNull();
  expect(await faultAfter(asleep, asleep, late)).toEqual({ kind: "tooSlow" });
});
