import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range, sum } from "../../src/engine/numbers";
import { pick, seededRandom } from "../../src/engine/random";
import { isRefusal } from "../../src/engine/refusal";
import { openTournament, tournamentRules } from "../../src/engine/tournament/act";
import { makeCode, parseCode, parseTournamentSettings } from "../../src/engine/tournament/settings";
import { viewTournament } from "../../src/engine/tournament/view";
import { deepFreeze } from "./helpers";

const { act, wakeTimeOf, expiryOf } = tournamentRules;

/** A tournament whose rooms open at once. Players' names are their ids. */
function hall(mode, size, seed = 1) {
  const random = seededRandom(seed);
  const self = {
    random,
    now: 0,
    state: openTournament("CDFHJK", parseTournamentSettings({ game: "tictactoe", mode }), "host", 0),
    run(command) {
      const next = act(deepFreeze(self.state), command, { now: self.now, random });
      if (isRefusal(next)) return next.refused;
      self.state = next.state;
      for (const { to } of next.messages) self.run({ type: "delivered", room: to });
    },
    as: (visitor, type, fields = {}) => self.run({ type, visitor: String(visitor), fields }),
    join: () => self.as(self.state.nextPlayerId, "join", { name: String(self.state.nextPlayerId) }),
    games: () => self.state.games.filter(({ winner }) => winner === null),
    pairs: () => self.games().map(({ players }) => players.toSorted().join()),
    end: ({ room }, outcome, by = "play") => self.run({ type: "result", room, result: { outcome, by } }),
    win: (id) => {
      const game = self.games().find(({ players }) => players.includes(id));
      self.end(game, game.players.indexOf(id));
    },
    view: () => viewTournament(self.state, "host", { now: self.now }),
  };
  for (const _ of range(size)) self.join();
  self.as("host", "start");
  return self;
}

describe.each(["arena", "knockout"])("a random %s", (mode) => {
  function playOut(size, seed) {
    const tournament = hall(mode, size, seed);
    const { random, as, join, games, end, view } = tournament;
    const records = new Map(range(600).map((id) => [id, { wins: 0, draws: 0, losses: 0 }]));
    for (let step = 0; view().phase !== "over"; step++) {
      expect(step).toBeLessThan(4 * size + 100);
      const anyone = 1 + Math.floor(random() * size);
      const chance = random();
      if (chance < 0.05) as(anyone, "leave");
      else if (chance < 0.08) join();
      else if (chance < 0.09) as("host", "remove", { player: String(anyone) });
      else if (chance < 0.5) as(anyone, "ready");
      if (mode === "arena" && step === 2 * size) {
        tournament.now = wakeTimeOf(tournament.state);
        tournament.run({ type: "wake" });
      }

      const seated = games().flatMap(({ players }) => players);
      expect(new Set(seated).size).toBe(seated.length);
      const game = pick(games(), random);
      if (!game) continue;
      const outcome = pick(mode === "arena" ? [0, 1, "tie"] : [0, 1], random);
      const by = pick(["play", "clock"], random);
      for (const _ of [1, 2]) end(game, outcome, by);
      for (const [seat, id] of game.players.entries())
        records.get(id)[outcome === seat ? "wins" : outcome === "tie" && by === "play" ? "draws" : "losses"]++;
    }

    const { players, champion } = view();
    expect(games()).toEqual([]);
    expect(players).toMatchObject(players.map(({ id }, index) => ({ ...records.get(id), rank: index + 1 })));
    expect(players.every(({ points, wins, draws }) => points === 2 * wins + draws)).toBe(true);
    if (champion !== null) expect(champion).toBe(players[0].id);
    const points = players.map((player) => player.points);
    if (mode === "arena") expect(points).toEqual(points.toSorted((a, b) => b - a));
    else expect(players.every(({ losses }) => losses <= 1)).toBe(true);
  }

  test("of 2 to 40 players who join, leave and time out ends with consistent standings", () => {
    fc.assert(fc.property(fc.integer({ min: 2, max: 40 }), fc.integer(), playOut), { seed: 2026, numRuns: 60 });
  });

  test.each([257, 512])("of %i does too", (size) => playOut(size, size));
});

describe("an arena", () => {
  test("serves first whoever was left over", () => {
    const { pairs, win, as } = hall("arena", 3);
    expect(pairs()).toEqual(["1,2"]);
    win(1);
    for (const id of [1, 2]) as(id, "ready");
    expect(pairs()).toEqual(["1,3"]);
    win(3);
    for (const id of [3, 1]) as(id, "ready");
    expect(pairs()).toEqual(["2,3"]);
  });

  test("pairs two who have just met again when nobody else is free, and swaps who starts", () => {
    const { games, win, as } = hall("arena", 2);
    const [{ players }] = games();
    win(1);
    as(1, "ready");
    expect(games()).toEqual([]);
    as(2, "ready");
    expect(games()[0].players).toEqual(players.toReversed());
  });

  test("among several who are free, pairs by rank and avoids a repeat", () => {
    const arena = hall("arena", 6);
    for (const id of [1, 3, 5]) arena.win(id);
    const players = arena.state.players.map((player) => ({ ...player, state: "ready" }));
    arena.state = { ...arena.state, players };
    arena.join();
    expect(arena.pairs()).toEqual(["1,3", "2,4", "5,7"]);
  });

  test.each(["time", "the host"])("lets the last games count when %s ends it", (cause) => {
    const arena = hall("arena", 4);
    if (cause === "time") arena.now = 600_000;
    else arena.as("host", "finish");
    arena.win(1);
    for (const id of [1, 2]) arena.as(id, "ready");
    expect([arena.pairs(), arena.join()]).toEqual([["3,4"], "tournament_over"]);
    arena.win(4);
    expect(arena.view()).toMatchObject({ phase: "over", champion: 1, players: { 1: { id: 4, points: 2 } } });
  });

  test("ranks a win above two draws that came sooner", () => {
    const arena = hall("arena", 4);
    const [drawn, won] = arena.games();
    arena.end(drawn, "tie");
    for (const id of drawn.players) arena.as(id, "ready");
    arena.end(arena.games().at(-1), "tie");
    arena.now++;
    arena.end(won, 0);
    expect(arena.view().players).toMatchObject([{ points: 2, wins: 1 }, { draws: 2 }, { draws: 2 }, { losses: 1 }]);
  });

  test("ranks someone who lost every game above someone who never played", () => {
    const { win, as, join, view } = hall("arena", 3);
    as(3, "leave");
    win(1);
    as(1, "ready");
    join();
    win(1);
    expect(view().players.map(({ id }) => id)).toEqual([1, 2, 4, 3]);
  });

  test("ends when everybody leaves, and then wakes only to be deleted", () => {
    const arena = hall("arena", 2);
    arena.win(1);
    for (const id of [1, 2]) arena.as(id, "leave");
    expect([arena.state.phase, wakeTimeOf(arena.state), expiryOf(arena.state)]).toEqual([
      "over",
      null,
      30 * 86_400_000,
    ]);
  });

  test("lists the games under way and the last 100", () => {
    const { games, end, view } = hall("arena", 220);
    for (const game of games().slice(5)) end(game, 0);
    expect(view().games).toHaveLength(105);
  });

  test("takes 512 players and no more", () => expect(hall("arena", 512).join()).toBe("tournament_full"));
});

test.each([2, 3, 5, 6, 11])("a knockout of %i has byes only in its first round", (size) => {
  const { games, end, view, join } = hall("knockout", size);
  expect(join()).toBe("already_started");
  while (games().length > 0) end(games()[0], 0);
  const { players, champion } = view();
  const rounds = Math.ceil(Math.log2(size));
  expect(sum(players.map(({ wins }) => wins))).toBe(size - 1);
  expect(players[0]).toMatchObject({ id: champion, losses: 0 });
  for (const { wins, losses } of players.slice(0, 2)) expect(wins + losses).toBeGreaterThanOrEqual(rounds - 1);
});

test("in a knockout that is cut short, a bye does not rank above a game that was lost", () => {
  const { as, games, end, view } = hall("knockout", 3);
  as("host", "finish");
  end(games()[0], 0);
  expect(view().players).toMatchObject([{ wins: 1 }, { losses: 1 }, { wins: 0, losses: 0 }]);
});

test("a code has no vowel or look-alike, and is read as people type it", () => {
  const random = seededRandom(1);
  expect(
    range(200)
      .map(() => makeCode(random))
      .join(""),
  ).toMatch(/^[^AEIOUY01L25SZ8B]{1200}$/);
  expect([" ktr-w 74.", "ＫＴＲＷ７４", "KTRW7", "KTRWO4"].map(parseCode)).toEqual(["KTRW74", "KTRW74", null, null]);
});

test("the bracket is drawn at random", () => {
  const firstRounds = range(20).map((seed) => String(hall("knockout", 8, seed).pairs().sort()));
  expect(new Set(firstRounds).size).toBeGreaterThan(10);
});
