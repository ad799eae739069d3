import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { ROOM_STORAGE } from "../../src/objects/formats/room";
import { inStorage, skip, stubOf } from "./inside";
import { friendRoom, soloRoom, Visitor } from "./visitor";

const DAY = 86_400_000;

const rowsWritten = (room) => inStorage(room, ({ sql }) => sql.exec("SELECT total_changes() AS rows").one().rows);
const contents = (room) =>
  inStorage(room, async (storage) => ({ keys: [...storage.kv.list()].length, alarm: await storage.getAlarm() }));

test.each([
  [{ game: "rps", opponent: "expert" }, "rock"],
  [{ game: "tictactoe", opponent: "expert" }, "11"],
])("a move in %j is one call and one row, and a look or a refusal writes none", async (fields, move) => {
  const { player, room } = await soloRoom(fields);
  const getByName = vi.fn((id) => env.ROOMS.getByName(id));
  player.bindings = { ROOMS: { getByName } };
  const before = await rowsWritten(room);
  await player.play(room, move);
  expect([getByName.mock.calls.length, (await rowsWritten(room)) - before]).toEqual([1, 1]);
  await player.html(room);
  await player.play(room, "banana");
  expect((await rowsWritten(room)) - before).toBe(1);
});

test("an unknown room gets no row and no alarm", async () => {
  const room = `/rooms/${"7".repeat(32)}`;
  const visitor = new Visitor();
  await visitor.json(room);
  for (const action of ["move", "join", "claim", "stop", "again"]) await visitor.json(`${room}/${action}`, {});
  await visitor.send("/preferences", { name: "Ana", back: room });
  expect(await contents(room)).toEqual({ keys: 0, alarm: null });
  expect(await rowsWritten(room)).toBe(0);
});

test("a room is kept until the 90th day after its last move", async () => {
  const { player, room } = await soloRoom({ game: "rps" });
  skip(89 * DAY);
  const playedAt = Date.now();
  await player.play(room, "rock");
  skip(2 * DAY);
  await runDurableObjectAlarm(stubOf(room));
  expect(await contents(room)).toEqual({ keys: 1, alarm: playedAt + 90 * DAY });
});

test("a room idle for 90 days is deleted, and its link says so", async () => {
  const { host, room } = await friendRoom({ game: "rps" });
  const listener = await host.listen(room);
  skip(90 * DAY);
  await runDurableObjectAlarm(stubOf(room));
  await vi.waitUntil(() => listener.closeCode === 4000);
  expect(await host.json(room)).toEqual({ refusal: "404 no_such_room", message: expect.stringContaining("90 days") });
  expect(await contents(room)).toEqual({ keys: 0, alarm: null });
});

test("a room in a newer format is refused, and neither overwritten nor expired", async () => {
  const [player, room] = [new Visitor(), `/rooms/${"f".repeat(32)}`];
  const future = { format: ROOM_STORAGE.format + 1, touchedAt: 0, shape: "unknown" };
  await inStorage(room, (storage) => {
    storage.kv.put("room", future);
    return storage.setAlarm(Date.now() + DAY);
  });
  for (const [path, fields] of [[""], ["/move", { move: "rock" }], ["/stop", {}]]) {
    expect(await player.json(room + path, fields)).toEqual({
      refusal: "503 unavailable",
      message: expect.stringContaining("newer version"),
    });
  }
  await runDurableObjectAlarm(stubOf(room));
  expect(await inStorage(room, ({ kv }) => kv.get("room"))).toEqual(future);
});

test("ids, tokens and salts come from the cryptographic generator", async () => {
  const spy = vi.spyOn(crypto, "getRandomValues").mockImplementation((words) => words.fill(0xabcd0000));
  // What was fetched earlier is used up first, and likewise afterwards.
  const useUp = () => Promise.all(Array.from({ length: 8 }, () => new Visitor().json("/lobby")));
  await useUp();
  const { player, room } = await soloRoom({ game: "rps" });
  const { id, token, last } = await player.play(room, "rock");
  spy.mockRestore();
  await useUp();
  expect([id, token, last.salt]).toEqual(Array(3).fill("abcd".repeat(8)));
});
