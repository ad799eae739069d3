import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, describe, expect, test, vi } from "vitest";
import { runMatch } from "../../src/engine/lab/match";
import { seededRandom } from "../../src/engine/random";
import { openBookedRoom, roomRules } from "../../src/engine/room/act";
import { defaultSettings } from "../../src/engine/room/settings";
import { PROTOCOL } from "../../src/objects/call";
import { ClassObject } from "../../src/objects/class";
import { LabObject } from "../../src/objects/lab";
import { RoomObject } from "../../src/objects/room";
import { TimeSlicer } from "../../src/objects/time-slicer";
import { inStorage, skip, stubOf } from "./inside";
import { begin, gather, reported, runOutTheClock } from "./tournament";
import { AS_JSON, friendRoom, ORIGIN, soloRoom, Visitor } from "./visitor";

afterEach(() => vi.restoreAllMocks());

const DAY = 86_400_000;
const alarmOf = (stub) => runInDurableObject(stub, (_, { storage }) => storage.getAlarm());
const muteLog = () => vi.spyOn(console, "error").mockImplementation(() => {});
const fail = () => Promise.reject(new Error("The neighbour is down."));

/** Holds the next call of a real object's method, before or after its work, until it is released. */
function hold(Class, method, when = "before") {
  const real = Class.prototype[method];
  const gate = { isHeld: false, isReleased: false, isDone: false };
  vi.spyOn(Class.prototype, method).mockImplementationOnce(async function (...inputs) {
    const early = when === "after" && (await real.apply(this, inputs));
    gate.isHeld = true;
    while (!gate.isReleased) await scheduler.wait(5);
    const answer = when === "after" ? early : await real.apply(this, inputs);
    gate.isDone = true;
    return answer;
  });
  gate.release = async () => {
    gate.isReleased = true;
    await vi.waitUntil(() => gate.isDone);
    await scheduler.wait(100);
  };
  return gate;
}

describe("a bad socket", () => {
  test("with a 17 KB header is refused, and the room and the tournament play on", async () => {
    const { seats, room, path } = await begin({});
    const headers = { ...AS_JSON, Upgrade: "websocket", Origin: ORIGIN, "X-Forwarded-Host": "a".repeat(17_000) };
    for (const address of [room, path]) expect((await seats[0].fetch(`${address}/live`, { headers })).status).toBe(431);
    expect((await seats[0].play(room, "rock")).thrown).toBe("rock");
    expect((await seats[0].json(`${path}/leave`, {})).status).toBe("playing");
  });

  test.each([
    ["from an earlier release", (attachment) => ({ ...attachment, protocol: PROTOCOL - 1 })],
    ["with no attachment", () => null],
  ])("%s is told to reload", async (_, change) => {
    const { host, guest, room } = await friendRoom({ game: "tictactoe" });
    const listener = await guest.listen(room);
    await runInDurableObject(stubOf(room), (_room, state) => {
      const [socket] = state.getWebSockets();
      socket.serializeAttachment(change(socket.deserializeAttachment()));
    });
    expect((await host.play(room, "11")).turn).toBe(1);
    await vi.waitUntil(() => listener.closeCode === 4000);
  });

  test("that cannot be sent to does not cost the others their push", async () => {
    muteLog();
    const { host, guest, room } = await friendRoom({ game: "tictactoe" });
    const [, second] = [await host.listen(room), await guest.listen(room)];
    await runInDurableObject(stubOf(room), (_room, state) => {
      const [socket] = state.getWebSockets(host.cookies.get("recess_visitor"));
      vi.spyOn(socket, "send").mockImplementation(() => {
        throw new Error("Broken pipe");
      });
    });
    await host.play(room, "11");
    expect(await second.sees(/played centre/)).toContain("Your turn");
  });

  test("whose push throws stops neither the move, nor the alarm, nor the outbox", async () => {
    const log = muteLog();
    for (const Class of [RoomObject, ClassObject])
      vi.spyOn(Class.prototype, "announce").mockImplementation(() => {
        throw new Error("No push");
      });
    const { seats, room, path, stub } = await begin({});
    expect(await alarmOf(stub)).toBeLessThan(Date.now() + DAY);
    expect((await seats[0].json(`${room}/stop`, {})).status).toBe("over");
    await reported(room);
    expect((await seats[0].json(path)).players).toMatchObject([{ wins: 1 }, { losses: 1 }]);
    expect(log).toHaveBeenCalled();
  });
});

describe("a slow room", () => {
  test("holds up no other game, and its own players have their whole clock", async () => {
    const { host, path, players } = await gather({}, ["Ada", "Bo", "Cy", "Di"]);
    const gate = hold(RoomObject, "book");
    expect((await host.json(`${path}/start`, {})).games).toHaveLength(1);
    const rooms = () => Promise.all(players.map(async (player) => (await player.json(path)).room));
    const before = await rooms();
    expect(before.filter(Boolean)).toHaveLength(2);
    skip(60_000);
    await gate.release();
    const late = (await rooms())[before.indexOf(null)];
    expect((await host.json(`/rooms/${late}`)).deadline).toBeGreaterThan(Date.now() + 44_000);
  });

  test("whose answer comes after its clock has run out is booked again, and nobody has lost", async () => {
    const { host, path, players, stub } = await gather({});
    const gate = hold(RoomObject, "book", "after");
    await host.json(`${path}/start`, {});
    const [{ to }] = await runInDurableObject(stub, (_, { storage }) => storage.kv.get("tournament").outbox);
    await runOutTheClock(`/rooms/${to}`);
    await gate.release();
    expect(await players[0].json(path)).toMatchObject({ room: null, players: [{ losses: 0 }, { losses: 0 }] });
    await runDurableObjectAlarm(stub);
    await vi.waitUntil(async () => (await players[0].json(path)).room === to);
    expect((await players[0].json(`/rooms/${to}`)).deadline).toBeGreaterThan(Date.now() + 44_000);
  });

  test("does not, by answering an old booking, delete a newer one", async () => {
    muteLog();
    const { host, path, players, stub } = await gather({});
    const gate = hold(RoomObject, "book", "after");
    await host.json(`${path}/start`, {});
    vi.mocked(RoomObject.prototype.book).mockImplementationOnce(fail);
    await players[0].json(`${path}/leave`, {});
    await gate.release();
    await runDurableObjectAlarm(stub);
    await vi.waitUntil(async () => (await host.json(path)).games[0]?.winner === 2);
  });
});

test("a room that fails is booked again by the alarm, and nobody is sent there until then", async () => {
  muteLog();
  const { host, path, players, stub } = await gather({});
  vi.spyOn(RoomObject.prototype, "book").mockImplementationOnce(fail);
  await host.json(`${path}/start`, {});
  expect(await players[0].json(path)).toMatchObject({ room: null, games: [] });
  expect(await alarmOf(stub)).toBeLessThanOrEqual(Date.now() + 5000);
  await runDurableObjectAlarm(stub);
  const room = await vi.waitUntil(async () => (await players[0].json(path)).room);
  expect((await players[0].json(`/rooms/${room}`)).status).toBe("playing");
});

test("the last move's answer does not wait for a slow tournament", async () => {
  const { seats, room, host, path } = await begin({});
  const gate = hold(ClassObject, "recordResult");
  expect((await seats[0].json(`${room}/stop`, {})).status).toBe("over");
  expect((await host.json(path)).games).toMatchObject([{ winner: null }]);
  await gate.release();
  expect((await host.json(path)).players).toMatchObject([{ wins: 1 }, { losses: 1 }]);
});

test.each(["is lost", "arrives, and its receipt is lost"])("a result counts once when it %s", async (how) => {
  muteLog();
  const { room, seats, host, path } = await begin({});
  const { recordResult } = ClassObject.prototype;
  const spy = vi.spyOn(ClassObject.prototype, "recordResult").mockImplementationOnce(async function (...inputs) {
    if (how !== "is lost") await recordResult.apply(this, inputs);
    return fail();
  });
  await seats[0].json(`${room}/stop`, {});
  await vi.waitUntil(() => spy.mock.settledResults[0]?.type === "rejected");
  expect(await alarmOf(stubOf(room))).toBeLessThanOrEqual(Date.now() + 5000);
  await runDurableObjectAlarm(stubOf(room));
  await reported(room);
  await runDurableObjectAlarm(stubOf(room));
  expect((await host.json(path)).players).toMatchObject([{ wins: 1 }, { losses: 1 }]);
  expect(await alarmOf(stubOf(room))).toBeGreaterThan(Date.now() + 29 * DAY);
});

test("a booking does not reopen a room that has expired", async () => {
  const { room, seats, host, path } = await begin({});
  await seats[0].json(`${room}/stop`, {});
  await reported(room);
  await runInDurableObject(stubOf(room), (instance) => instance.store.delete());
  await host.json(`${path}/remove`, { player: 1 });
  expect((await host.json(room)).refusal).toBe("404 no_such_room");
});

describe("the alarm", () => {
  test("is set again by the next request after it has been dropped", async () => {
    const { seats, room, path, stub } = await begin({});
    for (const [object, address, within] of [
      [stubOf(room), room, 45_000],
      [stub, path, 600_000],
    ]) {
      await runInDurableObject(object, (_, { storage }) => storage.deleteAlarm());
      await seats[0].json(address);
      expect(await alarmOf(object)).toSatisfy((time) => time > Date.now() && time <= Date.now() + within);
    }
  });

  test("does not fail a move when it cannot be set", async () => {
    muteLog();
    const { player, room } = await soloRoom({ game: "rps" });
    await inStorage(room, async (storage) => {
      await storage.deleteAlarm();
      vi.spyOn(storage, "setAlarm").mockImplementationOnce(fail);
    });
    expect((await player.play(room, "rock")).turn).toBe(1);
  });

  test("forfeits nobody before their time is up", async () => {
    const { seats, room } = await begin({});
    skip(44_000);
    await runDurableObjectAlarm(stubOf(room));
    expect((await seats[0].json(room)).status).toBe("playing");
  });
});

test("the lot falls to either seat", () => {
  const random = seededRandom(1);
  const seats = ["Ada", "Bo"].map((name) => ({ visitor: name, name, hasLeft: false }));
  const booking = { choice: defaultSettings("rps"), seats, terms: { code: "C", clockMs: 5000, needsWinner: true } };
  const { state } = openBookedRoom(booking, { now: 0, random });
  const lots = Array.from({ length: 200 }, () => roomRules.act(state, { type: "wake" }, { now: 20_000, random }));
  expect(lots.filter(({ state }) => state.result.outcome === 1).length).toSatisfy((count) => count > 70 && count < 130);
});

test.each([
  [1, 120],
  [1000, 5640],
])(
  "with the clock frozen, as in production, a step of %i ms plays %i rounds of the expert against itself",
  async (step, rounds) => {
    vi.spyOn(performance, "now").mockReturnValue(0);
    skip(0);
    const work = runMatch({ a: "expert", b: "expert", variant: "classic", rounds: 10_000, seed: 1 });
    const next = vi.spyOn(work, "next");
    await new TimeSlicer().advance(work, step);
    expect(20 * next.mock.calls.length).toBe(rounds);
  },
);

test("the cube's coach counts against the lab's limit, once for stepping through a game", async () => {
  const secondsLeft = 60 - new Date().getSeconds();
  if (secondsLeft < 10) await scheduler.wait(secondsLeft * 1000);
  const pupil = new Visitor();
  for (let used = 1; used < 600; used++) await env.LAB_LIMIT.limit({ key: pupil.headers["CF-Connecting-IP"] });
  const step = async (at) => (await pupil.json(`/analysis?variant=cube&moves=000,111,222&at=${at}`)).refusal;
  for (const at of [3, 2, 1, 0]) expect(await step(at)).toBeUndefined();
  expect(await step(0)).toBe("429 too_fast");
});

test("a round robin that is abandoned stops at the end of its step", async () => {
  const gate = hold(LabObject, "advance", "after");
  const hangUp = new AbortController();
  const run = new Visitor({ bindings: {} }).fetch("/lab?rounds=10000&seed=4", {
    headers: AS_JSON,
    signal: hangUp.signal,
  });
  await vi.waitUntil(() => gate.isHeld, { timeout: 30_000 });
  hangUp.abort();
  await gate.release();
  expect((await run).status).toBe(503);
  expect(LabObject.prototype.advance).toHaveBeenCalledTimes(1);
});

describe("the outbox", () => {
  const outboxOf = (stub) => runInDurableObject(stub, (_, { storage }) => storage.kv.get("tournament").outbox);

  test("keeps only the newest message to each address", async () => {
    muteLog();
    const { host, path, players, stub } = await gather({});
    vi.spyOn(RoomObject.prototype, "book").mockImplementation(fail);
    await host.json(`${path}/start`, {});
    await players[0].json(`${path}/leave`, {});
    expect(await outboxOf(stub)).toMatchObject([
      { body: { seats: expect.arrayContaining([expect.objectContaining({ hasLeft: true })]) } },
    ]);
  });

  test("ignores the acknowledgement of a message that it has replaced", async () => {
    muteLog();
    const { host, path, players } = await gather({});
    const gate = hold(RoomObject, "book", "after");
    await host.json(`${path}/start`, {});
    vi.mocked(RoomObject.prototype.book).mockImplementation(fail);
    await host.json(`${path}/reseat`, { player: 1 });
    const laptop = new Visitor();
    await laptop.json(`${path}/join`, { name: "Ada" });
    await gate.release();
    // The room still has the old browser in that seat, so nobody may be sent there yet.
    expect([(await laptop.json(path)).room, (await players[1].json(path)).room]).toEqual([null, null]);
  });
});
