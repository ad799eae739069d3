import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { spellCell } from "../../src/engine/board/notation";
import { GAME_IDS, gameOf } from "../../src/engine/games";
import { pick, seededRandom } from "../../src/engine/random";
import { isRefusal } from "../../src/engine/refusal";
import { openRoom, roomRules } from "../../src/engine/room/act";
import { seatsToMove, statusOf } from "../../src/engine/room/room";
import { parseSettings, settingsFields } from "../../src/engine/room/settings";
import { viewRoom } from "../../src/engine/room/view";
import { SHAPES } from "../../src/engine/tictactoe/rules";
import { spellMove } from "../../src/engine/ultimate/rules";
import { DEFAULT_LANGUAGE, vocabularyOf } from "../../src/i18n/messages";
import { deepFreeze } from "./helpers";

// One suite of random play, which every game must pass.

/** How a player would type each game's moves. */
const SPELLINGS = {
  rps: ({ weapon }) => String(weapon + 1),
  tictactoe: (cell, variant) => spellCell(SHAPES[variant], cell),
  ultimate: spellMove,
};

const { act } = roomRules;
const vocabulary = vocabularyOf(DEFAULT_LANGUAGE);
const check = (property) => fc.assert(property, { seed: 2026, numRuns: 40 });

const LINE_UPS = GAME_IDS.flatMap((game) => gameOf(game).variants.map((variant) => ({ game, variant, best_of: "5" })));

describe.each(LINE_UPS)("$game, $variant", (fields) => {
  const game = gameOf(fields.game);
  const anyMove = (state, random) => game.bot("random", game.view(state, game.toMove(state)[0]), null, random).move;
  const spell = (move) => SPELLINGS[fields.game](move, fields.variant);

  test("its settings can be written as fields and read back", () => {
    const settings = parseSettings(fields);
    expect(parseSettings(settingsFields(settings))).toEqual(settings);
  });

  test("random play ends, and can be typed", () => {
    check(
      fc.property(fc.integer(), (seed) => {
        const random = seededRandom(seed);
        let state = game.start(parseSettings(fields).options, null);
        for (let moves = 0; game.outcome(state) === null; moves++) {
          expect(moves).toBeLessThan(200);
          const move = anyMove(state, random);
          const parsed = game.parseMove(state, spell(move), vocabulary);
          expect({ move }).toMatchObject({ move: parsed });
          state = structuredClone(game.apply(deepFreeze(state), pick(game.toMove(state), random), parsed).state);
        }
        expect(game.toMove(state)).toEqual([]);
      }),
    );
  });

  test("whatever anyone asks, nothing changes in place, the counters add up, and only players change anything", () => {
    const request = fc.record({
      id: fc.constantFrom("host", "host", "guest", "stranger"),
      type: fc.constantFrom(...Array(12).fill("move"), "again", "again", "resign", "undo", "stop"),
      isStale: fc.nat(9).map((roll) => roll === 5),
    });
    const requests = fc.array(request, { minLength: 60, maxLength: 90 });
    check(
      fc.property(fc.constantFrom(...game.opponents), fc.integer(), requests, (opponent, seed, requests) => {
        const random = seededRandom(seed);
        let { state: room } = openRoom(parseSettings({ ...fields, opponent }), { id: "host" }, { now: 0, random });
        if (opponent === "friend")
          ({ state: room } = act(room, { type: "join", visitor: { id: "guest" }, fields: {} }, { now: 0, random }));

        for (const [now, { id, type, isStale }] of requests.entries()) {
          const move = game.outcome(room.state) === null ? spell(anyMove(room.state, random)) : "";
          const turn = String(room.turn + Number(isStale));
          const command = { type, visitor: { id, name: null }, fields: { move, turn }, vocabulary };
          // Typed arrays cannot be frozen, so the bot's memory is compared with a copy.
          const memory = structuredClone(room.seats[1].memory);
          const change = act(deepFreeze(room), deepFreeze(command), { now, random });
          expect(JSON.stringify(room.seats[1].memory) === JSON.stringify(memory)).toBe(true);
          if (viewRoom(room, { id }).you === null) expect(change).toEqual({ refused: "not_your_seat" });
          else if (isStale && type !== "stop") expect(change.refused).toBe("stale_turn");
          if (isRefusal(change) || change.state === room) continue;

          const next = change.state;
          const { played, wins, ties } = next.tally;
          expect(played).toBe(wins[0] + wins[1] + ties);
          expect([0, 1]).toContain(played - room.tally.played);
          expect([next.revision, next.touchedAt]).toEqual([room.revision + 1, now]);
          expect(next.turn).toBeGreaterThanOrEqual(room.turn);
          expect(seatsToMove(next).length > 0).toBe(statusOf(next) === "playing");
          expect(change.messages).toEqual([]);
          expect(JSON.stringify(viewRoom(next, { id: "stranger" }))).not.toContain(next.seats[0].token);
          room = next;
        }
      }),
    );
  });
});
