import { expect, onTestFinished, test, vi } from "vitest";
import { makeCode } from "../../src/engine/class/codes";
import { ClassObject } from "../../src/objects/class";
import { skip } from "./inside";
import { begin, gather, goOn, reported, runOutTheClock, throwBoth } from "./tournament";
import { statusOf, textOf, Visitor } from "./visitor";

test("pupils type one code all term, and each action is one call", async () => {
  const { host, code, path, players } = await gather({});
  const third = await goOn(host, await goOn(host, path));
  expect(await host.json(third)).toMatchObject({ code: `${code}-3`, classCode: code, previous: `${code}-2` });
  expect(textOf(await host.html(third), "code")).toBe(code);
  expect(await new Visitor().json(`${path}/join`, { name: "Cy" })).toMatchObject({ code: `${code}-3`, you: 3 });
  expect((await host.json(`/tournaments/${code}-4`)).refusal).toBe("404 no_such_tournament");

  const { token } = await players[0].json(path);
  const spies = ["read", "perform"].map((method) => vi.spyOn(ClassObject.prototype, method));
  onTestFinished(() => vi.restoreAllMocks());
  await new Visitor().json(`${path}/claim`, { token });
  expect(spies.map(({ mock }) => mock.calls.length)).toEqual([0, 1]);
});

test("a pupil who is elsewhere hears of the next tournament's game, and its room does not listen too", async () => {
  const { host, path, players } = await gather({});
  const next = await goOn(host, path);
  const [{ room }] = (await host.json(`${next}/start`, {})).games;
  expect((await players[0].json(`${path}?alerts`)).game).toBe(`/rooms/${room}`);
  expect(await players[0].html(`/rooms/${room}`)).not.toContain('id="game-alert"');
});

test("a removed name leaves earlier podiums and rooms", async () => {
  const hall = await begin({}, ["Rude", "Bo"]);
  const { host, path, room } = hall;
  await throwBoth(hall, ["paper", "rock"], 2);
  const next = await goOn(host, path);
  await host.json(`${next}/remove`, { player: 1 });
  for (const address of [path, `${path}?results`, `${path}/class`, room])
    expect(await host.html(address)).not.toContain("Rude");
});

test("the host can change a name everywhere, and the pupil keeps their results", async () => {
  const hall = await begin({}, ["Rude", "Bo"]);
  const { host, path, room } = hall;
  await throwBoth(hall, ["paper", "rock"], 2);
  const before = (await host.json(path)).players.find(({ id }) => id === 1);
  const next = await goOn(host, path);
  expect((await host.json(`${next}/rename`, { player: 1, name: "bo" })).refusal).toBe("409 name_taken");
  await host.json(`${next}/rename`, { player: 1, name: "Ada" });
  expect((await host.json(path)).players).toContainEqual({ ...before, name: "Ada" });
  expect(await host.html(room)).toMatch(/^(?!.*Rude).*Ada/s);
});

test("given names leave earlier results and the teacher's marks under the typed ones", async () => {
  const { host, path } = await gather({});
  const next = await goOn(host, path, { names: "given" });
  expect(await host.html(next)).not.toMatch(/\bAda\b/);
  expect((await host.json(path)).players[0].name).toBe("Ada");
  expect(await host.html(`${path}/class?format=csv`)).toContain(`Ada,${(await host.json(next)).players[0].name},`);
});

test("the host can renew their link, and is asked to save it until they have", async () => {
  const { host, path } = await gather({});
  const { token } = await host.json(path);
  expect(await host.html(path)).toContain('id="save-link"');
  await host.json(`${path}/link-saved`, {});
  expect(await host.html(await goOn(host, path))).not.toContain('id="save-link"');
  const renewed = await host.json(`${path}/renew-link`, {});
  expect((await new Visitor().json(`${path}/claim`, { token })).refusal).toBe("403 not_your_seat");
  const link = `https://recess.test${path}/claim?token=${renewed.token}`;
  expect((await new Visitor().json(`${path}/claim`, { token: link })).isHost).toBe(true);
});

test("leaving deletes nothing, the token brings a pupil back to a locked class, and another name is another pupil", async () => {
  const { host, path, players } = await gather({ mode: "programs" });
  const [laptop] = players;
  const { token } = await laptop.json(`${path}/program`, { source: "# Ada's" });
  expect(await laptop.json(`${path}/leave`, {})).toMatchObject({ you: null, players: { length: 1 } });
  expect((await laptop.json(`${path}/join`, { name: "Cy" })).you).toBe(3);
  expect(await laptop.json(`${path}/versions`)).toEqual([]);
  await host.json(`${path}/lock`, {});
  const phone = new Visitor();
  expect(await phone.json(`${path}/claim`, { token })).toMatchObject({ you: 1, players: { length: 3 } });
  expect(await phone.json(`${path}/program`)).toEqual({ source: "# Ada's" });
});

test("signing out and claiming again buys no time, and the browser that loses its place in mid-game is told", async () => {
  skip(0);
  const { path, room, seats } = await begin({ game: "tictactoe" });
  const { deadline } = await seats[0].json(room);
  const { token } = await seats[0].json(path);
  skip(40_000);
  await seats[0].json(`${path}/sign-out`, {});
  await seats[0].json(`${path}/claim`, { token });
  const phone = new Visitor();
  await phone.json(`${path}/claim`, { token });
  expect(await phone.json(room)).toMatchObject({ you: 0, deadline });
  expect(statusOf(await seats[0].html(room))).toContain("moved to another browser");
});

test("a token is taken as one in the box for a name, and is explained in the box for a code", async () => {
  const { path, players } = await gather({});
  const { token } = await players[0].json(path);
  const phone = new Visitor();
  expect((await phone.json(`${path}/join`, { name: "CCC-CCC-CCC" })).refusal).toBe("403 not_your_seat");
  expect(await phone.json(`${path}/join`, { name: token.toLowerCase() })).toMatchObject({
    you: 1,
    players: { length: 2 },
  });
  expect((await phone.json(`/join?code=${token}`)).message).toContain("That is a token");
});

test("a code that works is never a guess, and whoever guesses learns nothing of other classes", async () => {
  const limit = vi.fn(async () => ({ success: false }));
  const behindRouter = (visitor) =>
    Object.assign(visitor, { bindings: { GUESS_LIMIT: { limit } }, headers: { "CF-Connecting-IP": "2001:db8::1:1" } });
  // Neither class has been asked for through this Worker since it was opened.
  const hosts = [new Visitor(), new Visitor()];
  const [own, other] = await Promise.all(hosts.map((host) => host.json("/tournaments", { game: "rps" })));
  const [host, guesser] = [hosts[0], new Visitor()].map(behindRouter);
  expect((await guesser.json(`/t/${makeCode(Math.random)}`)).refusal).toBe("429 too_fast");
  expect((await guesser.json(`/tournaments/${other.code}`)).refusal).toBe("429 too_fast");
  expect((await host.json(`/tournaments/${own.code}`)).isHost).toBe(true);
  expect(limit).toHaveBeenCalledTimes(1);
});

test("a teacher's sixth class leaves the first on the lobby", async () => {
  const host = new Visitor();
  for (const title of "123456") await host.json("/tournaments", { game: "rps", title });
  expect((await host.json("/lobby")).tournaments.map(({ title }) => title).join("")).toBe("654321");
});

test("a waiting tournament can be changed, and a task stays until the class goes on", async () => {
  const { host, code, path, players } = await gather({ title: "Year 9" });
  const task = `${"题".repeat(480)}\n<b>Beat Cycle</b>`;
  expect((await players[0].json(`${path}/settings`, {})).refusal).toBe("403 not_the_host");
  expect((await host.json(`${path}/settings`, { mode: "programs", task: task + task })).refusal).toBe(
    "422 invalid_field",
  );
  await host.json(`${path}/settings`, { mode: "programs", task });
  expect(await host.json(`${path}/settings`, { rounds: 20 })).toMatchObject({
    code,
    title: "Year 9",
    mode: "programs",
    task,
    players: { length: 2 },
  });
  expect(await players[0].html(path)).toContain("&lt;b&gt;Beat Cycle");
  const next = await goOn(host, path);
  expect((await host.json(next)).task).toBeNull();
  expect((await host.json(`${path}/settings`, {})).refusal).toBe("409 tournament_over");
});

test("the host's form sends a contest's rounds to no other mode", async () => {
  const { room, host } = await begin({ choice: "rps.well", mode: "arena", rounds: 300, task: "" });
  expect(await host.json(room)).toMatchObject({ variant: "well", match: { bestOf: 3 } });
});

test("Finish in a pause starts no clock", async () => {
  const { host, path, room, seats } = await begin({});
  await host.json(`${path}/pause`, {});
  expect((await host.json(`${path}/finish`, {})).isPaused).toBe(true);
  expect((await seats[0].json(room)).deadline).toBeNull();
  await host.json(`${path}/resume`, {});
  await runOutTheClock(room);
  expect(await host.html(path)).toContain("Nobody scored a point");
  expect(textOf(await new Visitor().html(path), "closed")).toContain("once the host opens the next one");
});

test("the teacher's list has a slip for each pupil, and deleting the class leaves nothing", async () => {
  const { host, code, path, players, room, seats } = await begin({}, ["Zoé", "<b>Al"]);
  const { token } = await players[0].json(path);
  const list = await host.html(`${path}/class`);
  expect(list).toMatch(
    new RegExp(
      `class="slip".*&lt;b&gt;Al.*class="qr".*Zoé.*${token}.*/tournaments/${code}/claim\\?token=${token}`,
      "s",
    ),
  );
  for (const action of ["class", "delete"])
    expect((await players[0].json(`${path}/${action}`, action === "delete" ? {} : undefined)).refusal).toBe(
      "403 not_the_host",
    );
  const phone = await players[0].listen(path);
  await host.json(`${path}/delete`, {});
  await vi.waitUntil(() => phone.closeCode);
  for (const address of [path, `${path}/class`, `${path}/versions`])
    expect((await host.json(address)).refusal).toBe("404 no_such_tournament");
  await seats[0].json(`${room}/stop`, {});
  await reported(room);
  expect((await host.json("/lobby")).tournaments).toEqual([]);
});
