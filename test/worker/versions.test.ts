import { runInDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { OwnStore } from "../../src/client/program/work-store";
import { MAX_VERSIONS } from "../../src/engine/contest/versions";
import { seededRandom } from "../../src/engine/random";
import { Device, sourcesIn } from "./devices";
import { skip } from "./inside";
import { gather } from "./tournament";

const STARTER = 'def choose(mine, theirs):\n    return "rock"\n';
const CONDITIONS = { game: "rps", variant: "spock", rounds: 200, seed: 1 };

async function openClass(names = ["Ada"]) {
  const { host, path, code, stub } = await gather({ mode: "programs" }, []);
  const devices = names.map(() => new Device());
  const tokens = [];
  for (const [index, name] of names.entries()) {
    tokens.push((await devices[index].visitor.json(`${path}/join`, { name })).token);
  }
  const onServer = async (id = 1) => (await host.json(`${path}/versions?player=${id}`)).map(({ source }) => source);
  const claim = (device, id = 1) => device.visitor.json(`${path}/claim`, { token: tokens[id - 1] });
  return { host, path, code, stub, devices, onServer, claim };
}

/** What a pupil can do in a tab. Each gives the texts that must never be lost. `fresh` is a program of their own. */
function editsIn(store, fresh, pick) {
  const before = store.source ?? STARTER;
  const replacedBy = (text, replace) => {
    const replaced = store.source;
    replace(text);
    expect(store.source).toBe(text);
    return replaced === undefined || replaced === text ? [] : [replaced];
  };
  return {
    type: () => void store.type(`${before}# ${fresh.slice(0, 12)}\n`),
    typeASpace: () => void store.type(`${before} `),
    paste: () => replacedBy(fresh, (text) => store.type(text)),
    startAgain: () => replacedBy(STARTER, (text) => store.keep(text)),
    openFile: () => [...replacedBy(fresh, (text) => store.keep(text)), fresh],
    openVersion: () => replacedBy(pick([STARTER, ...sourcesIn(store)]), (text) => store.keep(text)),
    test() {
      const tested = store.keep(before);
      store.type(`${before}# ${fresh.slice(0, 12)}, while it plays\n`);
      store.addTest(tested, null);
      return [before];
    },
  };
}

function diceOf(seed) {
  const random = seededRandom(`versions ${seed}`);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const program = (name) => `${name} ${random()}\nreturn ${random()} + ${random()}`;
  return { random, pick, program };
}

const SEEDS = Array.from({ length: 8 }, (_, seed) => seed);

test.each(SEEDS)("in a class, nothing tested, handed in or replaced is lost or shown to another (%i)", async (seed) => {
  const { random, pick, program } = diceOf(seed);
  const NAMES = ["Ada", "Bo"];
  const { path, devices, onServer, claim } = await openClass(NAMES);
  const kept = { 1: new Set(), 2: new Set() };
  const expectOwn = (sources, id) => expect(sources.join()).not.toContain(`${NAMES[2 - id]} `);
  const close = (device, tab) => {
    // Whatever was last typed in a tab stays too.
    if (tab.store.source === tab.lastTyped && tab.lastTyped) kept[tab.player.id].add(tab.lastTyped);
    device.close(tab);
  };

  for (let step = 0; step < 90; step++) {
    skip(pick([20, 500, 3000, 40_000]));
    const device = pick(devices);
    if (random() < 0.7) await device.settle();
    const tab = pick(device.tabs);
    const event = pick(["claim", "signOut", "network", "network", "open", "open", "reload", "handIn", "save", "", ""]);
    const isOnline = device.network === "online";

    if (tab && random() < 0.7) {
      const { id } = tab.player;
      const edit = pick(Object.values(editsIn(tab.store, program(NAMES[id - 1]), pick)));
      for (const text of edit() ?? []) kept[id].add(text);
      tab.lastTyped = tab.store.source;
      expect(tab.store.status).not.toBe("saved");
      if (event === "save") await tab.store.save();
      if (tab.store.status === "saved") expect(await onServer(id)).toContain(tab.lastTyped);
      expectOwn(sourcesIn(tab.store), id);
    }
    if (event === "network") device.network = pick(["online", "online", "offline", "lossy"]);
    if (event === "claim" && isOnline) await claim(device, pick([1, 2]));
    if (event === "signOut" && isOnline) await device.visitor.json(`${path}/sign-out`, {});
    if (event === "reload" && tab) close(device, tab);
    if (["open", "reload", "claim"].includes(event) && isOnline) await (await device.open(path))?.store.save();
    if (event === "handIn" && tab?.store.source && isOnline) {
      const { source } = tab.store.keep(tab.store.source);
      kept[tab.player.id].add(source);
      await tab.store.save();
      await device.visitor.json(`${path}/program`, { source, player: tab.player.id, game: "rps" });
    }
  }

  for (const device of devices) {
    for (const tab of device.tabs) close(device, tab);
    device.network = "online";
    for (const id of [1, 2]) {
      await claim(device, id);
      const tab = await device.open(path);
      await tab.store.save();
      expectOwn(sourcesIn(tab.store), id);
      device.close(tab);
    }
    expect(device.stored).toEqual({});
  }
  expect(kept[1].size + kept[2].size).toBeGreaterThan(10);
  for (const id of [1, 2]) {
    const sources = await onServer(id);
    expect(sources.length).toBeLessThan(MAX_VERSIONS);
    expect([...kept[id]].filter((text) => !sources.includes(text))).toEqual([]);
    expectOwn(sources, id);
  }
});

test.each(SEEDS)("in the workshop alone, nothing tested or replaced is lost (%i)", async (seed) => {
  const { random, pick, program } = diceOf(seed);
  const device = new Device();
  const open = () => new OwnStore(device.newTab(), "rps");
  const stores = [open(), open()];
  const kept = new Set();
  for (let step = 0; step < 25; step++) {
    if (random() < 0.7) await device.settle();
    const index = pick([0, 1]);
    if (random() < 0.2) stores[index] = open();
    skip(20);
    for (const text of pick(Object.values(editsIn(stores[index], program("Ada"), pick)))() ?? []) kept.add(text);
  }
  expect(kept.size).toBeGreaterThan(5);
  expect(sourcesIn(open())).toEqual(expect.arrayContaining([...kept]));
});

test("typing rewrites one version, also while a save is on its way, and the page knows what is saved", async () => {
  const { path, devices, onServer } = await openClass();
  const [device] = devices;
  const { store } = await device.open(path);
  store.type(STARTER);
  const saving = store.save();
  while (device.requests === 0) await Promise.resolve();
  store.type(`${STARTER}#`);
  await saving;
  expect([store.status, await onServer()]).toEqual(["waiting", [STARTER]]);

  device.network = "offline";
  await store.save();
  expect(store.status).toBe("notSent");
  device.refusesWrites = true;
  store.type(`${STARTER}# a`);
  expect([store.status, store.isAllStored]).toEqual(["nowhere", false]);

  device.network = "online";
  skip(31_000);
  await device.settle();
  expect([store.status, await onServer()]).toEqual(["saved", [`${STARTER}# a`]]);
});

test("a tab left open at school shows the homework, or says that there is some", async () => {
  const { path, devices, onServer, claim } = await openClass();
  const [school] = devices;
  const home = new Device();
  const { store } = await school.open(path);
  async function workAtHome(source) {
    skip(3_600_000);
    await claim(home);
    const tab = await home.open(path);
    tab.store.type(source);
    await tab.store.save();
    skip(3_600_000);
    await claim(school);
  }
  await workAtHome("homework");
  await store.catchUp();
  expect(store.source).toBe("homework");

  store.hasWorkFromElsewhere = false;
  await workAtHome("homework, done");
  store.type("homework?");
  await store.save();
  expect(store.hasWorkFromElsewhere).toBe(true);
  expect(await onServer()).toEqual(["homework?", "homework, done", "homework"]);
});

test("text that waited in a browser does not push later work out of the editor", async () => {
  const { path, devices, onServer, claim } = await openClass();
  const [school] = devices;
  const home = new Device();
  const left = await school.open(path);
  left.store.type("at the bell");
  await claim(home);
  await left.store.save();
  expect([left.store.status, left.timers.size]).toEqual(["notSent", 0]);
  school.close(left);

  skip(60_000);
  await home.visitor.json(`${path}/work`, { source: "homework" });
  skip(60_000);
  await claim(school);
  const { store } = await school.open(path);
  await store.save();
  expect([store.hasWorkFromElsewhere, await onServer()]).toEqual([true, ["homework", "at the bell"]]);
});

test("a text that is too long stays in the browser, and holds up no other", async () => {
  const { path, devices, onServer } = await openClass();
  const [device] = devices;
  const long = "#".repeat(20_001);
  const first = await device.open(path);
  first.store.type(long);
  await first.store.save();
  expect(first.store.status).toBe("tooLong");
  first.store.keep(STARTER);
  await first.store.save();
  expect([first.store.status, await onServer()]).toEqual(["saved", [STARTER]]);
  expect(sourcesIn((await device.open(path)).store)).toEqual([STARTER, long]);
});

test("a star and a failed Test reach the server with the version that they belong to", async () => {
  const { path, devices } = await openClass();
  const { store } = await devices[0].open(path);
  const tested = store.keep("paper");
  store.type("paper!");
  store.addStar("cycle", "paper", CONDITIONS);
  store.addTest(tested, null);
  store.addTest(store.keep("paper!"), { kind: "error", detail: "SyntaxError: invalid syntax", line: 1 });
  await store.save();
  const { versions, stars } = (await devices[0].open(path)).player.work;
  expect(versions).toMatchObject([
    { source: "paper!", test: { kind: "error", error: "SyntaxError", line: 1 } },
    { source: "paper", test: "ran" },
  ]);
  expect(stars).toEqual([{ rung: "cycle", version: versions[1].id, variant: "spock", rounds: 200, check: "waiting" }]);
});

describe("what a browser stored before there were versions", () => {
  const stored = (prefix, values) =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [prefix + key, JSON.stringify(value)]));

  test.each([
    ["rps", "", "cycle"],
    ["tictactoe", "tictactoe ", "sleepy"],
  ])("is in the workshop's list at %s", (game, prefix, rung) => {
    const device = new Device();
    const old = stored(prefix, { draft: "new", earlierDraft: "old", stars: [rung] });
    Object.assign(device, { stored: { ...old }, refusesWrites: true });
    expect(new OwnStore(device.newTab(), game)).toMatchObject({ source: "new", status: "nowhere" });
    expect(device.stored).toEqual(old);

    device.refusesWrites = false;
    new OwnStore(device.newTab(), game);
    const store = new OwnStore(device.newTab(), game);
    expect([sourcesIn(store), Object.keys(device.stored)]).toEqual([["new", "old"], [`${game} work`]]);
    expect(store.work.stars).toMatchObject([{ rung, version: null }]);
  });

  // The bases are the fingerprints that were stored for "on the server" and for "long ago".
  test.each([
    ["goes on from the server's draft", "3804849758", ["unsent", "on the server", "old"]],
    ["is behind the server's draft", "3129926550", ["on the server", "unsent", "old"]],
  ])("reaches the server when it %s", async (_when, base, expected) => {
    const { path, code, devices, onServer } = await openClass();
    const [device] = devices;
    await device.visitor.json(`${path}/work`, { source: "on the server" });
    skip(1000);
    device.stored = stored(`class ${code} 1 rps `, { draft: "unsent", earlierDraft: "old", stars: ["cycle"], base });
    await (await device.open(path)).store.save();
    expect([await onServer(), device.stored]).toEqual([expected, {}]);
    expect((await device.open(path)).player.work.stars).toMatchObject([{ rung: "cycle", version: null }]);
  });
});

test("thirty pupils who type for 50 minutes and test 40 times take under 5% of a day's requests and rows", async () => {
  const DAILY_QUOTA = 100_000;
  /** For each pupil: the pages, joining, the socket, and a share of what the host does. */
  const OTHER_REQUESTS = 15;
  const { path, stub, devices } = await openClass();
  const [device] = devices;
  const rowsWritten = () =>
    runInDurableObject(stub, (_class, { storage }) => storage.sql.exec("SELECT total_changes() AS rows").one().rows);
  const { store, player } = await device.open(path);
  let handIns = 0;
  // A pause after every key is the dearest way to type.
  for (let seconds = 3; seconds <= 3000; seconds += 3) {
    skip(3000);
    await device.settle();
    store.type(`${STARTER}# ${seconds}`);
    if (seconds % 75 > 0) continue;
    const tested = store.keep(store.source);
    if (seconds % 750 === 0)
      store.addStar(["always-rock", "cycle", "copy-last", "beat-last"][handIns], store.source, CONDITIONS);
    store.addTest(tested, null);
    await store.save();
    if (seconds % 750 > 0) continue;
    store.keep(store.source);
    await store.save();
    await device.visitor.json(`${path}/program`, { source: store.source, player: player.id });
    handIns++;
  }
  const [requests, rows] = [device.requests + handIns + OTHER_REQUESTS, await rowsWritten()];
  expect(device.requests).toBeGreaterThan(100);
  expect(30 * Math.max(requests, rows)).toBeLessThan(0.05 * DAILY_QUOTA);
});
