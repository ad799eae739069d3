import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { FORMAT } from "../../src/room/store";
import { inStorage, stubOf } from "./inside";
import { friendRoom, soloRoom, Visitor } from "./visitor";

const DAY = 86_400_000;

const rewrite = (room, changes) => inStorage(room, ({ kv }) => kv.put("room", { ...kv.get("room"), ...changes }));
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

test("a room played 89 days ago is kept until its 90th idle day", async () => {
  const { room } = await soloRoom({ game: "rps" });
  const touchedAt = Date.now() - 89 * DAY;
  await rewrite(room, { touchedAt });
  await runDurableObjectAlarm(stubOf(room));
  expect(await contents(room)).toEqual({ keys: 1, alarm: touchedAt + 90 * DAY });
});

test("a room idle for 90 days is deleted, and its link says so", async () => {
  const { host, room } = await friendRoom({ game: "rps" });
  const listener = await host.listen(room);
  await rewrite(room, { touchedAt: Date.now() - 90 * DAY });
  await runDurableObjectAlarm(stubOf(room));
  await vi.waitUntil(() => listener.closeCode === 4000);
  expect(await host.json(room)).toEqual({ refusal: "404 no_such_room", message: expect.stringContaining("90 days") });
  expect(await contents(room)).toEqual({ keys: 0, alarm: null });
});

test("a room in a newer format is refused, and neither overwritten nor expired", async () => {
  const [player, room] = [new Visitor(), `/rooms/${"f".repeat(32)}`];
  const future = { format: FORMAT + 1, touchedAt: 0, shape: "unknown" };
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
