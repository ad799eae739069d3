import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range, sum } from "../../src/engine/numbers";
import { draw, pick, seededRandom, shuffle } from "../../src/engine/random";
import { RELATIONS } from "../../src/engine/rps/history";
import { STRATEGIES } from "../../src/engine/rps/strategies";
import { habitVerdictOn } from "../../src/engine/rps/verdict";
import { WEAPON_SETS } from "../../src/engine/rps/weapons";
import en from "../../src/i18n/languages/en";
import { verdictInWords } from "../../src/views/rps/verdict-words";

const set = WEAPON_SETS.classic;
const wordsOn = (past) => verdictInWords(en, past, habitVerdictOn(past));
const pastOf = (mine, theirs) => ({ set, rounds: mine.length, mine, theirs });
const allBut = (...weapons) => set.weapons.filter((weapon) => !weapons.includes(weapon));

/** The player's side of a challenge. `rule` gives the throws that it allows, and a slip is any other. */
function challenge(rule, slips, random, opponent = STRATEGIES.expert) {
  const slipsAt = shuffle(range(20).slice(1), random).slice(0, slips);
  let mine = "";
  let theirs = "";
  let memory = null;
  for (const round of range(20)) {
    const plan = opponent(pastOf(theirs, mine), memory);
    const allowed = rule({ own: Number(mine.at(-1) ?? "x"), other: Number(theirs.at(-1) ?? "x"), round });
    const choices = slipsAt.includes(round) ? allBut(...allowed) : allowed;
    memory = plan.memory;
    mine += pick(allowed.some(Number.isNaN) ? set.weapons : choices, random);
    theirs += draw(plan.mix, random);
  }
  return pastOf(mine, theirs);
}

const RULES = [
  ["played rock", "Team Rock", 90, () => [0]],
  ["followed the order rock, paper, scissors", "Carousel", 90, ({ round }) => [round % 3]],
  ["followed the order scissors, paper, rock", "Rewind", 90, ({ own }) => [(own + 2) % 3]],
  ["played rock and paper in turn", "Pendulum", 90, ({ round }) => [round % 2]],
  ["copied my last throw", "Copycat", 90, ({ other }) => [other]],
  ["played what beats my last throw", "Boomerang", 90, ({ other }) => [(other + 1) % 3]],
  ["played what loses to my last throw", "Gentle Soul", 90, ({ other }) => [(other + 2) % 3]],
  ["switched", "Grasshopper", 65, ({ own }) => allBut(own)],
  ["avoided scissors", "No Scissors, Thanks", 65, () => [0, 1]],
  ["played the same as 4 throws before", "On Repeat", 65, ({ round }) => [[0, 0, 1, 2][round % 4]]],
];

describe.each(RULES)("someone who %s", (told, name, leastWithSlips, rule) => {
  test.each([0, 1, 2])("with %i slips is told so, in most of 100 challenges", (slips) => {
    const random = seededRandom(`${told} ${slips}`);
    const verdicts = range(100).map(() => wordsOn(challenge(rule, slips, random)));
    const right = verdicts.filter((words) => words.name.includes(name) && words.text.includes(told));
    expect(right.length).toBeGreaterThanOrEqual(slips === 0 ? 90 : leastWithSlips);
  });
});

const REPLIES = {
  paper: () => 1,
  "what beats your last throw": (own) => own + 1,
  "what loses to your last throw": (own) => own + 2,
  "your last throw": (own) => own,
  "what beats my own last throw": (_own, other) => other + 1,
  "what loses to my own last throw": (_own, other) => other + 2,
  "my last throw again": (_own, other) => other,
};

test.each([
  ...RULES.filter(([, name]) => name !== "Pendulum" && name !== "On Repeat").map(([told, , , rule]) => [told, rule]),
  ["avoided my last throw", ({ other }) => allBut(other)],
])("the advice for someone who %s wins rounds, and loses none", (told, rule) => {
  const matches = range(5).map((seed) => challenge(rule, 0, seededRandom(seed), STRATEGIES.random));
  const past = matches.find((match) => wordsOn(match).text.includes(told));
  const { advice } = wordsOn(past);
  const reply = REPLIES[/I’d play (.*)\./.exec(advice)[1]];
  const gains = range(19).map(
    (last) => set.payoff[reply(Number(past.mine[last]), Number(past.theirs[last])) % 3][past.mine[last + 1]],
  );
  expect(gains).not.toContain(-1);
  expect(sum(gains)).toBeGreaterThan(0);
});

test("staying after a win and otherwise moving on is not called a cycle with two slips", () => {
  expect(wordsOn(pastOf("00012012012012012012", "22120120120120120120")).name).toBe("Lucky Charm");
});

test("19 rocks and one paper is rock", () => {
  expect(wordsOn(pastOf("00000000001000000000", "21111111111121111111"))).toEqual({
    name: "Team Rock",
    text: "You played rock 19 times out of 20. That’s a habit!",
    advice: "To beat that, I’d play paper.",
  });
});

test("no verdict speaks of a win, a loss or a tie that never happened", () => {
  // The player reacts to each result in a fixed way, with slips, and some results never happen.
  const match = fc.record({
    results: fc.subarray([0, 1, 2], { minLength: 1 }),
    steps: fc.array(fc.subarray([0, 1, 2], { minLength: 1, maxLength: 2 }), { minLength: 3, maxLength: 3 }),
    seed: fc.nat(),
  });
  const phrases = { loses: /a loss/, same: /a tie/, beats: /a win/ };
  const spokenOf = new Set();
  const isTrue = ({ results, steps, seed }) => {
    const random = seededRandom(seed);
    const happened = range(20).map(() => pick(results, random));
    const mine = [0];
    for (const result of happened.slice(0, -1))
      mine.push((mine.at(-1) + pick(random() < 0.05 ? [0, 1, 2] : steps[result], random)) % 3);
    const theirs = mine.map((weapon, round) => (weapon + 4 - happened[round]) % 3);
    const words = Object.values(wordsOn(pastOf(mine.join(""), theirs.join("")))).join(" ");
    const named = RELATIONS.filter((result) => phrases[result].test(words));
    spokenOf.add(named.join());
    return named.every((result) => happened.slice(0, -1).includes(RELATIONS.indexOf(result)));
  };
  fc.assert(fc.property(match, isTrue), { seed: 1, numRuns: 1500 });
  expect([...spokenOf].sort()).toEqual(["", "beats", "loses", "loses,beats", "same"]);
});

test("at most 6% of random players are told of a habit, and the rest of a leaning or of none", () => {
  const random = seededRandom("no habit");
  const throws = () => range(20).map(() => pick(set.weapons, random));
  const texts = range(2000).map(() => wordsOn(pastOf(throws().join(""), throws().join(""))).text);
  const count = (pattern) => texts.filter((text) => pattern.test(text)).length;
  const habits = count(/That’s a habit!/);
  const none = count(/no habit in your 20 throws/);
  expect(habits).toBeLessThanOrEqual(120);
  expect(none).toBeGreaterThan(1200);
  expect(count(/\d+ times out of \d+\. That’s only a leaning/)).toBe(2000 - habits - none);
});
