import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { range } from "../../src/engine/numbers";
import { pick, seededRandom } from "../../src/engine/random";
import { gather, reported } from "./tournament";
import { Visitor } from "./visitor";

// A class is driven at random through real requests, beside a model of who is who.

const BROWSERS = 4;
const STEPS = 45;
const workOf = (id) => `# the work of pupil ${id}.`;

async function drive(seed) {
  const random = seededRandom(seed);
  const { host, path, stub } = await gather({ mode: "programs", rounds: 10 }, []);
  const browsers = range(BROWSERS).map(
    () => new Visitor({ bindings: { GUESS_LIMIT: { limit: async () => ({ success: true }) } } }),
  );
  /** By id: `{ name, token, browser, hasLeft, hasWork }`. */
  const pupils = new Map();
  const paths = [path];
  const deadTokens = [];
  const removedBrowsers = new Set();
  const finished = new Map();
  const done = new Set();

  const anyPath = () => pick(paths, random);
  const anyPupil = () => pick([...pupils], random) ?? [];
  const heldBy = (browser) => [...pupils].find(([, pupil]) => pupil.browser === browser) ?? [];
  function seat(browser, pupil) {
    Object.assign(heldBy(browser)[1] ?? {}, { browser: null });
    Object.assign(pupil, { browser, hasLeft: false });
  }

  const actions = {
    async join(browser, step) {
      if (heldBy(browser)[0]) return false;
      const { you, token, players } = await browser.json(`${anyPath()}/join`, { name: `Pupil ${step}` });
      expect(pupils.has(you)).toBe(false);
      pupils.set(you, { name: players.find(({ id }) => id === you).name, token, browser, hasLeft: false });
    },
    async claim(browser) {
      const [, pupil] = anyPupil();
      if (!pupil) return false;
      await browser.json(`${anyPath()}/claim`, { token: pupil.token });
      seat(browser, pupil);
    },
    async claimWithDeadToken(browser) {
      if (deadTokens.length === 0) return false;
      const { refusal } = await browser.json(`${anyPath()}/claim`, { token: pick(deadTokens, random) });
      expect(refusal).toBe("403 not_your_seat");
    },
    async signOut(browser) {
      await browser.json(`${anyPath()}/sign-out`, {});
      Object.assign(heldBy(browser)[1] ?? {}, { browser: null });
    },
    async changeDevice(browser) {
      const [id, pupil] = anyPupil();
      if (!pupil || removedBrowsers.has(browser)) return false;
      await host.json(`${anyPath()}/reseat`, { player: id });
      deadTokens.push(pupil.token);
      pupil.token = (await browser.json(`${anyPath()}/join`, { name: pupil.name })).token;
      seat(browser, pupil);
    },
    async remove() {
      const [id, pupil] = anyPupil();
      if (pupils.size < 3) return false;
      await host.json(`${anyPath()}/remove`, { player: id });
      deadTokens.push(pupil.token);
      removedBrowsers.add(pupil.browser);
      pupils.delete(id);
    },
    async leave(browser) {
      await browser.json(`${anyPath()}/leave`, {});
      Object.assign(heldBy(browser)[1] ?? {}, { hasLeft: true });
    },
    async write(browser) {
      const [id, pupil] = heldBy(browser);
      if (!pupil) return false;
      await browser.json(`${anyPath()}/work`, { source: workOf(id), game: "rps", test: "ran" });
      pupil.hasWork = true;
    },
    restart: () => runInDurableObject(stub, (object) => void Object.assign(object.store, { copy: undefined })),
    async playAndGoOn() {
      const latest = paths.at(-1);
      const { mode, players, games = [] } = await host.json(`${latest}/start`, { latest: 1 });
      if (mode === "programs") {
        const [first, second] = players.filter(({ hasProgram }) => hasProgram).map(({ id }) => String(id));
        const results = { played: [{ sides: [first, second], wins: [7, 2] }], faults: {}, race: null };
        await host.json(`${latest}/results`, { results: JSON.stringify(results) });
      }
      await host.json(`${latest}/finish`, {});
      for (const game of games) {
        await pupils.get(game.players[0]).browser.json(`/rooms/${game.room}/stop`, {});
        await reported(`/rooms/${game.room}`);
      }
      finished.set(latest, (await host.json(latest)).players);
      const { code } = await host.json(`${latest}/again`, { mode: pick(["arena", "programs"], random) });
      paths.push(`/tournaments/${code}`);
    },
  };

  async function checkBrowser(browser, address) {
    const [id = null, pupil] = heldBy(browser);
    const json = await browser.json(address);
    const isShown = pupil && (!pupil.hasLeft || finished.get(address)?.some((player) => player.id === id));
    expect([json.you, json.token]).toEqual(isShown ? [id, pupil.token] : [null, null]);
    const versions = await browser.json(`${address}/versions?game=rps`);
    if (pupil) expect(versions.map(({ source }) => source)).toEqual(pupil.hasWork ? [workOf(id)] : []);

    const [other] = anyPupil();
    const others = [address, `${address}/versions?game=rps&player=${other}`, `${address}/class`];
    const seen = JSON.stringify([json, versions]) + (await Promise.all(others.map((to) => browser.html(to))));
    for (const [otherId, { token }] of pupils)
      if (otherId !== id) expect([token, workOf(otherId)].filter((secret) => seen.includes(secret))).toEqual([]);
  }

  async function check() {
    for (const address of paths) {
      const { players } = await host.json(address);
      const expected = finished
        .get(address)
        ?.filter(({ id }) => pupils.has(id))
        .map(({ rank, failed, ...result }) => result);
      const staying = [...pupils].filter(([, { hasLeft }]) => !hasLeft).map(([id]) => id);
      if (expected) expect(players).toMatchObject(expected);
      else expect(players.map(({ id }) => id).sort()).toEqual(staying.sort());
      for (const { id, name } of players) expect(name).toBe(pupils.get(id).name);
    }
    const { pupils: listed } = await host.json(`${anyPath()}/class`);
    expect(listed.map(({ id }) => id).sort()).toEqual([...pupils.keys()].sort());
    for (const browser of browsers) await checkBrowser(browser, anyPath());
  }

  for (const step of range(STEPS)) {
    const name = step < 3 ? "join" : pick([...Object.keys(actions), "join", "write"], random);
    if ((await actions[name](step < 3 ? browsers[step] : pick(browsers, random), step)) === false) continue;
    done.add(name);
    await check();
  }
  return Object.keys(actions).filter((name) => !done.has(name));
}

test("whatever a class does, each browser is one pupil, sees no other's secrets, and results stay", async () => {
  const missed = [await drive(1), await drive(2), await drive(3)];
  expect(missed[0].filter((name) => missed.every((names) => names.includes(name)))).toEqual([]);
});
