import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/engine/games";
import { pick, seededRandom } from "../../src/engine/random";
import { isRefusal } from "../../src/engine/refusal";
import { RPS_VARIANTS } from "../../src/engine/rps/weapons";
import { OPPONENTS, parseSettings } from "../../src/engine/settings";
import { act } from "../../src/engine/sitting/act";
import { openSitting, seatsToMove, statusOf } from "../../src/engine/sitting/sitting";
import { viewSitting } from "../../src/engine/sitting/view";
import { SHAPES, TICTACTOE_VARIANTS } from "../../src/engine/tictactoe/board";
import { makeCell } from "../../src/engine/tictactoe/notation";
import { DEFAULT_LANGUAGE, vocabularyOf } from "../../src/i18n/messages";

// One suite of random play, which every game must pass.

const GAMES_UNDER_TEST = [
  ...RPS_VARIANTS.map((variant) => ({ game: "rps", variant, best_of: "5", spell: ({ weapon }) => String(weapon + 1) })),
  ...TICTACTOE_VARIANTS.map((variant) => ({
    game: "tictactoe",
    variant,
    spell: (cell) => makeCell(SHAPES[variant], cell),
  })),
];

const vocabulary = vocabularyOf(DEFAULT_LANGUAGE);
const check = (property) => fc.assert(property, { seed: 2026, numRuns: 40 });

describe.each(GAMES_UNDER_TEST)("$game, $variant", ({ spell, ...fields }) => {
  const { rules } = GAMES[fields.game];

  test("random play ends, can be typed, and never alters an earlier state", () => {
    check(
      fc.property(fc.integer(), (seed) => {
        const random = seededRandom(seed);
        let state = rules.start(parseSettings(fields), null);
        for (let moves = 0; rules.outcome(state) === null; moves++) {
          expect(moves).toBeLessThan(200);
          const move = pick(rules.legalMoves(state), random);
          expect(rules.parseMove(state, spell(move), vocabulary)).toEqual(move);
          const before = JSON.stringify(state);
          const step = rules.apply(state, pick(rules.toMove(state), random), move);
          expect(JSON.stringify(state)).toBe(before);
          if (rules.outcome(step.state) !== null) expect(step.scored).toBe(rules.outcome(step.state));
          state = structuredClone(step.state);
        }
        expect([rules.toMove(state), rules.legalMoves(state)]).toEqual([[], []]);
      }),
    );
  });

  test("whatever anyone asks, the counters add up and only the seats' owners change anything", () => {
    const request = fc.record({
      id: fc.constantFrom("host", "host", "guest", "stranger"),
      type: fc.constantFrom(...Array(12).fill("move"), "again", "again", "resign", "undo", "stop"),
      isStale: fc.nat(9).map((roll) => roll === 5),
    });
    check(
      fc.property(
        fc.constantFrom(...OPPONENTS[fields.game]),
        fc.integer(),
        fc.array(request, { minLength: 60, maxLength: 90 }),
        (opponent, seed, requests) => {
          const around = { random: seededRandom(seed), vocabulary };
          let sitting = openSitting(parseSettings({ ...fields, opponent }), { id: "host", name: null }, around.random);
          if (opponent === "friend") sitting = act(sitting, { id: "guest", name: null }, { type: "join" }, around);

          for (const { id, type, isStale } of requests) {
            const move = pick(rules.legalMoves(sitting.state), around.random);
            const action = {
              type,
              move: move === undefined ? "" : spell(move),
              turn: String(sitting.turn + Number(isStale)),
            };
            const next = act(sitting, { id, name: null }, action, around);
            if (viewSitting(sitting, id).you === null) expect(next).toEqual({ refused: "not_your_seat" });
            else if (isStale && type !== "stop") expect(next).toEqual({ refused: "stale_turn" });
            if (isRefusal(next) || next === sitting) continue;

            const { played, wins, ties } = next.tally;
            expect(played).toBe(wins[0] + wins[1] + ties);
            expect([0, 1]).toContain(played - sitting.tally.played);
            expect(next.revision).toBe(sitting.revision + 1);
            expect(next.turn).toBeGreaterThanOrEqual(sitting.turn);
            expect(seatsToMove(next).length > 0).toBe(statusOf(next) === "playing");
            expect(JSON.stringify(viewSitting(next, "stranger"))).not.toContain(next.occupants[0].token);
            sitting = next;
          }
        },
      ),
    );
  });
});
