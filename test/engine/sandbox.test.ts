import { expect, onTestFinished, test, vi } from "vitest";
import { Sandbox } from "../../src/sandbox/sandbox";

const REQUEST = { sides: [{ id: "a" }, { id: "b" }], conditions: { game: "tictactoe", programSeed: 1 }, cacheKey: "" };
const resultWith = (fault = null, answers = [[], []]) => ({
  type: "result",
  result: { faults: [fault, null] },
  answers,
});

/** Each thread hands its jobs to `onJob`, with a way to answer. `look(times)` lets that many quarter seconds pass. */
function start(onJob) {
  const threads = [];
  const looks = new Set();
  const sandbox = new Sandbox(
    (onMessage) => {
      const thread = { post: (job) => onJob(job, onMessage), stop: vi.fn() };
      threads.push(thread);
      return thread;
    },
    (look) => looks.add(look) && (() => looks.delete(look)),
  );
  async function look(times) {
    for (let time = 0; time < times; time++) for (const each of [...looks]) await each();
  }
  return { sandbox, threads, look };
}

/** In each attempt the program is too slow or not, and the machine sleeps or not. Gives the fault that stands. */
async function faultAfter(...attempts) {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const { sandbox } = start((_job, answer) => {
    const { isLate, sleeps } = attempts.shift();
    if (sleeps) now += 30_000;
    answer(resultWith(isLate ? { kind: "tooSlow" } : null));
  });
  return (await sandbox.play(REQUEST)).faults[0];
}

test("the clock's verdict stands only if the match fails again with the machine awake", async () => {
  const late = { isLate: true };
  const asleep = { isLate: true, sleeps: true };
  expect(await faultAfter(late, {})).toBeNull();
  expect(await faultAfter(asleep, asleep, {})).toBeNull();
  expect(await faultAfter(asleep, asleep, late)).toEqual({ kind: "tooSlow" });
});

test("what one thread works out goes to the next, until the programs or the seed change", async () => {
  const known = [];
  const { sandbox } = start(({ tables }, answer) => {
    known.push(tables.map(({ size }) => size).join());
    answer(resultWith(null, [[[`position ${known.length}`, {}]], []]));
  });
  const swapped = { ...REQUEST, sides: REQUEST.sides.toReversed() };
  const edited = { ...REQUEST, cacheKey: "edited" };
  const reseeded = { ...edited, conditions: { ...REQUEST.conditions, programSeed: 2 } };
  for (const request of [REQUEST, REQUEST, swapped, edited, edited, reseeded]) await sandbox.play(request);
  expect(known).toEqual(["0,0", "1,0", "0,2", "0,0", "1,0", "0,0"]);
});

test("a match that is stopped ends its thread, and the next match gets a new one", async () => {
  const activity = { seat: 1, round: 3, ms: [0, 900] };
  const { sandbox, threads } = start((job, answer) =>
    answer(job.cacheKey ? resultWith() : { type: "alive", activity }),
  );
  const stop = new AbortController();
  const onAlive = vi.fn();
  const playing = sandbox.play(REQUEST, { signal: stop.signal, onAlive });
  stop.abort("enough");
  await expect(playing).rejects.toBe("enough");
  await sandbox.play({ ...REQUEST, cacheKey: "mended" });
  expect([onAlive.mock.calls, threads.map(({ stop }) => stop.mock.calls.length)]).toEqual([[[activity]], [1, 0]]);
});

test("a thread that goes silent is blamed on the seat that was thinking, and one that never starts on nobody", async () => {
  const hung = start((_job, answer) => answer({ type: "alive", activity: { seat: 1, round: 3, ms: [0, 0] } }));
  const [{ faults }] = await Promise.all([hung.sandbox.play(REQUEST), hung.look(50)]);
  expect(faults).toEqual([null, { kind: "tooSlow", round: 3, opponent: "a" }]);
  const dead = start(() => {});
  await Promise.all([expect(dead.sandbox.play(REQUEST)).rejects.toMatchObject({ problem: "silent" }), dead.look(250)]);
});
