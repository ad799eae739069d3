import { expect, test } from "vitest";
import { range } from "../../src/engine/numbers";
import { draw, pick, seededRandom } from "../../src/engine/random";
import { STRATEGIES } from "../../src/engine/rps/strategies";
import { habitVerdictOn } from "../../src/engine/rps/verdict";
import { WEAPON_SETS } from "../../src/engine/rps/weapons";
import en from "../../src/i18n/languages/en";
import { verdictInWords } from "../../src/views/rps/verdict";

const set = WEAPON_SETS.classic;

/** The player's side of a challenge. `rule` gives the throws that it allows, from the rounds so far. */
function challenge(rule, random) {
  let [mine, theirs, memory] = ["", "", undefined];
  while (mine.length < 20) {
    const plan = STRATEGIES.expert({ set, rounds: mine.length, mine: theirs, theirs: mine }, memory);
    const allowed = rule({ own: Number(mine.at(-1)), other: Number(theirs.at(-1)), round: mine.length });
    memory = plan.memory;
    mine += pick(allowed.some(Number.isNaN) ? set.weapons : allowed, random);
    theirs += draw(plan.mix, random);
  }
  return { set, rounds: 20, mine, theirs };
}

test.each([
  ["played what beats my last throw", ({ other }) => [(other + 1) % 3]],
  ["followed the order rock, paper, scissors", ({ round }) => [round % 3]],
  ["copied my last throw", ({ other }) => [other]],
  ["played rock and paper in turn", ({ round }) => [round % 2]],
  ["never played the same throw twice running", ({ own }) => [(own + 1) % 3, (own + 2) % 3]],
  ["followed the order scissors, paper, rock", ({ own }) => [(own + 2) % 3]],
  ["played what loses to my last throw", ({ other }) => [(other + 2) % 3]],
  ["avoided scissors", () => [0, 1]],
  ["repeated a pattern of 4 throws", ({ round }) => [[0, 0, 1, 2][round % 4]]],
])("someone who %s is told so, in at least 95 challenges of 100", (told, rule) => {
  const random = seededRandom(told);
  const verdicts = range(100).map(() => verdictInWords(en, set, habitVerdictOn(challenge(rule, random))));
  const right = verdicts.filter(
    (text) => text.includes(told) && /(running|(\d+) times out of \2).*a habit!/.test(text),
  );
  expect(right.length).toBeGreaterThanOrEqual(95);
});

test("at most 6% of random players are told of a habit, and the rest of a leaning with a true count", () => {
  const random = seededRandom("no habit");
  const verdicts = range(1000).map(() => habitVerdictOn(challenge(() => set.weapons, random)));
  expect(verdicts.filter(({ isClear }) => isClear).length).toBeLessThanOrEqual(60);
  for (const verdict of verdicts.filter(({ isClear }) => !isClear)) {
    expect(verdictInWords(en, set, verdict)).toMatch(/\d+.* That’s only a leaning/);
    expect(verdict.rounds.filter((isKept) => isKept !== null)).toHaveLength(verdict.outOf);
  }
});
