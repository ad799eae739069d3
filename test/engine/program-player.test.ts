import { expect, test } from "vitest";
import { answerFrom } from "../../src/engine/contest/answers";
import { diceFrom } from "../../src/engine/contest/dice";
import { builtInMover, playMatch } from "../../src/engine/contest/match";
import { ProgramPlayer } from "../../src/engine/contest/program-player";
import { proofOf, tryEveryReply } from "../../src/engine/contest/proof";
import { replay } from "../../src/engine/contest/replay";
import { parseConditions } from "../../src/engine/contest/settings";
import { EVERY_REPLY } from "../../src/engine/programming";
import { DEFAULT_LANGUAGE, vocabularyOf } from "../../src/i18n/messages";
import { faultInWords, nearLimitInWords } from "../../src/views/contest/fault";

const t = DEFAULT_LANGUAGE;
const vocabulary = vocabularyOf(t);
const firstMove = ({ args }) => ({ answer: args[2][0] });
const marksIn = ({ args }) => args[0].flat().filter(Boolean).length;

/** `think` answers a question as a program would, and says how many `steps` that took. The limit stops it. */
async function play(game, think, { table = new Map(), opponent = "random", id = "a", programSeed = "s", top } = {}) {
  const conditions = { ...parseConditions({ game }), programSeed, vocabulary };
  const asked = [];
  function ask(question, limit) {
    const isMove = "args" in question || "append" in question;
    if (isMove) asked.push(question);
    const { steps = 1, ...said } = isMove ? think(question) : (top ?? {});
    if (steps > limit)
      return { said: { plays: "choose", fault: { kind: "steps", line: 3 } }, steps: limit + 1, printed: "" };
    return { said: { plays: "choose", ...said }, steps, printed: "" };
  }
  const player = new ProgramPlayer({ ask }, table, { id, opponent }, conditions);
  const mover = (...turn) => player.move(...turn);
  const attempt = await (opponent === EVERY_REPLY
    ? tryEveryReply(mover)
    : playMatch([mover, builtInMover(opponent, conditions)], conditions));
  return { ...attempt, fault: attempt.faults[0], notes: [player.notes], calls: player.calls, asked, conditions };
}

const positionsIn = ({ asked }) => asked.map(({ args }) => JSON.stringify(args));

test("the table keeps a fixed answer for every game, one by chance for its own, and never the clock's verdict", async () => {
  async function timesAsked(said) {
    const table = new Map();
    let times = 0;
    for (const game of [1, 1, 2]) await answerFrom(table, "position", game, async () => ({ said, steps: ++times }));
    return times;
  }
  const replies = [{}, { fault: { kind: "steps" } }, { usedChance: true }, { fault: { kind: "tooSlow" } }];
  expect(await Promise.all(replies.map(timesAsked))).toEqual([1, 1, 2, 3]);
});

test("on 3 x 3 a position is asked once, over the proof and all the matches, and on ultimate nothing is kept", async () => {
  const table = new Map();
  const positions = [];
  for (const opponent of [EVERY_REPLY, "random", "casual", "random"])
    positions.push(...positionsIn(await play("tictactoe", firstMove, { table, opponent })));
  expect(positions.length).toBeGreaterThan(50);
  expect(positions).toEqual([...new Set(positions)]);
  const large = new Map();
  await play("ultimate", firstMove, { table: large });
  expect([...large.keys()]).toEqual(["top"]);
});

test("a program that draws on chance opens differently from game to game, unless that takes a long think", async () => {
  async function openings(steps) {
    const think = ({ args: [, , moves], seed }) => ({
      answer: moves[Math.floor(moves.length * diceFrom(seed)())],
      usedChance: true,
      steps: moves.length === 9 ? steps : 1,
    });
    const { record, conditions, asked } = await play("tictactoe", think);
    const firsts = replay(conditions, record).filter(({ before, seats }) => !before.moves.length && seats[0] === 0);
    return [new Set(firsts.map(({ after }) => after.moves[0])).size, asked.filter((each) => !marksIn(each)).length];
  }
  expect((await openings(1000))[0]).toBeGreaterThan(3);
  expect(await openings(150_000_000)).toEqual([1, 1]);
});

test("a file whose top draws on chance is run again for each move", async () => {
  const isLoaded = async (top) => (await play("tictactoe", firstMove, { top })).asked[0].isLoaded;
  expect([await isLoaded({}), await isLoaded({ usedChance: true })]).toEqual([true, false]);
});

test("a seed depends on the secret, the program and the occasion, and is never the secret", async () => {
  const seedOf = async (options) => (await play("rps", () => ({ answer: 1 }), options)).asked[0].seed;
  const seeds = await Promise.all([{}, { id: "b" }, { opponent: "cycle" }, { programSeed: "t" }].map(seedOf));
  expect(new Set(seeds).size).toBe(4);
  expect([await seedOf({}), seeds[0]]).toEqual([seeds[0], expect.stringMatching(/^[0-9a-f]{64}$/)]);
});

test.each([
  ["rps", 5_000_001, { kind: "steps", detail: "5000000", round: 1, line: 3 }],
  ["rps", 1_000_000, { kind: "matchSteps", round: 36, line: 3 }],
  ["rps", 100_000, null],
  ["ultimate", 1_000_001, { kind: "steps", detail: "1000000", round: 1 }],
  ["ultimate", 900_000, { kind: "matchSteps" }],
  ["ultimate", 500_000, null],
  ["tictactoe", 25_000_001, { kind: "steps", detail: "25000000", round: 1 }],
  ["tictactoe", 20_000_000, { kind: "matchSteps" }],
  ["tictactoe", 1_000_000, null],
])("at %s, %i steps for every move end in %j", async (game, steps, expected) => {
  const { fault } = await play(game, (question) => ({
    ...(question.args ? firstMove(question) : { answer: 1 }),
    steps,
  }));
  expect(fault).toEqual(expected && expect.objectContaining(expected));
});

test("the heaviest plain minimax fits a match and a proof, and a verdict is the same with a full table", async () => {
  const minimax = (question) => ({ ...firstMove(question), steps: 195e6 / 8.5 ** marksIn(question) });
  for (const opponent of ["random", EVERY_REPLY])
    expect((await play("tictactoe", minimax, { opponent })).fault).toBeNull();
  const table = new Map();
  const hog = () => play("tictactoe", (question) => ({ ...firstMove(question), steps: 20e6 }), { table });
  expect((await hog()).fault).toEqual((await hog()).fault);
});

test("a match that came near a limit says which", async () => {
  const note = async (game, steps) =>
    nearLimitInWords(
      t,
      (await play(game, (question) => ({ ...firstMove(question), steps: steps(question) }))).notes[0],
    );
  expect(await note("ultimate", () => 100_000)).toBe("");
  expect(await note("ultimate", (question) => (marksIn(question) ? 1 : 950_000))).toMatch(/^One move took 95%/);
  expect(await note("tictactoe", () => 1_800_000)).toMatch(/of the steps that a match may/);
});

test("a crash in the proof is a failure with its own words, and not a game that was lost", async () => {
  const think = (question) => (marksIn(question) === 3 ? { fault: { kind: "memory" } } : firstMove(question));
  const attempt = await play("tictactoe", think, { opponent: EVERY_REPLY });
  expect(proofOf(attempt)).toBe("failed");
  expect(faultInWords(t, attempt.fault, attempt.conditions, "x")).toMatch(/memory\. That was in the proof/);
});

test("on ultimate two games start empty, and four openings are each played from both sides", async () => {
  async function openings(programSeed) {
    const { record, conditions, calls } = await play("ultimate", firstMove, { programSeed });
    const turns = replay(conditions, record);
    const own = turns.filter(({ seats }) => seats[0] === 0);
    const dealt = own.filter((_, index) => calls[index].isOpening);
    expect([calls.length, dealt.map(({ round }) => round)]).toEqual([own.length, [3, 4, 5, 6, 7, 8, 9, 10]]);
    return turns
      .filter(({ round, after }) => round > 2 && after.moves.length === 2)
      .map(({ after }) => `${after.moves}`);
  }
  const dealt = await openings("s");
  expect(dealt).toEqual([...new Set(dealt)].flatMap((opening) => [opening, opening]));
  expect(await openings("t")).not.toEqual(dealt);
});
