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

test("a program is never sent the contest's seed, and its new answers go back for the next thread", async () => {
  const sent = [];
  const python = async () => (_entry, start) => ({
    ask(question) {
      sent.push(start, question);
      return { said: { plays: "choose", answer: question.args?.[2][0] }, steps: 1, printed: "" };
    },
  });
  const messages = [];
  const play = makeWorker({ python }, (message) => messages.push(message));
  const job = {
    sides: [{ id: "a", language: "python", files: [] }, { id: "random" }],
    conditions: { game: "tictactoe", variant: "classic", rounds: 2, programSeed: "the secret" },
  };
  await play({ ...job, tables: [new Map(), new Map()] });
  const { result, answers } = messages.pop();
  expect([result.faults, sent.length > 8]).toEqual([[null, null], true]);
  expect(JSON.stringify(sent)).not.toContain("the secret");

  sent.length = 0;
  await play({ ...job, tables: [new Map(answers[0]), new Map()] });
  expect([sent, messages.pop()]).toMatchObject([[], { result: { record: result.record }, answers: [[], []] }]);
});
