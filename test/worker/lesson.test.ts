import { runDurableObjectAlarm } from "cloudflare:test";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { runtime } from "../../src/objects/room";
import { skip, stubOf } from "./inside";
import { begin, gather, reported, throwBoth } from "./tournament";
import { AS_JSON, statusOf, textOf, Visitor } from "./visitor";

async function finished(fields, names) {
  const hall = await begin(fields, names);
  await hall.host.json(`${hall.path}/finish`, {});
  await throwBoth(hall, ["paper", "rock"], 2);
  return hall;
}

describe("going on", () => {
  test("is the host's, once it is over, and brings everyone who has not left, once", async () => {
    const hall = await begin({ title: "Year 9", clock: 60, variant: "spock" }, ["Ada", "Bo", "Cy"]);
    const { host, path, players, code } = hall;
    expect((await host.json(`${path}/again`, {})).refusal).toBe("409 not_over");
    await players[2].json(`${path}/leave`, {});
    await host.json(`${path}/finish`, {});
    await throwBoth(hall, ["paper", "rock"], 2);
    expect((await players[0].json(`${path}/again`, {})).refusal).toBe("403 not_the_host");
    expect((await host.json(`${path}/again`, { mode: "league" })).refusal).toBe("422 invalid_field");

    const phone = await players[0].listen(path);
    const { status, text } = await host.send(`${path}/again`, { game: "tictactoe", mode: "knockout" }, AS_JSON);
    const next = JSON.parse(text);
    expect([status, next]).toMatchObject([
      201,
      { title: "Year 9", game: "tictactoe", variant: "classic", status: "waiting", previous: code },
    ]);
    expect(next.players).toMatchObject([
      { name: "Ada", points: 0 },
      { name: "Bo", points: 0 },
    ]);
    expect((await host.json(`${path}/again`, {})).code).toBe(next.code);
    await phone.sees(new RegExp(`href="/tournaments/${next.code}" data-follow`));
    expect(await players[0].html(`${path}?results`)).not.toContain("data-follow");
    expect(await host.json(path)).toMatchObject({ next: next.code, status: "over", players: { 0: { points: 2 } } });
    expect((await new Visitor().send(`/t/${code}`)).headers.get("Location")).toBe(`/tournaments/${next.code}`);
    expect((await players[1].json("/lobby")).tournaments).toEqual([
      { code: next.code, classCode: code, title: "Year 9", isHost: false },
    ]);
  });

  test.each([
    [{ best_of: 5, variant: "well" }, {}, { bestOf: 5, rounds: 15 }, "well"],
    [{ best_of: 5 }, { rounds: 7 }, { bestOf: null, rounds: 7 }, "classic"],
    [{ rounds: 7 }, { best_of: 3 }, { bestOf: 3, rounds: 9 }, "classic"],
  ])("from %j with %j keeps what was not given", async (first, second, match, variant) => {
    const { host, path } = await gather(first);
    await host.json(`${path}/finish`, {});
    const { code } = await host.json(`${path}/again`, second);
    const [{ room }] = (await host.json(`/tournaments/${code}/start`, {})).games;
    expect(await host.json(`/rooms/${room}`)).toMatchObject({ match, variant });
  });
});

test("the lobby opens with the way back, until a player is removed, and the code is on every screen", async () => {
  const { host, path, players, code, room } = await begin({ title: "Year 9" });
  expect((await host.json("/lobby")).tournaments).toEqual([{ code, classCode: code, title: "Year 9", isHost: true }]);
  expect(await players[0].html("/lobby")).toMatch(new RegExp(`href="${path}".*Back to Year 9.*id="heading"`, "s"));
  for (const address of [path, `${path}?standings`, room])
    expect(await players[0].html(address)).toContain(`>${code}</code>`);
  await host.json(`${path}/remove`, { player: 1 });
  expect((await players[0].json("/lobby")).tournaments).toEqual([]);
});

test("given names are in the host's language, and a typed one is ignored", async () => {
  const host = new Visitor({ headers: { "Accept-Language": "fr" } });
  const { code } = await host.json("/tournaments", { game: "rps", names: "given" });
  for (const fields of [{}, { name: "Poopface" }]) await new Visitor().json(`/tournaments/${code}/join`, fields);
  const french = (await import("../../src/i18n/languages/fr")).default.tournament.givenNames();
  expect((await host.json(`/tournaments/${code}`)).players.map(({ name }) => french.includes(name))).toEqual([
    true,
    true,
  ]);
});

test("a removed player and their opponent are both told, and that browser comes back only under a given name", async () => {
  const { host, path, players, room } = await begin({}, ["Poopface", "Bo"]);
  const phone = await players[0].listen(path);
  await host.json(`${path}/remove`, { player: 1 });
  await phone.sees(/The host removed you/);
  expect(statusOf(await players[0].html(room))).toContain("The host removed you.");
  expect(statusOf(await players[1].html(room))).toContain("The host removed a player. You win!");
  const { players: names, you } = await players[0].json(`${path}/join`, { name: "Poopface2" });
  expect(names.find(({ id }) => id === you).name).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
  expect((await new Visitor().json(`${path}/join`, { name: "poopface" })).refusal).toBe("409 name_taken");
});

test("a removed player cannot take a seat that the host has opened for someone else", async () => {
  const { host, path, players } = await gather({}, ["Poopface", "Bo"]);
  await host.json(`${path}/remove`, { player: 1 });
  await host.json(`${path}/reseat`, { player: 2 });
  expect((await players[0].json(`${path}/join`, { name: "Bo" })).you).toBe(3);
  expect((await new Visitor().json(`${path}/join`, { name: "Bo" })).you).toBe(2);
});

test("a lock keeps newcomers out, and a pause keeps games from beginning", async () => {
  const { host, path, players } = await gather({});
  expect(await host.json(`${path}/lock`, {})).toMatchObject({ isLocked: true, isPaused: false });
  expect((await new Visitor().json(`${path}/join`, { name: "Cy" })).refusal).toBe("409 locked");
  expect((await players[0].json(`${path}/join`, {})).you).toBe(1);
  await host.json(`${path}/pause`, {});
  expect(await host.json(`${path}/start`, {})).toMatchObject({ isPaused: true, games: [] });
  expect((await host.json(`${path}/resume`, {})).games).toHaveLength(1);
  await host.json(`${path}/unlock`, {});
  expect((await new Visitor().json(`${path}/join`, { name: "Cy" })).you).toBe(3);
});

test.each(["typed", "given"])(
  "a reseated player with a %s name carries on their game, in a locked knockout",
  async (names) => {
    const { host, path, seats, room, game } = await begin({ mode: "knockout", names });
    await seats[0].play(room, "rock");
    await host.json(`${path}/lock`, {});
    const { name } = (await host.json(`${path}/reseat`, { player: game.players[1] })).players.find(
      ({ id }) => id === game.players[1],
    );
    skip(40_000);
    const laptop = new Visitor();
    expect(await laptop.html(path)).toContain(`I am ${name}`);
    expect(await laptop.json(`${path}/join`, { name: name.toUpperCase() })).toMatchObject({
      you: game.players[1],
      room: game.room,
    });
    expect((await laptop.json(room)).deadline).toBeGreaterThanOrEqual(Date.now() + 15_000);
    expect((await seats[1].play(room, "rock")).refusal).toBe("403 not_your_seat");
    expect((await laptop.play(room, "paper")).last.winner).toBe(1);
    expect((await new Visitor().json(`${path}/join`, { name })).refusal).toBe("409 already_started");
  },
);

describe("after an outage, whoever was to move has at least 15 s", () => {
  test("when the alarm comes late", async () => {
    const { room, seats } = await begin({ game: "tictactoe" });
    skip(75_000);
    await runDurableObjectAlarm(stubOf(room));
    expect(await seats[0].json(room)).toMatchObject({ status: "playing", deadline: Date.now() + 20_000 });
    skip(20_000);
    await runDurableObjectAlarm(stubOf(room));
    expect((await seats[0].json(room)).status).toBe("over");
  });

  test("when the server has started again just before the deadline", async () => {
    const { room, seats } = await begin({ game: "tictactoe" });
    skip(44_000);
    runtime.startedAt = undefined;
    onTestFinished(() => void Object.assign(runtime, { startedAt: 0 }));
    expect((await seats[0].json(room)).deadline).toBe(Date.now() + 20_000);
  });
});

test("the last game leads to the podium, and asking for another is no error in a browser", async () => {
  const { room, seats, path } = await finished({});
  const page = await seats[0].html(room);
  expect([textOf(page, "to-tournament"), page.includes('id="ready"')]).toEqual(["To the podium", false]);
  expect((await seats[0].send(`${path}/ready`, {})).status).toBe(303);
  expect((await seats[0].json(`${path}/ready`, {})).refusal).toBe("409 tournament_over");
});

test("Next game is not lost when it arrives before the result does", async () => {
  const hall = await begin({});
  for (const player of hall.seats) await player.json(`${hall.path}/ready`, { after: hall.game.room });
  await throwBoth(hall, ["paper", "rock"], 2);
  await vi.waitUntil(async () => (await hall.host.json(hall.path)).games.length === 2);
});

test("nobody has a rank before their first result", async () => {
  const { room, seats, path } = await begin({});
  expect(textOf(await seats[0].html(room), "heading")).toMatch(/^Good luck, \w+!$/);
  expect(await seats[0].html(path)).not.toContain('id="rank"');
});

test("a drawn knockout game is shown before its tie-break, and the finished bracket stays", async () => {
  const hall = await begin({ game: "tictactoe", mode: "knockout" });
  const { seats, room, host, path } = hall;
  for (const [ply, cell] of "00 11 22 01 21 20 02 12 10".split(" ").entries()) await seats[ply % 2].play(room, cell);
  expect((await seats[0].html(room)).match(/class="cell taken/g)).toHaveLength(9);
  await throwBoth(hall, ["rock", "paper"], 2);
  const podium = await host.html(path);
  expect(podium).toContain('id="bracket"');
  expect(podium).toContain("The first player won 0, the second won 0, and nobody won 1.");
  expect(podium).toContain("The favourite was a corner: 1 of 1.");
  expect(textOf(await seats[1].html(path), "path")).toMatch(/^Final through, past \w+$/);
});

test("the summary counts the class's openings, and what it did after a win and after a loss", async () => {
  const hall = await begin({ rounds: 20 });
  await hall.host.json(`${hall.path}/finish`, {});
  await throwBoth(hall, ["paper", "rock"], 10);
  for (let round = 0; round < 5; round++)
    for (const moves of [
      ["rock", "scissors"],
      ["paper", "rock"],
    ])
      await throwBoth(hall, moves, 1);
  const page = await hall.host.html(hall.path);
  expect(page).toContain("There was no single favourite.");
  expect(
    page.match(/You kept your throw 9 of 19 times and changed it 10. Chance keeps about 6. That could be luck./g),
  ).toHaveLength(2);
});

test("a long title is explained beside its field, and a knockout ignores its minutes", async () => {
  const host = new Visitor();
  expect(await host.html("/tournaments", { game: "rps", title: "x".repeat(41) })).toMatch(
    /class="faulty".*?name="title" value="x{41}".*?“title” can have up to 40/s,
  );
  expect((await host.json("/tournaments", { game: "rps", mode: "knockout", minutes: "soon" })).mode).toBe("knockout");
});

test("a name is kept for the next tournament", async () => {
  const [{ players }, { path }] = [await gather({}, ["Ada"]), await gather({}, [])];
  expect(await players[0].html(path)).toContain('name="name" value="Ada"');
});

test("a player who is elsewhere on the site is told of their game", async () => {
  const { host, path, players } = await gather({});
  expect(await players[0].html("/lab")).toContain('id="game-alert"');
  expect(await host.html("/lab")).not.toContain('id="game-alert"');
  const [{ room }] = (await host.json(`${path}/start`, {})).games;
  expect(await players[0].json(`${path}?alerts`)).toEqual({ game: `/rooms/${room}`, next: null, isActive: true });
  await players[0].json(`${path}/leave`, {});
  await reported(`/rooms/${room}`);
  expect(await players[0].html("/lab")).not.toContain('id="game-alert"');
});
