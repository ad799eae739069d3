import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { CLASS_STORAGE } from "../../src/objects/formats/class";
import { ROOM_STORAGE } from "../../src/objects/formats/room";
import { FIXTURES, TOURNAMENT_FIXTURES, unpack } from "../fixtures/fixtures";
import { inStorage } from "./inside";
import { Visitor } from "./visitor";

let copies = 0;

/** Puts a fixture's row into a room of its own, after any change to it. */
async function restore(path, change = () => {}) {
  const { cookies, stored } = FIXTURES[path];
  const id = String(++copies).padStart(32, "c");
  const [row, jar] = JSON.parse(JSON.stringify([stored, cookies]).replaceAll(stored.id, id), unpack);
  change(row);
  await inStorage(`/rooms/${id}`, ({ kv }) => kv.put("room", row));
  const host = new Visitor();
  host.cookies = new Map(Object.entries(jar));
  return { host, id, room: `/rooms/${id}`, row };
}

function guestOf({ sitting }) {
  const guest = new Visitor();
  guest.cookies.set("recess_visitor", sitting.occupants[1].id);
  return guest;
}

test("the current format has its fixtures; if not, run `npm run fixtures`", () => {
  expect(FIXTURES).toHaveProperty([`./format-${ROOM_STORAGE.format}/waiting.json`]);
  expect(TOURNAMENT_FIXTURES).toHaveProperty([`./tournament-format-${CLASS_STORAGE.format}/arena.json`]);
});

test.each(Object.entries(FIXTURES))("%s opens with its cookies, and plays on", async (path, { json, nextMove }) => {
  const { host, id, room } = await restore(path);
  expect(await host.json("/lobby")).toMatchObject({ name: "Zoë", lang: "fr", rooms: [{ id }] });
  // The boards and "Play a friend" have buttons of their own, so there is no choice to remember.
  if (json.game === "rps") expect(await host.html("/lobby")).toContain(`value="${json.variant}" selected`);
  if (json.opponent !== "friend") expect(await host.html("/lobby")).toContain(`value="${json.opponent}" checked`);
  expect(await host.json(room)).toMatchObject({ ...json, id });
  expect(await host.html(room)).toContain("Bienvenue Zoë");
  if (!nextMove) return;
  const next = await host.play(room, nextMove);
  expect(next.revision).toBe(json.revision + 1);
  expect(next.turn).toBeGreaterThan(json.turn);
  expect((await inStorage(room, ({ kv }) => kv.get("room"))).format).toBe(ROOM_STORAGE.format);
});

test("a format 1 throw is revealed with the salt that it was committed with, and the expert relearns its rounds", async () => {
  const { host, room, row } = await restore("./format-1/rps-expert.json");
  const { weapon, seal } = row.sitting.state.hidden[1];
  const { last } = await host.play(room, "rock");
  expect(last).toMatchObject({ moves: ["rock", ["rock", "paper", "scissors"][weapon]], salt: seal.salt });
  const { counts } = await inStorage(room, ({ kv }) => kv.get("room").state.seats[1].memory);
  expect(counts[0]).toBe(row.sitting.memory.expert.counts[0] + 1);
});

test("a format 1 habit keeps its clues under their new names", async () => {
  const habit = { after: { beat6: 2, own1: 0 }, aspect: "change", value: 1, times: 4, outOf: 4 };
  const { host, room } = await restore("./format-1/rps-expert.json", ({ sitting }) => {
    sitting.state.hidden[1].seal.thinking.reason = { kind: "habit", habit };
  });
  await host.play(room, "rock");
  const { reason } = await inStorage(room, ({ kv }) => kv.get("room").state.state.last.seal.thinking);
  expect(reason.habit.after).toEqual({ roundMod6: 2, own1: 0 });
});

test("a format 1 invitation can be accepted", async () => {
  const { room } = await restore("./format-1/waiting.json");
  expect(await new Visitor().json(`${room}/join`, {})).toMatchObject({ you: 1, status: "playing" });
});

test("a format 1 offer of a rematch can be accepted", async () => {
  const { host, room } = await restore("./format-1/rematch-asked.json");
  expect(await host.json(`${room}/again`, {})).toMatchObject({ status: "playing", toMove: [1], tally: { played: 1 } });
});

test("stopped format 1 rooms reopen, alone and with the friend", async () => {
  const alone = await restore("./format-1/stopped-alone.json");
  expect((await alone.host.json(`${alone.room}/again`, {})).status).toBe("playing");
  const { host, room, row } = await restore("./format-1/stopped-friends.json");
  expect((await host.json(`${room}/again`, {})).status).toBe("stopped");
  expect(await guestOf(row).json(`${room}/again`, {})).toMatchObject({ status: "playing", you: 1 });
});

test.each(Object.entries(TOURNAMENT_FIXTURES))(
  "%s opens for its host, who can act in it",
  async (_, { cookies, json, stored, otherRows = {} }) => {
    // Those who have no result in a contest now share the last rank.
    const firstUnranked = json.players.find(({ mean }) => mean === undefined)?.rank;
    if (json.mode === "programs") for (const player of json.players) player.rank = Math.min(player.rank, firstUnranked);
    await runInDurableObject(env.TOURNAMENTS.getByName(json.code), (_, { storage }) => {
      for (const [key, row] of Object.entries({ tournament: stored, ...otherRows })) storage.kv.put(key, row);
    });
    const host = new Visitor();
    host.cookies = new Map(Object.entries(cookies));
    expect(await host.json(`/tournaments/${json.code}`)).toMatchObject(json);
    expect((await host.send(`/tournaments/${json.code}`)).status).toBe(200);
    const { pupils: players } = await host.json(`/tournaments/${json.code}/class`);
    const { token } = players[1];
    expect(new Set(players.map((player) => player.token)).size).toBe(players.length);
    expect(await new Visitor().json(`/tournaments/${json.code}/claim`, { token })).toMatchObject({
      you: players[1].id,
      token,
    });
    if (json.mode === "programs")
      expect((await host.json(`/tournaments/${json.code}/programs`)).programs.map(({ source }) => source)).toEqual(
        [1, 2, 3].map((weapon) => `def choose(mine, theirs):\n    return ${weapon}\n`),
      );
    expect((await host.json(`/tournaments/${json.code}/remove`, { player: 3 })).players).toHaveLength(
      json.players.length - 1,
    );
  },
);

test("a format 1 tournament plays on, with a game under way, a result unsent and a room unbooked", async () => {
  // Its clocks are moved to now, and it gets a code of its own.
  const original = TOURNAMENT_FIXTURES["./tournament-format-1/under-way.json"];
  const shift = Date.now() - original.stored.tournament.touchedAt;
  const text = JSON.stringify(original).replaceAll(original.json.code, "CDFHJK");
  const { cookies, stored, rooms } = JSON.parse(text, (key, value) =>
    /At$|^deadline$/.test(key) && value > 1e12 ? value + shift : value,
  );
  const [path, stub] = ["/tournaments/CDFHJK", env.TOURNAMENTS.getByName("CDFHJK")];
  await runInDurableObject(stub, (_, { storage }) => storage.kv.put("tournament", stored));
  for (const row of rooms) await inStorage(`/rooms/${row.id}`, ({ kv }) => kv.put("room", row));
  const as = (id) => Object.assign(new Visitor(), { cookies: new Map([["recess_visitor", id]]) });
  const host = as(cookies.recess_visitor);

  const [first, second] = rooms[0].room.seats.map(({ id }) => as(id));
  for (const [ply, cell] of ["00", "01", "02", "21"].entries())
    await [second, first][ply % 2].play(`/rooms/${rooms[0].id}`, cell);
  for (const [address, object] of [
    [`/rooms/${rooms[1].id}`, env.ROOMS.getByName(rooms[1].id)],
    [path, stub],
  ]) {
    await host.json(address);
    await runDurableObjectAlarm(object);
  }
  const results = async () => (await host.json(path)).games.map(({ winner }) => winner !== null);
  await vi.waitFor(async () => expect(await results()).toEqual([true, true, false]));
  expect((await new Visitor().json(`${path}/join`, { name: "P4" })).refusal).toBe("409 name_taken");
  await host.json(`${path}/finish`, {});
  await host.json(`${path}/remove`, { player: 6 });
  await vi.waitUntil(async () => (await host.json(path)).status === "over");
  expect((await host.json(`${path}/again`, {})).players).toHaveLength(5);
});
