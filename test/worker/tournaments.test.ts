import { runDurableObjectAlarm } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { PROTOCOL } from "../../src/objects/call";
import { inStorage, skip, stubOf } from "./inside";
import { begin, gather, reported, runOutTheClock, throwBoth } from "./tournament";
import { statusOf, Visitor } from "./visitor";

test("a tournament runs from a code to its results", async () => {
  const hall = await begin({ title: "Year 9" });
  const { host, code, path, game, room, seats } = hall;
  expect(await seats[0].json(path)).toMatchObject({
    code,
    title: "Year 9",
    mode: "arena",
    status: "playing",
    isHost: false,
    room: game.room,
  });
  expect(await seats[0].json(room)).toMatchObject({ tournament: code, you: 0, token: null, match: { bestOf: 3 } });
  await throwBoth(hall, ["paper", "rock"], 2);
  expect(await host.json(`${path}/finish`, {})).toMatchObject({
    status: "over",
    champion: game.players[0],
    games: [{ room: game.room, winner: game.players[0] }],
    players: [
      { rank: 1, points: 2, wins: 1 },
      { rank: 2, points: 0, losses: 1 },
    ],
  });
  const typed = `${code.slice(0, 3)}- ${code.slice(3)}`.toLowerCase();
  for (const short of [`/t/${typed}`, `/join?code=${typed}`])
    expect((await new Visitor().send(encodeURI(short))).headers.get("Location")).toBe(path);
});

test("each refusal has its code", async () => {
  const { host, path, players } = await gather({ mode: "knockout" }, ["Ada"]);
  const stranger = new Visitor();
  const refusal = async (visitor, action, fields = {}) => (await visitor.json(`${path}/${action}`, fields)).refusal;
  expect((await stranger.json("/tournaments/CCCCCC")).refusal).toBe("404 no_such_tournament");
  for (const action of ["start", "finish", "remove", "reseat", "lock", "unlock", "pause", "resume", "again"])
    expect(await refusal(players[0], action)).toBe("403 not_the_host");
  for (const action of ["ready", "leave"]) expect(await refusal(host, action)).toBe("403 not_a_player");
  expect(await refusal(host, "start")).toBe("409 too_few_players");
  expect(await refusal(stranger, "join", { name: " ada" })).toBe("409 name_taken");
  expect(await refusal(stranger, "join")).toBe("422 invalid_field");
  await host.json(`${path}/join`, { name: "Teacher" });
  await host.json(`${path}/start`, {});
  expect(await refusal(stranger, "join", { name: "Late" })).toBe("409 already_started");
  await host.json(`${path}/leave`, {});
  await expect.poll(() => refusal(stranger, "join", { name: "Late" })).toBe("409 tournament_over");
  expect((await host.json("/tournaments", { game: "rps", clock: 4 })).refusal).toBe("422 invalid_field");
});

test("a player who opens the code again is the same player, in the same game", async () => {
  const { path, seats, game } = await begin({});
  for (const action of ["join", "ready"])
    expect(await seats[1].json(`${path}/${action}`, { name: "Other" })).toMatchObject({
      you: game.players[1],
      room: game.room,
      players: { length: 2 },
    });
  expect(await seats[1].html(path)).toContain(`href="/rooms/${game.room}" data-follow`);
});

describe("a tournament's room", () => {
  test("has no hints, undo, rematch or change of name, and to stop is to lose", async () => {
    const { room, seats } = await begin({ game: "tictactoe" });
    expect(await seats[0].json(`${room}?hint`)).not.toHaveProperty("hint");
    await seats[0].play(room, "11");
    await seats[0].send("/preferences", { name: "Rude", back: room });
    expect((await seats[0].json(`${room}/undo`, {})).refusal).toBe("409 nothing_to_undo");
    expect(await seats[0].json(`${room}/stop`, {})).toMatchObject({ status: "over", winner: "O", deadline: null });
    for (const action of ["again", "free-seat"])
      expect((await seats[0].json(`${room}/${action}`, {})).refusal).toBe("409 not_playing");
    expect(await seats[1].html(room)).not.toContain("Rude");
  });

  test("gives each move its time, longer for the first, without moving its alarm", async () => {
    skip(0);
    const { room, seats, path, game } = await begin({ game: "tictactoe" });
    expect((await seats[0].json(room)).deadline).toBe(Date.now() + 45_000);
    const alarm = await inStorage(room, (storage) => storage.getAlarm());
    skip(1000);
    expect((await seats[0].play(room, "11")).deadline).toBe(Date.now() + 30_000);
    expect(await inStorage(room, (storage) => storage.getAlarm())).toBe(alarm);
    await runOutTheClock(room);
    expect(statusOf(await seats[1].html(room))).toContain("You ran out of time.");
    expect((await seats[0].json(path)).games).toMatchObject([{ winner: game.players[0] }]);
  });

  test("gives no more time to whoever throws second", async () => {
    skip(0);
    const { room, seats } = await begin({});
    const deadline = Date.now() + 45_000;
    skip(5000);
    expect((await seats[0].play(room, "rock")).deadline).toBe(deadline);
  });

  test("where nobody moves, both lose in an arena, and neither is paired until they ask", async () => {
    const { room, path, host } = await begin({});
    await runOutTheClock(room);
    expect(await host.json(path)).toMatchObject({
      games: [{ winner: "none" }],
      players: [{ losses: 1 }, { losses: 1 }],
    });
  });

  test("where nobody moves, a knockout goes on", async () => {
    const { room, path, host } = await begin({ mode: "knockout" }, ["Ada", "Bo", "Cy"]);
    await runOutTheClock(room);
    await expect
      .poll(async () => (await host.json(path)).games)
      .toMatchObject([{ winner: expect.any(Number) }, { winner: null }]);
    expect(statusOf(await host.html(room))).toContain("lots were drawn");
  });

  test("ends a match that only ties after the rounds that it states", async () => {
    const hall = await begin({});
    expect(await hall.seats[0].html(hall.room)).toContain("in 9 rounds at most");
    await throwBoth(hall, ["rock", "rock"], 9);
    expect(await hall.host.json(hall.path)).toMatchObject({
      games: [{ winner: "draw" }],
      players: [{ points: 1 }, { points: 1 }],
    });
  });

  test("settles a drawn knockout game by a best of three, in the same room", async () => {
    const hall = await begin({ game: "tictactoe", mode: "knockout" });
    const { seats, room, host, path, game } = hall;
    for (const [ply, cell] of "00 11 22 01 21 20 02 12 10".split(" ").entries()) await seats[ply % 2].play(room, cell);
    expect(await seats[0].json(room)).toMatchObject({ game: "rps", status: "playing", match: { bestOf: 3 } });
    expect(statusOf(await seats[0].html(room))).toContain("a best of three settles it");
    await throwBoth(hall, ["rock", "paper"], 2);
    expect(await host.json(path)).toMatchObject({ status: "over", champion: game.players[1] });
  });
});

test("it ends on time without its host, its rooms go after 30 idle days, and it after half a year", async () => {
  const { room, seats, path, stub } = await begin({ minutes: 1 });
  await seats[0].json(`${room}/stop`, {});
  await reported(room);
  skip(61_000);
  await runDurableObjectAlarm(stub);
  expect((await seats[0].json(path)).status).toBe("over");
  for (const [days, found] of [
    [29, [undefined, undefined]],
    [1, [undefined, "404 no_such_room"]],
    [155, ["404 no_such_tournament", "404 no_such_room"]],
  ]) {
    skip(days * 86_400_000);
    for (const object of [stub, stubOf(room)]) await runDurableObjectAlarm(object);
    expect([(await seats[0].json(path)).refusal, (await seats[0].json(room)).refusal]).toEqual(found);
  }
});

test("a removed name leaves every screen, and cannot come back", async () => {
  const { host, path, players, room } = await begin({}, ["Rude", "Bo"]);
  const [projector, socket] = [await host.listen(path), await players[1].listen(room)];
  await host.json(`${path}/remove`, { player: 1 });
  await projector.sees(/^(?!.*Rude)/s);
  expect(await socket.sees(/You win/)).not.toContain("Rude");
  expect((await new Visitor().json(`${path}/join`, { name: "rude" })).refusal).toBe("409 name_taken");
  expect((await players[0].json(`${path}/join`, { name: "Sorry" })).you).toBe(3);
});

test("the standings are gathered for those who look at them, and a player is sent only their own card", async () => {
  const { host, path, players } = await gather({}, ["Ada"]);
  const [projector, phone] = [await host.listen(path), await players[0].listen(path)];
  await Promise.all(["B1", "B2", "B3", "B4", "B5"].map((name) => new Visitor().json(`${path}/join`, { name })));
  await projector.sees(/6 joined/);
  expect(projector.pushes.length).toBeLessThan(5);
  await host.json(`${path}/start`, {});
  await phone.sees(/data-follow/);
  expect(phone.pushes.join()).not.toMatch(/B\d</);
  expect(await new Visitor().html(path)).not.toMatch(/id="(finish|remove)"/);
});

test("names stay text in the CSV", async () => {
  const { host, path } = await gather({}, ["=1+1", "@x", 'O"Brien, Jo', "李明"]);
  const bytes = await (await host.fetch(`${path}?format=csv`)).arrayBuffer();
  expect(new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes)).toBe(
    `\ufeffrank,name,points,wins,draws,losses\n1,'=1+1,0,0,0,0\n2,'@x,0,0,0,0\n3,"O""Brien, Jo",0,0,0,0\n4,李明,0,0,0,0\n`,
  );
});

test("guessing is limited, without locking out the right code, and a tournament's rooms are not counted", async () => {
  const { path } = await gather({});
  const refusing = { limit: async () => ({ success: false }) };
  const pupil = new Visitor({ bindings: { GUESS_LIMIT: refusing, NEW_ROOM_LIMIT: refusing } });
  expect((await pupil.json("/t/CCCCCC")).refusal).toBe("429 too_fast");
  expect((await pupil.json(`${path}/join`, { name: "Cy" })).you).toBe(3);
});

test("a code in use is not given out again", async () => {
  const { stub, code, host, path } = await gather({ title: "First" });
  expect(await stub.create({ protocol: PROTOCOL, visitor: { id: "other" } }, code, {})).toBeNull();
  expect(await host.json(path)).toMatchObject({ title: "First", isHost: true });
});

test("a player who is waiting is told when another game changes their rank", async () => {
  const { path, players, room } = await begin({}, ["Ada", "Bo", "Cy", "Di"]);
  await players[1].play(room, "rock");
  await players[1].json(`${room}/stop`, {});
  await reported(room);
  const phone = await players[1].listen(path);
  await phone.sees(/Rank 2/);
  await players[3].json(`${path}/leave`, {});
  expect(await phone.sees(/Rank 3/)).not.toContain("Cy");
});
