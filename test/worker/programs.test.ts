import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { spellMoves } from "../../src/engine/contest/replay";
import { skip } from "./inside";
import { gather } from "./tournament";
import { textOf, Visitor } from "./visitor";

const SOURCE = 'def choose(mine, theirs):\n    return "rock"  # </textarea><b>é\n';
const keysOf = (stub) => runInDurableObject(stub, (_, { storage }) => [...storage.kv.list()].map(([key]) => key));

async function handedIn(names = ["Ada", "Bo", "Cy", "Di"], fields = {}) {
  const hall = await gather({ mode: "programs", rounds: 10, ...fields }, names);
  for (const player of hall.players.slice(0, 3)) await player.json(`${hall.path}/program`, { source: SOURCE });
  return hall;
}

const RESULTS = JSON.stringify({
  played: [
    ["1", "2", 2, 7],
    ["expert", "1", 9, 0],
    ["expert", "2", 3, 3],
  ].map(([a, b, ...wins]) => ({ sides: [a, b], wins })),
  faults: { 3: { kind: "error", detail: "ValueError: <secret>", line: 2 } },
  race: { sides: ["1", "2"], record: spellMoves([0, 1]).repeat(10) },
});

test("a contest takes 10 to 1,000 rounds, and 64 players", async () => {
  const host = new Visitor();
  for (const fields of [{ game: "tictactoe", variant: "cube" }, { rounds: 9 }, { rounds: 1001 }])
    expect((await host.json("/tournaments", { game: "rps", mode: "programs", ...fields })).refusal).toBe(
      "422 invalid_field",
    );
  const { path } = await gather(
    { mode: "programs", rounds: 1000 },
    Array.from({ length: 64 }, (_, index) => `P${index}`),
  );
  expect((await new Visitor().json(`${path}/join`, { name: "Late" })).refusal).toBe("409 tournament_full");
});

test("a program is seen by its author and the host alone, and can be replaced until the start", async () => {
  const { host, path, players, stub } = await handedIn();
  const hand = (source, player = players[0]) => player.json(`${path}/program`, { source });
  expect((await hand("x", new Visitor())).refusal).toBe("403 not_a_player");
  for (const source of [" \n", "é".repeat(20_001)]) expect((await hand(source)).refusal).toBe("422 invalid_field");
  expect((await hand(`${"😀".repeat(19_999)}\r\n`)).players.map(({ hasProgram }) => hasProgram)).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect(textOf(await players[0].html(path), "next")).toContain("Your program is in.");
  expect(await players[1].json(`${path}/program`)).toEqual({ source: SOURCE });
  for (const address of ["/programs", "?format=zip"])
    expect((await players[1].json(path + address)).refusal).toBe("403 not_the_host");
  expect(
    JSON.stringify(await runInDurableObject(stub, (_, { storage }) => storage.kv.get("tournament"))),
  ).not.toContain("choose");
  await host.json(`${path}/start`, {});
  expect((await hand(SOURCE)).refusal).toBe("409 already_started");
});

test("the host's zip has one safely named file a player", async () => {
  const { host, path } = await handedIn(["../a/b", "NUL", "Zoë 李"]);
  const files = unzipSync(new Uint8Array(await (await host.fetch(`${path}?format=zip`)).arrayBuffer()));
  expect(Object.keys(files)).toEqual(["_._a_b.py", "2 NUL.py", "Zoë 李.py"]);
  expect(strFromU8(files["Zoë 李.py"])).toBe(SOURCE);
});

test("the host's results end it once, and only an author and the host read why a program failed", async () => {
  const { host, path, players } = await handedIn();
  await host.json(`${path}/start`, {});
  expect((await players[0].json(`${path}/results`, { results: RESULTS })).refusal).toBe("403 not_the_host");
  for (const results of ["{", RESULTS.replace("[2,7]", "[9,7]"), RESULTS.replace("#$", "#~")])
    expect((await host.json(`${path}/results`, { results })).refusal).toBe("422 invalid_field");
  await host.json(`${path}/results`, { results: RESULTS });
  expect(await host.json(`${path}/results`, { results: RESULTS.replace("[2,7]", "[7,2]") })).toMatchObject({
    status: "over",
    champion: 2,
    players: [
      { mean: 50 },
      { mean: -50 },
      { failed: expect.stringContaining("<secret>") },
      { failed: "No program was handed in." },
    ],
  });
  expect(await players[2].html(path)).toContain("Line 2: ValueError: &lt;secret&gt;");
  expect(JSON.stringify(await players[0].json(path)) + (await players[0].html(`${path}?standings`))).not.toContain(
    "secret",
  );
  expect(textOf(await players[0].html(`${path}?results`), "own-matches")).toMatch(
    /Bo217Expert \(built in\)019def choose/,
  );
});

test("programs go on with their class, and are deleted with their player, or after half a year", async () => {
  const { host, path, players, stub } = await handedIn();
  await host.json(`${path}/remove`, { player: 3 });
  expect(await keysOf(stub)).toEqual(["tournament", "versions rps 1", "versions rps 2"]);
  await host.json(`${path}/finish`, {});
  const { code } = await host.json(`${path}/again`, {});
  skip(184 * 86_400_000);
  await runDurableObjectAlarm(stub);
  expect(await players[0].json(`/tournaments/${code}/program`)).toEqual({ source: SOURCE });
  skip(86_400_000);
  await runDurableObjectAlarm(stub);
  expect(await keysOf(stub)).toEqual([]);
});

test("a contest does not start with fewer than two programs", async () => {
  const { host, path } = await gather({ mode: "programs" });
  expect((await host.json(`${path}/start`, {})).refusal).toBe("409 too_few_players");
});

test("the one program that is left has won, and a fault of any length is cut and not refused", async () => {
  const { host, path } = await handedIn(["Ada", "Bo"]);
  await host.json(`${path}/start`, {});
  const faults = { 2: { kind: "error", detail: "x".repeat(4000), round: 3, opponent: "1" } };
  const results = JSON.stringify({ played: [{ sides: ["expert", "1"], wins: [9, 0] }], faults, race: null });
  expect(await host.json(`${path}/results`, { results })).toMatchObject({
    champion: 1,
    players: [{ name: "Ada" }, { failed: `${"x".repeat(200)} That was in round 3, against Ada.` }],
  });
});

test("after a pupil is removed, the figures of the others stay as they were", async () => {
  const { host, path } = await handedIn();
  await host.json(`${path}/start`, {});
  const played = [
    ["1", "2", 2, 7],
    ["1", "3", 10, 0],
    ["2", "3", 0, 0],
  ].map(([a, b, ...wins]) => ({ sides: [a, b], wins }));
  const means = ({ players }) => players.slice(0, 2).map(({ name, mean }) => [name, mean]);
  const results = JSON.stringify({ played, faults: {}, race: null });
  expect(means(await host.json(`${path}/results`, { results }))).toEqual([
    ["Ada", 25],
    ["Bo", 25],
  ]);
  expect(means(await host.json(`${path}/remove`, { player: 3 }))).toEqual([
    ["Ada", 25],
    ["Bo", 25],
  ]);
});
