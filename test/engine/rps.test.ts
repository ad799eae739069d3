import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/engine/random";
import { rps } from "../../src/engine/rps/game";
import { countReactions, runningScore } from "../../src/engine/rps/habits";
import { casual } from "../../src/engine/rps/strategies";
import { expectedPayoff, RPS_VARIANTS, victoryOf, WEAPON_SETS } from "../../src/engine/rps/weapons";
import { LANGUAGES } from "../../src/i18n/messages";

const BEATS = {
  classic: { rock: "scissors", paper: "rock", scissors: "paper" },
  well: { rock: "scissors", paper: "rock well", scissors: "paper", well: "rock scissors" },
  spock: {
    rock: "scissors lizard",
    paper: "rock spock",
    scissors: "paper lizard",
    lizard: "paper spock",
    spock: "rock scissors",
  },
};

const playRound = (state, first, second) =>
  rps.apply(rps.apply(state, 0, { weapon: first }).state, 1, { weapon: second });

describe.each(RPS_VARIANTS)("with the %s weapons", (variant) => {
  const set = WEAPON_SETS[variant];
  const start = rps.start({ variant, bestOf: null }, null);

  test("every pair of throws has the right winner, and a reason in each language", () => {
    expect(set.ids).toEqual(Object.keys(BEATS[variant]));
    for (const first of set.weapons) {
      for (const second of set.weapons) {
        const firstWins = BEATS[variant][set.ids[first]].includes(set.ids[second]);
        expect(playRound(start, first, second).round).toBe(first === second ? "tie" : Number(!firstWins));
        if (!firstWins) continue;
        for (const t of LANGUAGES) {
          const [winner, loser] = [first, second].map((weapon) => t.weapons[set.ids[weapon]]);
          expect(t.victories[victoryOf(set, second, first)]).toMatch(new RegExp(`${winner}.+${loser}`, "i"));
        }
      }
    }
  });

  test("nothing beats the safe mix", () => {
    for (const weapon of set.weapons) expect(expectedPayoff(set, weapon, set.safeMix)).toBeLessThan(1e-12);
  });

  test("the random level throws each weapon about equally often", () => {
    const random = seededRandom(variant);
    const counts = set.weapons.map(() => 0);
    for (let round = 0; round < 1000 * counts.length; round++)
      counts[rps.bot("random", rps.view(start, 1), null, random).move.weapon]++;
    for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });

  test("a hidden throw changes nothing in anyone else's view", () => {
    for (const viewer of [1, null]) {
      const views = set.weapons.map((weapon) =>
        JSON.stringify(rps.view(rps.apply(start, 0, { weapon }).state, viewer)),
      );
      expect(new Set(views).size).toBe(1);
    }
  });
});

test("the safe mix with the well is a third each of paper, scissors and well", () => {
  expect(WEAPON_SETS.well.safeMix).toEqual([0, 1 / 3, 1 / 3, 1 / 3]);
});

test("ties do not count towards a match", () => {
  let state = rps.start({ variant: "classic", bestOf: 3 }, null);
  const outcomes = [0, 1, 0, 2, 0, 1].map((weapon) => {
    state = playRound(state, weapon, 0).state;
    return rps.outcome(state);
  });
  expect(outcomes).toEqual([null, null, null, null, null, 0]);
});

test("the casual player counters what most often followed your last throw, and says so", () => {
  const plan = casual({ set: WEAPON_SETS.classic, rounds: 7, mine: "0000000", theirs: "0101020" }, {});
  expect(plan.mix).toEqual([0, 0, 1]);
  expect(plan.explain()).toEqual({
    forecast: [0, 2 / 3, 1 / 3],
    reason: { kind: "habit", habit: { after: { own1: 0 }, aspect: "weapon", value: 1, times: 2, outOf: 3 } },
  });
});

test("habits count what followed a win, a loss and a tie", () => {
  const [mine, theirs] = ["00121", "21122"];
  expect(runningScore(WEAPON_SETS.classic, mine, theirs)).toEqual([0, 1, 0, 0, 0, -1]);
  expect(countReactions(WEAPON_SETS.classic, mine, theirs)).toEqual({
    beats: { same: 1, beats: 0, loses: 0 },
    loses: { same: 0, beats: 1, loses: 0 },
    same: { same: 0, beats: 1, loses: 1 },
  });
});

test("the history keeps the last 300 rounds, and runs on into the next match", () => {
  const options = { variant: "classic", bestOf: null };
  let state = rps.start(options, null);
  for (let round = 0; round <= 300; round++) state = playRound(state, round === 0 ? 1 : 0, 2).state;
  expect(state.history).toEqual({ rounds: 301, throws: ["0".repeat(300), "2".repeat(300)] });
  expect(rps.start(options, state)).toMatchObject({ history: state.history, wins: [0, 0], last: null });
});
