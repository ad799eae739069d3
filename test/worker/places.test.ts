import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { parse } from "csv-parse/browser/esm/sync";
import { describe, expect, test, vi } from "vitest";
import { spellMoves } from "../../src/engine/contest/replay";
import { fingerprint } from "../../src/engine/contest/work";
import { PROTOCOL } from "../../src/objects/call";
import { inStorage, skip, stubOf } from "./inside";
import { begin, gather, throwBoth } from "./tournament";
import { textOf, Visitor } from "./visitor";

const program = (mark) => `def choose(mine, theirs):\n    return "rock"  # ${mark}\n`;
const contest = (names) => gather({ mode: "programs", rounds: 10 }, names);
const workOn = async (player, path) =>
  JSON.parse(/data-player="(\{.*?\})"/.exec(await player.html(path))[1].replaceAll("&quot;", '"')).work;

async function goOn(host, path, fields = {}) {
  await host.json(`${path}/finish`, {});
  return `/tournaments/${(await host.json(`${path}/again`, fields)).code}`;
}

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
    await runInDurableObject(stub, (_, { storage }) => storage.kv.get("tournament").state.players[0].reseatUntil),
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
  await sockets[2].sees(/SECRETError on line 2/);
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
  test("is never overwritten unseen, and goes on to the class's next contest of that game", async () => {
    const { host, path, players } = await contest();
    const save = (source, base, more) => players[0].json(`${path}/work`, { source, base: fingerprint(base), ...more });
    await save("one", null, { stars: "cycle,made-up" });
    await save("two", "one");
    expect(await workOn(players[0], path)).toMatchObject({ draft: "two", earlierDraft: null });
    await save("from another tab", "one", { stars: "always-rock" });
    const work = { draft: "from another tab", earlierDraft: "two", stars: ["always-rock", "cycle"] };
    expect((await save("x".repeat(20_001), "two")).refusal).toBe("422 invalid_field");
    await players[0].json(`${path}/program`, { source: work.draft });

    const onBoard = await goOn(host, path, { game: "tictactoe" });
    expect(await workOn(players[0], onBoard)).toMatchObject({ draft: null, stars: [] });
    expect((await players[0].json(onBoard)).players[0].hasProgram).toBe(false);
    expect(await workOn(players[0], await goOn(host, onBoard, { game: "rps" }))).toMatchObject(work);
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
    await projector.sees(/1 star/);
    expect([(await rowsWritten()) - before, watcher.pushes.length]).toEqual([40, pushes]);

    skip(29 * 86_400_000);
    await players[0].json(`${path}/work`, { source: "at home" });
    skip(2 * 86_400_000);
    await runDurableObjectAlarm(stub);
    expect((await workOn(players[0], path)).draft).toBe("at home");
  });
});

test("a contest's CSV can be marked from, and a pupil can watch the opening of each match", async () => {
  const { host, path, players } = await contest(["Ada", "Bo", "Cy", "Di"]);
  for (const [index, source] of [program(""), program("").replace("rock", "paper"), "oops"].entries()) {
    await players[index].json(`${path}/work`, {
      source,
      stars: index === 1 ? "cycle" : "",
      test: index === 2 ? "NameError" : "ran",
      line: 1,
    });
    await players[index].json(`${path}/program`, { source });
  }
  expect(textOf(await players[2].html(path), "next")).toContain("stopped in its Test: NameError on line 1");
  await host.json(`${path}/start`, {});
  const played = [{ sides: ["1", "2"], wins: [0, 10], opening: spellMoves([0, 1]).repeat(10) }];
  await host.json(`${path}/results`, {
    results: JSON.stringify({ played, faults: { 3: { kind: "exited" } }, race: null }),
  });
  const rows = parse(await host.html(`${path}?format=csv`), { bom: true, columns: true });
  expect(
    rows.map(({ rank, name, mean, unchanged_starter, stars, reason }) => [
      rank,
      name,
      mean,
      unchanged_starter,
      stars,
      reason,
    ]),
  ).toEqual([
    ["1", "Bo", "100", "no", "1", ""],
    ["2", "Ada", "-100", "yes", "0", ""],
    ["", "Cy", "", "no", "0", "It exited before the match was over."],
    ["", "Di", "", "", "0", "No program was handed in."],
  ]);
  expect(Date.now() - Date.parse(rows[0].handed_in_at)).toBeLessThan(60_000);
  expect(await players[0].html(path)).toMatch(/id="watch-0".*opening/);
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

  test("thirty times, the first code leads to the newest, and the lobby lists the newest five", async () => {
    const { host, code, path, players } = await gather({});
    let newest = path;
    for (let count = 0; count < 30; count++) newest = await goOn(host, newest);
    expect((await new Visitor().send(`/t/${code}`)).headers.get("Location")).toBe(newest);
    const { tournaments } = await players[0].json("/lobby");
    expect([tournaments.length, `/tournaments/${tournaments[0].code}`]).toEqual([5, newest]);
  });
});

test("a champion who is removed leaves no podium, and is not wished good luck", async () => {
  const hall = await begin({ mode: "knockout" });
  await throwBoth(hall, ["paper", "rock"], 2);
  expect((await hall.host.json(`${hall.path}/remove`, { player: hall.game.players[0] })).champion).toBeNull();
  expect(await hall.host.html(hall.path)).toContain("The host removed the champion");
  expect(textOf(await hall.seats[0].html(hall.room), "heading")).toBe("The host removed you from this tournament.");
});
