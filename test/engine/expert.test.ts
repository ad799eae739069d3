import { describe, expect, test } from "vitest";
import { SPARRING_PARTNERS } from "../../scripts/expert/sparring";
import { finish } from "../../src/engine/computation";
import { makeThrower, playRounds } from "../../src/engine/lab/match";
import { argmax, sum } from "../../src/engine/numbers";
import { draw, seededRandom } from "../../src/engine/random";
import { expert } from "../../src/engine/rps/expert/expert";
import { readClues } from "../../src/engine/rps/expert/patterns";
import { relate, rewind, throwAt } from "../../src/engine/rps/history";
import { expectedPayoff, RPS_VARIANTS, WEAPON_SETS } from "../../src/engine/rps/weapons";

const { classic, well } = WEAPON_SETS;

function leadOver(partner, { set = classic, rounds = 1000, player = expert } = {}) {
  const { wins } = finish(
    playRounds(
      set,
      [makeThrower(player, set, seededRandom(1)), makeThrower(SPARRING_PARTNERS[partner], set, seededRandom(2))],
      rounds,
    ),
  ).tally;
  return wins[0] - wins[1];
}

/** Calls `watch` with each of the expert's plans in a match. */
function watchPlans(partner, options, watch) {
  const player = (past, memory) => {
    const plan = expert(past, memory);
    watch(plan, past, plan.memory);
    return plan;
  };
  leadOver(partner, { ...options, player });
}

describe("over 1,000 throws", () => {
  test.each(RPS_VARIANTS)(
    "it wins at least 950 against a constant or cycling player, with the %s weapons",
    (variant) => {
      expect(leadOver("constant", { set: WEAPON_SETS[variant] })).toBeGreaterThanOrEqual(950);
      expect(leadOver("cycling", { set: WEAPON_SETS[variant] })).toBeGreaterThanOrEqual(950);
    },
  );

  // Luck alone has a standard deviation of 26.
  test.each(Object.keys(SPARRING_PARTNERS).filter((name) => name !== "random"))(
    "it is clearly ahead of %s",
    (partner) => {
      expect(leadOver(partner)).toBeGreaterThan(100);
    },
  );

  test("it is level with a random player", () => {
    expect(Math.abs(leadOver("random"))).toBeLessThan(80);
  });
});

test("it falls back on the safe mix against someone who knows its plans", () => {
  let memory = null;
  let past = { set: well, rounds: 0, mine: "", theirs: "" };
  let loss = 0;
  while (past.rounds < 300) {
    const plan = expert(past, memory);
    const { mix } = plan;
    memory = plan.memory;
    const gains = well.weapons.map((weapon) => sum(mix.map((chance, own) => chance * well.payoff[weapon][own])));
    expect(mix[0]).toBe(0);
    loss += Math.max(...gains);
    const own = mix.indexOf(Math.max(...mix));
    past = {
      ...past,
      rounds: past.rounds + 1,
      mine: past.mine + own,
      theirs: past.theirs + gains.indexOf(Math.max(...gains)),
    };
  }
  expect(loss / 300).toBeLessThan(0.05);
});

test.each(RPS_VARIANTS)("with the %s weapons, knowing its plans wins nothing after the first 100 rounds", (variant) => {
  const set = WEAPON_SETS[variant];
  const random = seededRandom(variant);
  let memory = null;
  let past = { set, rounds: 0, mine: "", theirs: "" };
  const losses = [];
  while (past.rounds < 300) {
    const plan = expert(past, memory);
    const gains = set.weapons.map((weapon) => expectedPayoff(set, weapon, plan.mix));
    memory = plan.memory;
    losses.push(Math.max(...gains));
    past = {
      set,
      rounds: past.rounds + 1,
      mine: past.mine + draw(plan.mix, random),
      theirs: past.theirs + argmax(gains),
    };
  }
  expect(sum(losses)).toBeLessThan(30);
  expect(sum(losses.slice(100))).toBeLessThan(1);
});

test("its state never grows", () => {
  const sizes = new Set();
  watchPlans("random", { rounds: 400 }, (_plan, _past, memory) =>
    sizes.add(sum(Object.values(memory).map((part) => part.byteLength ?? 0))),
  );
  expect(sizes.size).toBe(1);
  expect([...sizes][0]).toBeLessThan(24_000);
});

test("a missing or outdated model is rebuilt from the history", () => {
  watchPlans("Markov 1", { rounds: 30 }, ({ mix }, past) => {
    expect(expert(past, {}).mix).toEqual(mix);
    expect(expert(past, { version: "0", rounds: past.rounds }).mix).toEqual(mix);
  });
});

test("planning the same round twice learns nothing twice", () => {
  watchPlans("biased", { rounds: 20 }, ({ mix }, past, memory) => expect(expert(past, memory).mix).toEqual(mix));
});

/** Counts a habit straight from the history. */
function recount({ after, aspect, value }, past) {
  const count = { times: 0, outOf: 0 };
  for (let ago = past.rounds; ago > 0; ago--) {
    const { set, rounds, mine, theirs } = rewind(past, ago);
    const clues = readClues(set, rounds, theirs, mine);
    if (Object.keys(after).some((clue) => clues[clue] !== after[clue]) || (aspect !== "weapon" && rounds === 0))
      continue;
    const thrown = throwAt(past.theirs, rounds);
    const seen = { weapon: thrown, change: relate(set, thrown, clues.own1), answer: relate(set, thrown, clues.other1) };
    count.outOf++;
    if (seen[aspect] === value) count.times++;
  }
  return count;
}

test.each(RPS_VARIANTS)("with the %s weapons, its forecasts are probabilities and its habits are true", (variant) => {
  const set = WEAPON_SETS[variant];
  const kinds = new Set();
  for (const partner of ["biased", "cycling", "Markov 1", "history matching", "de Bruijn", "random"]) {
    watchPlans(partner, { set, rounds: 60 }, (plan, past) => {
      const { forecast, reason } = plan.explain();
      kinds.add(reason.kind);
      expect(sum(forecast)).toBeCloseTo(1, 9);
      expect(Math.min(...forecast)).toBeGreaterThanOrEqual(0);
      if (reason.habit) {
        expect(reason.habit).toMatchObject(recount(reason.habit, past));
        expect(reason.habit.times).toBeGreaterThan(0);
      }
    });
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["habit", "mirror"]));
});

test.each(RPS_VARIANTS)("with the %s weapons, it tells a constant player what they keep doing", (variant) => {
  const past = { set: WEAPON_SETS[variant], rounds: 30, mine: "1".repeat(30), theirs: "0".repeat(30) };
  const { forecast, reason } = expert(past, {}).explain();
  expect(forecast[0]).toBeGreaterThan(3 * Math.max(...forecast.slice(1)));
  expect(reason.kind).toBe("habit");
  expect(reason.habit.times).toBe(reason.habit.outOf);
});

test("from recorded people, it expects rock and paper to be followed by scissors", () => {
  const { forecast } = expert({ set: classic, rounds: 2, mine: "20", theirs: "01" }).explain();
  expect(forecast[2]).toBeGreaterThan(0.4);
});

test.each([
  ["usually its least used", 250],
  ["a fixed sequence of 400", 450],
])("it reads a program whose habit only shows over a whole match: %s", (partner, lead) => {
  expect(leadOver(partner)).toBeGreaterThan(lead);
});
