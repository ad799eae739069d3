import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { classRules, openClass } from "../../src/engine/class/act";
import { makeCode, parseCode } from "../../src/engine/class/codes";
import { viewsOf } from "../../src/engine/class/view";
import { nameKey } from "../../src/engine/names";
import { range, sum } from "../../src/engine/numbers";
import { pick, seededRandom } from "../../src/engine/random";
import { isRefusal } from "../../src/engine/refusal";
import { parseTournamentSettings } from "../../src/engine/tournament/settings";
import { DEFAULT_LANGUAGE, LANGUAGES } from "../../src/i18n/messages";
import { deepFreeze } from "./helpers";
import { simulateArenas } from "./simulated-arenas";

const givenNames = DEFAULT_LANGUAGE.tournament.givenNames();
const lookups = { record: () => undefined, isStarter: () => false, givenNames: () => givenNames };
const { act, wakeTimeOf, expiryOf } = classRules(lookups);

/** A tournament whose rooms open at once. Players' names are their ids. */
function hall(mode, size, seed = 1) {
  const random = seededRandom(seed);
  const self = {
    random,
    now: 0,
    state: openClass("CDFHJK", parseTournamentSettings({ game: "tictactoe", mode }, "en"), "host", { now: 0, random }),
    run(command) {
      const next = act(deepFreeze(self.state), command, { now: self.now, random });
      if (isRefusal(next)) return next.refused;
      self.state = next.state;
      for (const { to } of next.messages) self.run({ type: "delivered", room: to });
    },
    as: (visitor, type, fields = {}) =>
      self.run({ type, visitor: String(visitor), fields, code: self.state.latest.code, lang: "en" }),
    join: () => self.as(self.state.nextMemberId, "join", { name: String(self.state.nextMemberId) }),
    games: () => self.state.latest.games.filter(({ winner }) => winner === null),
    pairs: () => self.games().map(({ players }) => players.toSorted().join()),
    end: ({ room }, outcome, by = "play", moved = [true, true]) =>
      self.run({ type: "result", room, result: { outcome, by, moved, counts: {} } }),
    win: (id) => {
      const game = self.games().find(({ players }) => players.includes(id));
      self.end(game, game.players.indexOf(id));
    },
    view: () => viewsOf(self.state, self.state.latest)({ visitor: "host", now: self.now, lookups }),
  };
  for (const _ of range(size)) self.join();
  self.as("host", "start");
  return self;
}

/** Moves a player to another browser and back, so that their visitor is still their id. */
function reseat({ as, state }, id) {
  if (!state.members.some((player) => player.id === id)) return;
  for (const visitor of [`spare ${id}`, id]) {
    as("host", "reseat", { player: String(id) });
    expect(as(visitor, "join", { name: String(id) })).toBeUndefined();
  }
}

describe.each(["arena", "knockout"])("a random %s", (mode) => {
  function playOut(size, seed) {
    const tournament = hall(mode, size, seed);
    const { random, as, join, games, end, view } = tournament;
    const records = new Map(range(600).map((id) => [id, { wins: 0, draws: 0, losses: 0 }]));
    for (let step = 0; view().phase !== "over"; step++) {
      expect(step).toBeLessThan(5 * size + 200);
      const { isPaused, isLocked } = view();
      const [roomsBefore, idBefore] = [games().map(({ room }) => room), tournament.state.nextMemberId];
      const anyone = 1 + Math.floor(random() * size);
      const chance = random();
      if (chance < 0.05) as(anyone, "leave");
      else if (chance < 0.08) join();
      else if (chance < 0.09) as("host", "remove", { player: String(anyone) });
      else if (chance < 0.11) as("host", "pause");
      else if (chance < 0.13) as("host", pick(["lock", "unlock"], random));
      else if (chance < 0.16) reseat(tournament, anyone);
      else if (chance < 0.3) as("host", "resume");
      else if (chance < 0.7) as(anyone, "ready");
      tournament.now += 100;
      if (mode === "arena" && step === 2 * size) {
        as("host", "resume");
        tournament.now = tournament.state.latest.endsAt;
        tournament.run({ type: "wake" });
      }

      if (isPaused && view().isPaused)
        expect(roomsBefore).toEqual(expect.arrayContaining(games().map(({ room }) => room)));
      if (isLocked) expect(tournament.state.nextMemberId).toBe(idBefore);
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

    const staying = tournament.state.members.filter(({ hasLeft }) => !hasLeft);
    as("host", "again", { game: "rps" });
    expect(view()).toMatchObject({
      code: "CDFHJK-2",
      phase: "waiting",
      players: staying.map(({ id, name }) => ({ id, name, wins: 0 })),
    });
  }

  test("of 2 to 40 players who join, leave, pause, lock, reseat and time out ends with consistent standings, and goes on", () => {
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
    const players = arena.state.latest.players.map((player) => ({ ...player, state: "ready" }));
    arena.state = { ...arena.state, latest: { ...arena.state.latest, players } };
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
    arena.now += 10_000;
    arena.run({ type: "wake" });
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
    expect([arena.state.latest.phase, wakeTimeOf(arena.state), expiryOf(arena.state)]).toEqual([
      "over",
      null,
      185 * 86_400_000,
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

test("a knockout of 30 that is finished after one round has no champion, and those still in rank first", () => {
  const { as, games, end, view } = hall("knockout", 30);
  as("host", "finish");
  for (const game of games()) end(game, 0);
  const { champion, stillIn, players } = view();
  expect([champion, stillIn.length]).toEqual([null, 16]);
  expect(players.map(({ losses }) => losses)).toEqual([...Array(16).fill(0), ...Array(14).fill(1)]);
});

test.each([
  [
    [false, false],
    [{ wins: 0, points: 0, losses: 0 }, { losses: 1 }],
  ],
  [
    [true, true],
    [{ wins: 0, draws: 1 }, { draws: 1 }],
  ],
])("a lot sends its winner through with no win, where who moved is %j", (moved, records) => {
  const { games, end, view } = hall("knockout", 4);
  const [game] = games();
  end(game, 0, "lot", moved);
  expect(view().bracket.slice(2, 4)).toContain(game.players[0]);
  expect(game.players.map((id) => view().players.find((player) => player.id === id))).toMatchObject(records);
});

test("two who never moved rank below one who played and lost, and the podium says why", () => {
  const { games, end, win, as, view } = hall("arena", 4);
  end(games()[0], "tie", "clock", [false, false]);
  win(3);
  as("host", "finish");
  expect(view().players.map(({ id }) => id)).toEqual([3, 4, 1, 2]);
  expect(view().tieBreaks).toMatchObject([
    { ahead: "4", behind: "1", by: "moved" },
    { ahead: "1", behind: "2", by: "joining" },
  ]);
});

test("at equal wins, fewer losses come first, whoever scored sooner", () => {
  const arena = hall("arena", 2);
  const records = [
    { wins: 4, losses: 3, scoredAt: 1 },
    { wins: 4, losses: 0, scoredAt: 9 },
  ];
  const players = arena.state.latest.players.map((player, index) => ({ ...player, ...records[index] }));
  arena.state = { ...arena.state, latest: { ...arena.state.latest, phase: "over", players } };
  expect(arena.view()).toMatchObject({ champion: 2, tieBreaks: [{ by: "losses" }] });
});

test("while others are playing, two who have just met wait for someone new, but not for ever", () => {
  const arena = hall("arena", 6);
  const finishAndAsk = (winner, loser) => {
    arena.win(winner);
    for (const id of [winner, loser]) arena.as(id, "ready");
  };
  finishAndAsk(1, 2);
  expect(arena.pairs()).toEqual(["3,4", "5,6"]);
  finishAndAsk(3, 4);
  expect(arena.pairs()).toEqual(["5,6", "1,3", "2,4"]);
  finishAndAsk(5, 6);
  arena.now = wakeTimeOf(arena.state);
  arena.run({ type: "wake" });
  expect([arena.now, arena.pairs().at(-1)]).toEqual([10_000, "5,6"]);
});

test("in a ten-minute arena of 20, under 5% of games are immediate rematches, and the mean wait is under 6 s", () => {
  const { rematchPercent, meanWaitSeconds } = simulateArenas(5);
  expect(rematchPercent).toBeLessThan(5);
  expect(meanWaitSeconds).toBeLessThan(6);
});

test("a pause stops an arena's time", () => {
  const arena = hall("arena", 2);
  arena.now = 100_000;
  arena.as("host", "pause");
  arena.now = 900_000;
  arena.run({ type: "wake" });
  expect([arena.view().timeLeft, wakeTimeOf(arena.state)]).toEqual([500_000, null]);
  arena.as("host", "resume");
  expect(wakeTimeOf(arena.state)).toBe(1_400_000);
});

test("joining and being removed a thousand times does not grow the row without end", () => {
  const arena = hall("arena", 0);
  const sizes = range(1000).map(() => {
    arena.join();
    arena.as("host", "remove", { player: String(arena.state.nextMemberId - 1) });
    return JSON.stringify(arena.state).length;
  });
  expect(sizes[999]).toBeLessThan(sizes[399] + 20);
});

test("510 who join an arena and leave without playing do not fill it", () => {
  const arena = hall("arena", 2);
  for (const id of range(510)) {
    arena.join();
    arena.as(id + 3, "leave");
  }
  expect([arena.join(), arena.state.members.length]).toEqual([undefined, 512]);
});

test.each(LANGUAGES)("$code has more distinct given names than there can be players", ({ tournament }) => {
  expect(new Set(tournament.givenNames().map(nameKey)).size).toBeGreaterThan(512);
});

test("a code has no vowel or look-alike, and is read as people type it", () => {
  const random = seededRandom(1);
  expect(
    range(200)
      .map(() => makeCode(random))
      .join(""),
  ).toMatch(/^[^AEIOUY01L25SZ8B]{1200}$/);
  expect([" ktr-w 74.", "ＫＴＲＷ７４", "ktrw74 12", "KTRW7", "KTRWO4", "KTRW74C"].map(parseCode)).toEqual([
    "KTRW74",
    "KTRW74",
    "KTRW74-12",
    null,
    null,
    null,
  ]);
});

test("the bracket is drawn at random", () => {
  const firstRounds = range(20).map((seed) => String(hall("knockout", 8, seed).pairs().sort()));
  expect(new Set(firstRounds).size).toBeGreaterThan(10);
});

test("only the host is shown the desk of a player that they ask for", () => {
  const { state } = hall("programs", 2);
  const shownTo = (visitor) =>
    viewsOf(state, state.latest)({ visitor, now: 0, lookups, player: 1 }).desk?.standing.name;
  expect(["host", "2", "stranger"].map(shownTo)).toEqual(["1", "2", undefined]);
});

test("where nobody scored a point, nobody is champion", () => {
  const { games, end, as, view } = hall("arena", 2);
  end(games()[0], "tie", "clock", [false, false]);
  as("host", "finish");
  expect(view()).toMatchObject({ phase: "over", champion: null });
});
