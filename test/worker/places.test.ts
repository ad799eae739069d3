import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import { PROTOCOL } from "../../src/objects/call";
import { inStorage, skip, stubOf } from "./inside";
import { begin, gather, goOn, throwBoth } from "./tournament";
import { textOf, Visitor } from "./visitor";

const program = (mark) => `def choose(mine, theirs):\n    return "rock"  # ${mark}\n`;
const contest = (names) => gather({ mode: "programs", rounds: 10 }, names);
const workOn = async (player, path) =>
  JSON.parse(/data-player="(\{.*?\})"/.exec(await player.html(path))[1].replaceAll("&quot;", '"')).work;

describe("a token", () => {
  test("takes its place to another browser, however it is typed, in each of the class's tournaments", async () => {
    const { host, path, players } = await gather({});
    const [{ token }, { token: hostToken }] = [await players[0].json(path), await host.json(path)];
    await host.json(`${path}/lock`, {});
    const next = await goOn(host, path);
    const [laptop, desktop, phone] = [new Visitor(), new Visitor(), await players[0].listen(next)];
    expect((await laptop.json(`${next}/claim`, { token: "CCC-CCC-CCC" })).refusal).toBe("403 not_your_seat");
    expect((await laptop.json(`${next}/claim`, {})).refusal).toBe("403 not_your_seat");
    const typed = ` ${token.toLowerCase().replaceAll("-", " ")}`;
    expect(await laptop.json(`${next}/claim`, { token: typed })).toMatchObject({ you: 1, token, isLocked: true });
    expect(await phone.sees(/has moved to another browser/)).not.toContain(token);
    expect(await desktop.json(`${path}/claim`, { token: hostToken })).toMatchObject({ isHost: true, token: hostToken });
    for (const each of [path, next]) {
      expect([(await laptop.json(each)).you, (await desktop.json(each)).isHost]).toEqual([1, true]);
      for (const old of [players[0], host])
        expect(await old.json(each)).toMatchObject({ you: null, isHost: false, token: null });
    }
  });

  test("cannot be guessed faster than the limit, and a right guess then tells nothing", async () => {
    const { path, players } = await gather({});
    const guesser = new Visitor({ bindings: { GUESS_LIMIT: { limit: async () => ({ success: false }) } } });
    await new Visitor({ bindings: {} }).json(path);
    expect((await guesser.json(path)).code).toBeDefined();
    const { token } = await players[0].json(path);
    expect((await guesser.json(`${path}/claim`, { token })).refusal).toBe("429 too_fast");
  });

  test("carries on a game, also for someone who had joined again under another name", async () => {
    const { path, room, seats } = await begin({});
    const phone = new Visitor();
    await phone.json(`${path}/join`, { name: "Ada2" });
    const { token, you } = await seats[0].json(path);
    expect(await phone.json(`${path}/claim`, { token })).toMatchObject({ you, room: room.split("/")[2] });
    expect([(await phone.play(room, "rock")).thrown, (await seats[0].json(room)).you]).toEqual(["rock", null]);
  });
});

test("signing out keeps the name and the program, leaves nothing to the next pupil, and begins no game", async () => {
  const { host, path, players } = await contest(["Amy", "Cal"]);
  const [laptop, { token }] = [players[0], await players[0].json(path)];
  await laptop.json(`${path}/program`, { source: program("amy") });
  const next = await goOn(host, path, { mode: "arena" });
  expect(await laptop.json(`${next}/sign-out`, {})).toMatchObject({ you: null, token: null, players: { length: 2 } });
  expect((await laptop.json(`${path}/program`)).refusal).toBe("403 not_a_player");
  expect(await laptop.html("/lobby")).not.toContain("Amy");
  expect((await laptop.json(`${next}/join`, { name: "amy" })).message).toContain("use your token");
  expect((await host.json(`${next}/start`, {})).games).toEqual([]);
  expect((await laptop.json(`${next}/claim`, { token })).games).toHaveLength(1);
  expect(await laptop.json(`${path}/program`)).toEqual({ source: program("amy") });
});

test("a place that the host opens is shown to the host, and closes at a press or by itself", async () => {
  const { host, path, stub } = await gather({});
  const takeOver = async () => (await new Visitor().json(`${path}/join`, { name: "Ada" })).refusal;
  await host.json(`${path}/reseat`, { player: 1 });
  expect(await host.html(path)).toContain("Open for Ada: close now");
  await host.json(`${path}/close-seats`, {});
  expect(await takeOver()).toBe("409 name_taken");
  await host.json(`${path}/reseat`, { player: 1 });
  skip(5 * 60_000);
  expect(await takeOver()).toBe("409 name_taken");
  await runDurableObjectAlarm(stub);
  expect(
    await runInDurableObject(stub, (_, { storage }) => storage.kv.get("tournament").state.members[0].reseatUntil),
  ).toBeNull();
});

test("no token, draft or program reaches anyone but its owner and the host", async () => {
  const log = vi.spyOn(console, "error");
  const { host, path, players } = await contest(["Amy", "Ben"]);
  const [amy, ben, stranger] = [...players, new Visitor()];
  const sockets = [await ben.listen(path), await stranger.listen(path), await host.listen(path)];
  await amy.json(`${path}/program`, { source: program("SECRET") });
  await amy.json(`${path}/work`, { source: program("SECRET draft"), test: "SECRETError", line: 2 });
  await ben.json(`${path}/program`, { source: program("ben") });
  await sockets[2].sees(/An error on line 2/);
  expect(sockets[2].pushes.join()).not.toContain("SECRET");
  const addresses = [
    "",
    "?standings",
    "?format=csv",
    "?format=zip",
    "/program",
    "/program?player=1",
    "/programs",
    "/players/1",
    "/claim",
    "/versions",
    "/versions?player=1",
    "/stars",
    "/class",
    "/class?format=csv",
    "?results",
    "?workshop",
  ];
  const seenBy = (visitor) =>
    Promise.all(
      addresses.flatMap((to) => [
        visitor.html(path + to),
        visitor.send(path + to, undefined, { Accept: "application/json" }).then(({ text }) => text),
      ]),
    );
  const seen = [await seenBy(ben), await seenBy(stranger)];
  await host.json(`${path}/start`, {});
  const faults = { 1: { kind: "error", detail: "SECRET", printed: "SECRET" } };
  await host.json(`${path}/results`, {
    results: JSON.stringify({ played: [{ sides: ["expert", "2"], wins: [1, 0] }], faults, race: null }),
  });
  await sockets[1].sees(/podium/);
  seen.push(await seenBy(ben), await seenBy(stranger), sockets[0].pushes, sockets[1].pushes, log.mock.calls);

  const [{ token }, { token: hostToken }] = [await amy.json(path), await host.json(path)];
  for (const secret of ["SECRET", token, hostToken])
    expect(seen.flat().filter((text) => String(text).includes(secret))).toEqual([]);
  expect([await host.html(path), sockets[2].pushes].join()).not.toMatch(new RegExp(`${hostToken}|${token}`));
  expect(await host.html(`${path}/claim`)).toContain(`/claim?token=${hostToken}`);
  expect(await host.json(`${path}/program?player=1`)).toEqual({ source: program("SECRET") });
  expect(await host.html(`${path}/players/1`)).toContain("SECRET draft");
});

describe("a pupil's work", () => {
  test("goes on to the class's next contest of that game", async () => {
    const { host, path, players } = await contest();
    await players[0].json(`${path}/work`, { source: "one", stars: "cycle,made-up" });
    expect((await players[0].json(`${path}/work`, { source: "x".repeat(20_001) })).refusal).toBe("422 invalid_field");
    await players[0].json(`${path}/program`, { source: "two" });

    const onBoard = await goOn(host, path, { game: "tictactoe" });
    expect(await workOn(players[0], onBoard)).toEqual({ versions: [], stars: [], handIns: [] });
    expect((await players[0].json(onBoard)).players[0].hasProgram).toBe(false);
    const third = await goOn(host, onBoard, { game: "rps" });
    expect(await workOn(players[0], third)).toMatchObject({
      versions: [{ source: "two" }, { source: "one" }],
      stars: [{ rung: "cycle" }],
    });
    expect((await players[0].json(third)).players[0]).toMatchObject({ hasProgram: true, isCarried: true });
  });

  test("costs one row a Test, is pushed to the host alone, and keeps homework from expiring", async () => {
    const { host, path, players, stub } = await contest();
    const [projector, watcher] = [await host.listen(path), await new Visitor().listen(path)];
    await players[0].json(`${path}/work`, { source: "first", test: "NameError", line: 3 });
    await projector.sees(/NameError on line 3/);
    const rowsWritten = () =>
      runInDurableObject(stub, (_, { storage }) => storage.sql.exec("SELECT total_changes() AS rows").one().rows);
    const [before, pushes] = [await rowsWritten(), watcher.pushes.length];
    for (let count = 0; count < 40; count++)
      await players[0].json(`${path}/work`, { source: `try ${count}`, test: "ran", stars: "cycle" });
    await projector.sees(/★1/);
    expect([(await rowsWritten()) - before, watcher.pushes.length]).toEqual([40, pushes]);

    skip(180 * 86_400_000);
    await players[0].json(`${path}/work`, { source: "at home" });
    skip(180 * 86_400_000);
    await runDurableObjectAlarm(stub);
    expect((await workOn(players[0], path)).versions[0].source).toBe("at home");
  });
});

describe("a pause", () => {
  test("stops the clock of a game under way, says so, and still takes moves", async () => {
    const { host, path, room, seats } = await begin({ game: "tictactoe" });
    skip(0);
    await seats[0].play(room, "11");
    skip(10_000);
    await host.json(`${path}/pause`, {});
    skip(600_000);
    await runDurableObjectAlarm(stubOf(room));
    expect(await seats[1].json(room)).toMatchObject({ status: "playing", deadline: null });
    expect(textOf(await seats[1].html(room), "heading")).toBe("Paused: every clock has stopped.");
    await host.json(`${path}/resume`, {});
    expect((await seats[1].json(room)).deadline).toBe(Date.now() + 20_000);

    await host.json(`${path}/pause`, {});
    skip(100_000);
    expect((await seats[1].play(room, "00")).moves).toHaveLength(2);
    skip(100_000);
    await host.json(`${path}/resume`, {});
    expect((await seats[0].json(room)).deadline).toBe(Date.now() + 30_000);
  });

  test("that arrives after its resume stops nothing, and gives no seat back to an earlier browser", async () => {
    const { host, path, room, seats } = await begin({});
    await host.json(`${path}/pause`, {});
    await host.json(`${path}/resume`, {});
    const { tournament } = await inStorage(room, ({ kv }) => kv.get("room").state);
    const booking = {
      seats: [0, 1].map((seat) => ({ visitor: `earlier ${seat}`, hasLeft: false })),
      isAnnounced: true,
    };
    await stubOf(room).book(PROTOCOL, room.split("/")[2], {
      ...booking,
      pause: { isPaused: true, revision: tournament.bookedRevision - 1 },
    });
    const { you, deadline } = await seats[0].json(room);
    expect([you, deadline > Date.now()]).toEqual([0, true]);
  });
});

describe("going on", () => {
  test("keeps the lock, gives names if asked, and answers two at once alike", async () => {
    const { host, path } = await gather({});
    await host.json(`${path}/lock`, {});
    await host.json(`${path}/finish`, {});
    const [first, second] = await Promise.all([1, 2].map(() => host.json(`${path}/again`, { names: "given" })));
    expect(second).toEqual(first);
    expect(first).toMatchObject({ isLocked: true, players: [{ name: expect.stringMatching(/^\w+ \w+$/) }, {}] });
  });

  test("thirty times, the first code leads to the newest, and the lobby lists the class once", async () => {
    const { host, code, path, players } = await gather({});
    let newest = path;
    for (let count = 0; count < 30; count++) newest = await goOn(host, newest);
    expect((await new Visitor().send(`/t/${code}`)).headers.get("Location")).toBe(newest);
    const { tournaments } = await players[0].json("/lobby");
    expect([tournaments.length, `/tournaments/${tournaments[0].code}`]).toEqual([1, newest]);
  });
});

test("a champion who is removed leaves no podium, and is not wished good luck", async () => {
  const hall = await begin({ mode: "knockout" });
  await throwBoth(hall, ["paper", "rock"], 2);
  expect((await hall.host.json(`${hall.path}/remove`, { player: hall.game.players[0] })).champion).toBeNull();
  expect(await hall.host.html(hall.path)).toContain("The host removed the champion");
  expect(textOf(await hall.seats[0].html(hall.room), "heading")).toBe("The host removed you from this class.");
});
