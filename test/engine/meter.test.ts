import { expect, onTestFinished, test, vi } from "vitest";
import { Meter, NotAllowed, START_OF_TIME } from "../../src/sandbox/meter";

/** A program is a function that is given the meter, `take(steps)`, which throws as an interpreter would, and `wait(ms)`. */
function start() {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const meter = new Meter(() => {});
  let program = null;
  const tools = {
    meter,
    wait: (ms) => (now += ms),
    take(steps) {
      if (meter.count(steps)) throw new Error("stopped");
    },
  };
  const { ask } = meter.run({
    answer: () => JSON.stringify({ answer: program(tools) ?? 1 }),
    locate: (kind) => JSON.stringify({ fault: { kind, line: 7 } }),
  });
  return (next, question = {}, limit = 1000) => {
    program = next;
    return ask(question, limit);
  };
}

test("a call may take its steps and not one more, and the next call has its own", () => {
  const ask = start();
  expect(ask(({ take }) => take(1000))).toEqual({ said: { answer: 1 }, steps: 1000, printed: "" });
  expect(ask(({ take }) => take(1000)).said.fault).toBeUndefined();
  expect(ask(({ take }) => take(1001))).toMatchObject({ said: { fault: { kind: "steps", line: 7 } }, steps: 1001 });
});

test("a program that ignores being stopped still gets no answer through", () => {
  expect(start()(({ meter }) => void meter.count(2000)).said).toEqual({ fault: { kind: "steps", line: 7 } });
});

test("real time is allowed in proportion to steps, and cannot be saved up", () => {
  const ask = start();
  function plod({ take, wait }) {
    for (let turn = 0; turn < 100; turn++) take(wait(1000) && 250_000);
  }
  expect(ask(plod, {}, 1e9).said.fault).toBeUndefined();
  expect(ask(({ take }) => take(1e8), {}, 1e9).said.fault).toBeUndefined();
  expect(ask(({ wait }) => wait(4100)).said.fault.kind).toBe("tooSlow");
});

test("the sandbox's own work costs a program no steps and no time", () => {
  const reply = start()(({ meter, take, wait }) => {
    meter.uncounted(() => take(wait(60_000)));
    return meter.now() - START_OF_TIME;
  });
  expect(reply).toMatchObject({ said: { answer: 0 }, steps: 0 });
});

test("the dice and the clock repeat with the seed, and mark only the answer that used them", () => {
  const ask = start();
  const draw = (seed) => ask(({ meter }) => meter.random(), { seed }).said;
  expect(draw("a")).toEqual({ answer: draw("a").answer, usedChance: true });
  expect(draw("b").answer).not.toBe(draw("a").answer);
  const time = () => ask(({ meter, take }) => take(500) ?? meter.now() - START_OF_TIME, { seed: "a" }).said;
  expect([time().answer, time().answer, time().usedChance]).toEqual([expect.closeTo(0.1, 2), time().answer, true]);
  expect(ask(({ meter }) => meter.random() && 1).said).toEqual({ answer: 1, usedChance: true });
  expect(ask(() => 1).said).toEqual({ answer: 1 });
});

test("a fault says whether the program was watching the clock, and what ended it", () => {
  const faultOf = (program) => start()(program).said.fault;
  expect(faultOf(({ meter, take }) => take(meter.now()))).toMatchObject({ kind: "steps", readClock: true });
  const thrown = [new NotAllowed(), new RangeError(), new Error()].map((error) =>
    faultOf(() => {
      throw error;
    }),
  );
  expect(thrown.map(({ kind }) => kind)).toEqual(["notAllowed", "recursion", "exited"]);
});

test("what is printed is cut to size, and belongs to one call", () => {
  const ask = start();
  expect(ask(({ meter }) => meter.print(`\x1b${"x".repeat(900)}`)).printed).toBe("x".repeat(499));
  expect(ask(() => 1).printed).toBe("");
});
