import { describe, expect, test } from "vitest";
import { AS_HTMX, AS_JSON, ORIGIN, soloRoom, textOf, Visitor } from "./visitor";

describe("a route answers in three ways", () => {
  test("when it succeeds", async () => {
    const player = new Visitor();
    expect((await player.send("/rooms", { game: "rps" }, AS_JSON)).status).toBe(201);
    const created = await player.send("/rooms", { game: "rps" });
    const room = created.headers.get("Location");
    expect([created.status, room]).toEqual([303, expect.stringMatching(/^\/rooms\/\w{32}$/)]);
    expect((await player.send(`${room}/move`, { move: "rock" })).headers.get("Location")).toBe(room);
    expect((await player.send(room, null, AS_HTMX)).text).toMatch(
      /^<title>[^<]+<\/title><div id="room" data-revision="1"/,
    );
    expect(await player.html(room)).toMatch(/^<!doctype html>/);
    expect((await player.send(room, null, { ...AS_HTMX, "HX-History-Restore-Request": "true" })).text).toMatch(
      /^<!doctype html>/,
    );
  });

  test("when it refuses, keeping the board and what was typed", async () => {
    const { player, room } = await soloRoom({ game: "rps" });
    const fragment = await player.send(`${room}/move`, { move: "banana" }, AS_HTMX);
    const page = await player.send(`${room}/move`, { move: '"><b>', typed: "1" });
    for (const { status, text } of [fragment, page]) {
      expect([status, textOf(text, "alert")]).toEqual([422, expect.stringContaining("not a throw")]);
      expect(text).toContain('id="throw-rock"');
    }
    expect(fragment.headers.get("Recess-Fragment")).toBe("true");
    expect(page.text).toContain('value="&quot;&gt;&lt;b&gt;"');
    expect((await player.send(`${room}/move`)).headers.get("Location")).toBe(room);
    expect((await player.send("/preferences")).headers.get("Location")).toBe("/lobby");
  });

  test("when there is no room to show, htmx leaves the board alone", async () => {
    const { status, headers, text } = await new Visitor().send(`/rooms/${"0".repeat(32)}/move`, {}, AS_HTMX);
    expect([status, headers.get("HX-Retarget"), text]).toEqual([404, "#notice", expect.stringContaining("90 days")]);
  });
});

describe("a repeated request", () => {
  test.each([
    ["rps", "rock", 1],
    ["tictactoe", "11", 2],
  ])("plays one %s move, though it is sent ten times at once", async (game, move, turn) => {
    const { player, room } = await soloRoom({ game });
    const answers = await Promise.all(Array.from({ length: 10 }, () => player.json(`${room}/move`, { move, turn: 0 })));
    expect(answers.filter(({ refusal }) => refusal === "409 stale_turn")).toHaveLength(9);
    expect(await player.json(room)).toMatchObject({ turn, revision: 1 });
  });

  test("shows a browser the current state without an alert", async () => {
    const { player, room } = await soloRoom({ game: "rps" });
    await player.play(room, "rock");
    for (const headers of [AS_HTMX, {}]) {
      const { text } = await player.send(`${room}/move`, { move: "rock", turn: 0 }, headers);
      expect([textOf(text, "alert"), textOf(text, "status")]).toEqual(["", expect.stringContaining("Round 1.")]);
    }
  });
});

test("refusals come in the order 404, 403, 409, 422", async () => {
  const { player, room } = await soloRoom({ game: "rps" });
  const stranger = new Visitor();
  const bad = { move: "banana", turn: 7 };
  expect((await stranger.json(`/rooms/${"a".repeat(32)}/move`, bad)).refusal).toBe("404 no_such_room");
  expect((await stranger.json(`${room}/move`, bad)).refusal).toBe("403 not_your_seat");
  expect((await player.json(`${room}/move`, bad)).refusal).toBe("409 stale_turn");
  expect((await player.json(`${room}/again`, { turn: "soon" })).refusal).toBe("409 not_over");
  expect((await player.json(`${room}/move`, { move: "rock", turn: "soon" })).refusal).toBe("422 invalid_field");
  expect(await stranger.json(room)).toMatchObject({ you: null, token: null, revision: 0 });
});

test.each([
  [{}, "game"],
  [{ game: "constructor" }, "game"],
  [{ game: "rps", variant: "cube" }, "variant"],
  [{ game: "rps", opponent: "local" }, "opponent"],
  [{ game: "tictactoe", first: "you" }, "first"],
  ...["1", "4", "17", "3.5"].map((length) => [{ game: "rps", best_of: length }, "best_of"]),
])("a room with %j is refused, naming %s", async (fields, field) => {
  expect(await new Visitor().json("/rooms", fields)).toEqual({
    refusal: "422 invalid_field",
    message: expect.stringContaining(field),
  });
});

describe("a body", () => {
  const post = (visitor, path, body, type = "application/json") =>
    visitor.fetch(path, { method: "POST", body, headers: { ...AS_JSON, "Content-Type": type } });

  test("may be JSON, even labelled as a form, or absent", async () => {
    const player = new Visitor();
    const { id, match } = await (await post(player, "/rooms", '{"game":"rps","best_of":5,"variant":null}')).json();
    expect(match.bestOf).toBe(5);
    const played = await post(player, `/rooms/${id}/move`, '{"move":2,"turn":0}', "application/x-www-form-urlencoded");
    expect((await played.json()).last.moves[0]).toBe("paper");
    expect((await (await post(player, `/rooms/${id}/stop`)).json()).status).toBe("stopped");
  });

  test("may be a multipart form", async () => {
    const body = '--b\r\nContent-Disposition: form-data; name="game"\r\n\r\nrps\r\n--b--\r\n';
    expect((await post(new Visitor(), "/rooms", body, "multipart/form-data; boundary=b")).status).toBe(201);
  });

  test.each(["{", "[]", "null", '"rps"', '{"game":["rps"]}'])("of %s is refused", async (body) => {
    expect((await post(new Visitor(), "/rooms", body)).status).toBe(422);
  });

  test("may have 4,096 bytes and no more", async () => {
    const sized = (bytes) => post(new Visitor(), "/rooms", '{"game":"rps"}'.padEnd(bytes));
    expect((await sized(4096)).status).toBe(201);
    const refused = await sized(4097);
    expect([refused.status, (await refused.json()).error.code]).toEqual([413, "too_large"]);
  });

  test("needs a length", async () => {
    const stream = new ReadableStream({ start: (controller) => controller.close() });
    const refused = await post(new Visitor({ bindings: {} }), "/rooms", stream);
    expect([refused.status, (await refused.json()).error.code]).toEqual([411, "length_required"]);
  });
});

test.each([
  [{}, 201],
  [{ Origin: ORIGIN, "Sec-Fetch-Site": "same-origin" }, 201],
  [{ Origin: ORIGIN }, 201],
  [{ Origin: "https://elsewhere.test" }, 403],
  [{ Origin: "https://class.test", "X-Forwarded-Host": "class.test" }, 201],
  [{ Origin: "https://elsewhere.test", "X-Forwarded-Host": "class.test" }, 403],
  [{ Origin: "null" }, 403],
  [{ "Sec-Fetch-Site": "cross-site" }, 403],
  [{ "Sec-Fetch-Site": "same-site" }, 403],
])("a POST with %j gets %i", async (headers, status) => {
  expect((await new Visitor().send("/rooms", { game: "rps" }, { ...AS_JSON, ...headers })).status).toBe(status);
});

test("every answer has a strict CSP and is not cached, and cookies are out of a script's reach", async () => {
  const visitor = new Visitor();
  const created = await visitor.send("/rooms", { game: "rps" });
  for (const cookie of created.headers.getSetCookie())
    expect(cookie).toMatch(/Max-Age=31536000; Path=\/; HttpOnly; Secure; SameSite=Lax/);
  const answers = await Promise.all(
    [created.headers.get("Location"), "/lobby", "/lab", "/analysis", "/nowhere"].map((path) => visitor.send(path)),
  );
  for (const { headers, text } of [created, ...answers]) {
    expect(headers.get("Content-Security-Policy")).toMatch(/^default-src 'self'(?!.*unsafe)/);
    expect([headers.get("Cache-Control"), headers.get("Referrer-Policy")]).toEqual(["no-store", "same-origin"]);
    expect(text).not.toMatch(/<script(?! src)|<style| style=| on\w+=|hx-on/);
  }
});
