import { expect, test } from "vitest";
import { finish } from "../../src/engine/computation";
import { isBeyondLuck, testLuck } from "../../src/engine/lab/luck";
import { runMatch } from "../../src/engine/lab/match";
import { playRoundRobin, rankOf, rankStrategies } from "../../src/engine/lab/round-robin";
import { percentages } from "../../src/engine/numbers";
import { RPS_VARIANTS } from "../../src/engine/rps/weapons";

const match = (a, b, options = {}) => finish(runMatch({ a, b, variant: "classic", rounds: 12, seed: 1, ...options }));

test.each([
  ["always-rock", "random", /^0{12}$/],
  ["cycle", "random", /^(012){4}$/],
  ["never-repeat", "random", /^(?!.*(.)\1)/],
  ["copy-last", "cycle", /^.01201201201$/],
  ["beat-last", "cycle", /^.12012012012$/],
  ["win-stay-lose-shift", "always-rock", /^2?0?1+$/],
  ["beat-most-frequent", "always-rock", /^.1{11}$/],
  ["rules.paper.my-last.rock.scissors", "always-rock", /^1{12}$/],
  ["rules.paper.beat-my-last.my-last.rock", "always-rock", /^12{11}$/],
  ["rules.scissors.rock.their-last.beat-my-last", "always-rock", /^(201)0(10){4}$/],
  ["rules.rock.beat-their-last.beat-their-last.beat-their-last", "cycle", /^(012){4}$/],
  ["casual", "cycle", /^....20120120$/],
])("%s against %s throws as described", (a, b, throws) => {
  expect(match(a, b).throws[0]).toMatch(throws);
});

test("a match depends on its seed, and not on who is named first", () => {
  const { throws } = match("expert", "random", { rounds: 50 });
  expect(match("random", "expert", { rounds: 50 }).throws).toEqual(throws.toReversed());
  expect(match("expert", "random", { rounds: 50, seed: 2 }).throws).not.toEqual(throws);
});

test("a strategy against itself does not share its dice", () => {
  expect(match("random", "random", { rounds: 300 }).tally.ties).toBeLessThan(150);
});

test("luck is mistaken for skill about one time in twenty", () => {
  const verdicts = Array.from(
    { length: 400 },
    (_, seed) => testLuck(match("random", "cycle", { rounds: 100, seed }).tally).verdict,
  );
  const falseAlarms = verdicts.filter((verdict) => verdict === "likely" || verdict === "real").length;
  expect(falseAlarms).toBeGreaterThan(5);
  expect(falseAlarms).toBeLessThan(32);
});

test.each([
  [[0, 0], "level"],
  [[3, 0], "luck"],
  [[60, 40], "luck"],
  [[38, 62], "likely"],
  [[70, 30], "real"],
])("wins of %j are %s", (wins, verdict) => {
  expect(testLuck({ wins }).verdict).toBe(verdict);
});

test.each(RPS_VARIANTS)("the expert tops the round robin with the %s weapons", (variant) => {
  const played = finish(playRoundRobin({ variant, rounds: 200, seed: 1 }));
  const standings = rankStrategies(played, 200);
  expect(played).toHaveLength(45);
  expect(standings[0].id).toBe("expert");
  expect(standings.reduce((total, { mean }) => total + mean, 0)).toBeCloseTo(0, 9);
});

test("a lead that would stand out alone is within luck among 45 matches", () => {
  expect([testLuck({ wins: [370, 300] }).verdict, isBeyondLuck([370, 300], 45)]).toEqual(["likely", false]);
  expect(isBeyondLuck([400, 270], 45)).toBe(true);
});

test("means that are shown as equal share a rank", () => {
  const standings = [3, 0.04, -0.02, -1].map((mean, index) => ({ id: `s${index}`, mean }));
  expect(standings.map(({ id }) => rankOf(id, standings))).toEqual([1, 2, 2, 4]);
});

test("a forecast's percentages add up to 100", () => {
  expect(percentages([0.535, 0.136, 0.329])).toEqual([53, 14, 33]);
  expect(percentages([1 / 3, 1 / 3, 1 / 3])).toEqual([34, 33, 33]);
});
