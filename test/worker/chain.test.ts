import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { parse } from "csv-parse/browser/esm/sync";
import { expect, test, vi } from "vitest";
import { makeCode } from "../../src/engine/class/codes";
import { makeSecret } from "../../src/engine/random";
import recorded from "../fixtures/chain-format-3/three-tournaments.json";
import { inStorage, skip } from "./inside";
import { Visitor } from "./visitor";

// Two contests and an arena in mid-play. Cy left after the first, Di joined in the second, and Rude was removed in it.

const program = (text) => `def choose(mine, theirs):\n    return "${text}"\n`;
const objectAt = (code) => env.TOURNAMENTS.getByName(code);
const keysAt = (code) =>
  runInDurableObject(objectAt(code), (_, { storage }) => [...storage.kv.list()].map(([key]) => key));

/** It gets codes of its own, and its clocks are moved to now. */
async function restore({ expired = 0 } = {}) {
  let text = JSON.stringify(recorded).replaceAll(recorded.room.id, makeSecret(Math.random));
  for (const code of recorded.codes) text = text.replaceAll(code, makeCode(Math.random));
  const shift = Date.now() - recorded.room.state.touchedAt;
  const chain = JSON.parse(text, (key, value) =>
    /At$|^at$|^deadline$/.test(key) && value > 1e12 ? value + shift : value,
  );
  for (const code of chain.codes.slice(expired))
    await runInDurableObject(objectAt(code), (_, { storage }) => {
      for (const [key, row] of Object.entries(chain.objects[code])) storage.kv.put(key, row);
    });
  const room = `/rooms/${chain.room.id}`;
  await inStorage(room, ({ kv }) => kv.put("room", chain.room));
  const [host, ada, bo] = Object.values(chain.cookies).map((jar) =>
    Object.assign(new Visitor(), { cookies: new Map(Object.entries(jar)) }),
  );
  return { ...chain, room, host, ada, bo, paths: chain.codes.map((code) => `/tournaments/${code}`) };
}

test.each([0, 1, 2])("a stored chain opens whole, whichever of its codes is used first: %i", async (first) => {
  const { host, ada, codes, paths, tokens } = await restore();
  await Promise.all([host.json(paths[first]), ada.json(paths[first])]);
  const results = await Promise.all(paths.map((path) => host.json(path)));
  expect(results).toMatchObject([
    {
      classCode: codes[0],
      next: codes[1],
      champion: 1,
      players: [{ name: "Ada", mean: 100 }, { name: "Bo" }, { name: "Cy" }],
    },
    {
      classCode: codes[0],
      previous: codes[0],
      champion: 2,
      players: [{ name: "Bo" }, { name: "Ada" }, { name: "Di" }],
    },
    { classCode: codes[0], next: null, status: "playing", players: { length: 3 } },
  ]);
  for (const code of codes) expect((await new Visitor().send(`/t/${code}`)).headers.get("Location")).toBe(paths[2]);
  expect((await host.json(`${paths[0]}/class`)).pupils.map(({ name, token }) => [name, token])).toEqual(
    ["Ada", "Bo", "Cy", "Di"].map((name) => [name, tokens[name]]),
  );
  expect((await ada.json("/lobby")).tournaments).toMatchObject([{ code: codes[2] }]);
  expect([await keysAt(codes[0]), await keysAt(codes[1])]).toEqual([["moved to"], ["moved to"]]);
});

test("its drafts, hand-ins and stars are all there, and an old star is unconfirmed", async () => {
  const { host, ada, bo, paths, tokens } = await restore();
  const sourcesOf = async (visitor) => (await visitor.json(`${paths[0]}/versions`)).map(({ source }) => source);
  expect(await sourcesOf(ada)).toEqual(["# Ada's draft", program("paper"), "# Ada's earlier draft"]);
  expect([await bo.json(`${paths[0]}/program`), await bo.json(`${paths[1]}/program`)]).toEqual([
    { source: program("rock") },
    { source: program("scissors") },
  ]);
  const cy = new Visitor();
  await cy.json(`${paths[0]}/claim`, { token: tokens.Cy });
  expect(await sourcesOf(cy)).toEqual(["# Cy's draft"]);
  expect((await new Visitor().json(`${paths[0]}/claim`, { token: tokens.Rude })).refusal).toBe("403 not_your_seat");

  const [row] = parse(await host.html(`${paths[2]}/class?format=csv`), { bom: true, columns: true });
  expect(row).toMatchObject({
    name: "Ada",
    stars: "0",
    unconfirmed_stars: "2",
    "rps cycle": "unconfirmed",
    "1 Year 9 work": "handed_in",
    "2 Year 9 carried_over": "yes",
  });
  expect(await host.json(`${paths[2]}/stars`)).toEqual([]);
});

test("its game is played out, and the class goes on", async () => {
  const { host, ada, bo, paths, room, hostToken, codes } = await restore();
  const [first, second] = (await ada.json(room)).you === 0 ? [ada, bo] : [bo, ada];
  for (const [ply, cell] of ["10", "01", "11", "02"].entries()) await [second, first][ply % 2].play(room, cell);
  await vi.waitUntil(async () => (await first.json(paths[2])).players[0].points === 2);
  const desktop = new Visitor();
  await desktop.json(`${paths[0]}/claim`, { token: hostToken });
  expect((await host.json(`${paths[2]}/finish`, {})).refusal).toBe("403 not_the_host");
  await desktop.json(`${paths[2]}/finish`, {});
  const next = await desktop.json(`${paths[2]}/again`, { mode: "programs", game: "rps" });
  expect(next).toMatchObject({
    classCode: codes[0],
    players: [{ hasProgram: true }, { hasProgram: true }, { name: "Di" }],
  });
  expect(await (await ada.listen(paths[0])).sees(/data-follow/)).toContain(`/tournaments/${next.code}`);
});

test("its old codes last as long as the class, and go with it", async () => {
  const { host, codes, paths } = await restore({ expired: 1 });
  await host.json(paths[2]);
  skip(100 * 86_400_000);
  for (const code of codes) await runDurableObjectAlarm(objectAt(code));
  expect((await new Visitor().send(`/t/${codes[0]}`)).headers.get("Location")).toBe(paths[2]);
  await host.json(`${paths[1]}/delete`, {});
  for (const path of paths) expect((await host.json(path)).refusal).toBe("404 no_such_tournament");
  for (const code of codes) await runDurableObjectAlarm(objectAt(code));
  expect(await Promise.all(codes.map(keysAt))).toEqual([[], [], []]);
});
