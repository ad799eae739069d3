import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { inStorage, stubOf } from "./inside";
import { AS_HTMX, AS_JSON, friendRoom, soloRoom, Visitor } from "./visitor";

const ROOM = `/rooms/${"5".repeat(32)}`;

afterEach(() => vi.restoreAllMocks());

/** A namespace whose stubs throw, as Cloudflare's do. */
function failing(flags) {
  const fail = () => Promise.reject(Object.assign(new Error("disk on fire"), flags));
  return { getByName: vi.fn(() => ({ read: fail, match: fail })) };
}

test.each([AS_JSON, AS_HTMX, {}])(
  "an overloaded room gives %j a friendly 503 and one log line, with no retry",
  async (headers) => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const ROOMS = failing({ retryable: true, overloaded: true });
    const { status, text } = await new Visitor({ bindings: { ROOMS } }).send(ROOM, null, headers);
    expect([status, text]).toEqual([503, expect.stringContaining("try again in a moment")]);
    expect(text).not.toContain("disk on fire");
    expect(ROOMS.getByName).toHaveBeenCalledTimes(1);
    expect(log.mock.calls.map(([line]) => JSON.parse(line))).toEqual([
      {
        event: "unavailable",
        method: "GET",
        route: "/rooms/:id",
        message: "disk on fire",
        retryable: true,
        overloaded: true,
      },
    ]);
  },
);

test("a bug gives the same 503, and is logged as a bug with its stack", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  expect((await new Visitor({ bindings: { ROOMS: null } }).json(ROOM)).refusal).toBe("503 unavailable");
  expect(JSON.parse(log.mock.calls[0][0])).toMatchObject({ event: "bug", stack: expect.stringContaining("rooms.ts") });
});

test("a write that fails gives a 503, and the move can be made again", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { player, room } = await soloRoom({ game: "rps", opponent: "expert" });
  const before = await player.json(room);
  await runInDurableObject(stubOf(room), (_room, { storage }) => {
    vi.spyOn(storage.kv, "put").mockImplementationOnce(() => {
      throw new Error("SQLITE_FULL");
    });
  });
  expect((await player.play(room, "rock")).refusal).toBe("503 unavailable");
  expect(await player.json(room)).toEqual(before);
  expect((await player.play(room, "paper")).turn).toBe(1);
  const { counts } = await inStorage(room, ({ kv }) => kv.get("room").state.seats[1].memory);
  expect([...counts.slice(0, 3)]).toEqual([0, 1, 0]);
});

test("a lab run that is cut off says so", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const visitor = new Visitor({ bindings: { LABS: failing({}) } });
  expect(await visitor.json("/lab/match")).toEqual({
    refusal: "503 unavailable",
    message: expect.stringContaining("fewer rounds"),
  });
});

test.each([
  ["NEW_ROOM_LIMIT", 300, "/rooms", { game: "rps" }],
  ["LAB_LIMIT", 600, "/lab/match", null],
])("%s lets one address make %i requests a minute", async (binding, limit, path, fields) => {
  // The local limiter's windows are minutes of the clock, so the count must not straddle two.
  const secondsLeft = 60 - new Date().getSeconds();
  if (secondsLeft < 8) await scheduler.wait(secondsLeft * 1000);
  const visitor = new Visitor();
  for (let used = 1; used < limit; used++) await env[binding].limit({ key: visitor.headers["CF-Connecting-IP"] });
  expect(await visitor.json(path, fields)).not.toHaveProperty("refusal");
  const { status, headers, text } = await visitor.send(path, fields, AS_JSON);
  expect([status, headers.get("Retry-After"), JSON.parse(text).error.code]).toEqual([429, "60", "too_fast"]);
  expect(await new Visitor().json(path, fields)).not.toHaveProperty("refusal");
});

test.each(["nope", "g".repeat(32), "a".repeat(31), "a".repeat(33), "%00"])(
  "the malformed room id %s never reaches a room",
  async (id) => {
    const visitor = new Visitor({ bindings: { ROOMS: null } });
    for (const [path, fields] of [[""], ["/live"], ["/claim"], ["/move", {}], ["/join", {}]]) {
      expect((await visitor.json(`/rooms/${id}${path}`, fields)).refusal).toBe("404 no_such_room");
    }
  },
);

test("no fields, cookies or paths get a 5xx", async () => {
  const { host, room: friendly } = await friendRoom({ game: "tictactoe", variant: "cube" });
  const rooms = [
    friendly,
    await host.open({ game: "rps", opponent: "expert" }),
    await host.open({ game: "tictactoe" }),
  ];
  const tournament = `/tournaments/${(await host.json("/tournaments", { game: "rps" })).code}`;
  const words = [
    "rps",
    "tictactoe",
    "cube",
    "well",
    "expert",
    "friend",
    "fr",
    "rock",
    "11",
    "000,111",
    "3",
    "-1",
    "csv",
    "/lab",
    "__proto__",
    "%",
    "%ff",
  ];
  const text = fc.oneof(
    fc.constantFrom(...words),
    fc.string({ unit: "binary" }),
    fc.string({ unit: fc.constantFrom("\ud800", "\n", "\0", "<", ".") }),
  );
  const names =
    "game variant opponent first best_of move turn name lang back token moves at a b rounds seed format done hint code player mode clock title choice mine".split(
      " ",
    );
  const action = fc.constantFrom(..."move again stop resign undo join claim live free-seat".split(" "));
  const escaped = text.map((value) => encodeURIComponent(value.toWellFormed()));
  const request = fc.record({
    path: fc.oneof(
      fc.constantFrom(
        "/lobby",
        "/preferences",
        "/rooms",
        "/analysis",
        "/lab",
        "/lab/match",
        "/join",
        "/tournaments",
        ...rooms,
      ),
      fc.constantFrom(
        ..." /join /ready /leave /start /finish /remove /reseat /close-seats /claim /sign-out /lock /unlock /pause /resume /again /live"
          .split(" ")
          .map((end) => tournament + end),
      ),
      fc.tuple(fc.constantFrom(...rooms), action).map((parts) => parts.join("/")),
      fc
        .tuple(fc.oneof(escaped, fc.constantFrom("%", "%ff", "%0d%0a")), action)
        .map((parts) => `/rooms/${parts.join("/")}`),
      fc.webPath(),
    ),
    method: fc.constantFrom("GET", "GET", "POST", "POST", "POST", "HEAD", "DELETE"),
    fields: fc.dictionary(fc.constantFrom(...names), fc.oneof(text, text, text, fc.jsonValue({ maxDepth: 1 })), {
      maxKeys: 5,
    }),
    type: fc.constantFrom("application/json", "application/x-www-form-urlencoded", "multipart/form-data; boundary=x"),
    form: fc.constantFrom(AS_JSON, AS_HTMX, {}),
    cookies: fc.dictionary(
      fc.constantFrom(...["visitor", "name", "lang", "rooms", "last_rps"].map((name) => `recess_${name}`)),
      fc.oneof(escaped, fc.constantFrom("%", '"', `${"a".repeat(32)}.rps...999999999`, `${"a".repeat(32)}.rps`)),
      { maxKeys: 2 },
    ),
  });

  const statuses = new Set();
  await fc.assert(
    fc.asyncProperty(request, async ({ path, method, fields, type, form, cookies }) => {
      const visitor = new Visitor({ bindings: {} });
      visitor.cookies = new Map([...host.cookies, ...Object.entries(cookies)]);
      const query = String(
        new URLSearchParams(
          Object.entries(fields).map(([name, value]) => [name, JSON.stringify(value).replace(/^"|"$/g, "")]),
        ),
      );
      const body = method === "POST" ? { body: type.includes("json") ? JSON.stringify(fields) : query } : {};
      const response = await visitor.fetch(`${path}?${query}`, {
        method,
        headers: { ...form, "Content-Type": type },
        ...body,
      });
      await response.arrayBuffer();
      statuses.add(response.status);
      expect(response.status).toBeLessThan(500);
    }),
    { seed: 2026, numRuns: 1000 },
  );
  expect([...statuses]).toEqual(expect.arrayContaining([200, 303, 403, 404, 409, 422]));
});
