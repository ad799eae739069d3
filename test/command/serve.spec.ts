import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { test as base, expect } from "@playwright/test";
import { WebSocket } from "ws";
import { AS_JSON, Client } from "../../scripts/harness/client";
import { COMMAND, LocalServer } from "../../scripts/harness/launch";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  start: async ({}, use) => {
    const servers = [];
    await use(async (flags) => {
      const server = new LocalServer("Ada", flags);
      servers.push(server);
      await server.start();
      const data = join(server.folder, "recess-data");
      const runtime = () => Number(readFileSync(join(data, "lock"), "utf8"));
      return { server, data, runtime, client: new Client(server.url) };
    });
    for (const server of servers) await server.dispose();
  },
});

function isRunning(pid) {
  try {
    return !String(execFileSync("ps", ["-o", "stat=", "-p", String(pid)])).startsWith("Z");
  } catch {
    return false;
  }
}

const secondServer = (data) =>
  promisify(execFile)(process.execPath, [COMMAND, "--port", "0", "--data", data], { timeout: 20_000 });

test("it serves the games, and keeps its rooms through a crash", async ({ start }) => {
  const { server, client } = await start();
  for (const path of ["/", "/assets/app.js", "/assets/tournament.js", "/icons.svg", "/preview.png", "/lab/match"])
    await client.expect(path);
  expect((await client.expect("/lobby")).text).toContain("Welcome Ada");
  const { text: notices } = await client.expect("/notices.txt");
  for (const name of ["htmx.org", "hono", "@codemirror/view", "pyodide", "fflate"])
    expect(notices).toContain(`=\n${name} `);
  for (const insidePyodide of ["PYTHON SOFTWARE FOUNDATION LICENSE", "Daan Leijen", "Eric Wendelin"])
    expect(notices).toContain(insidePyodide);
  const room = await client.open("game=rps&opponent=expert");
  await client.expect(`${room}/move`, "move=rock");
  await server.kill();
  await server.start();
  expect(JSON.parse((await client.persist(room)).text).tally.played).toBe(1);
});

test("games carry on beside a long round robin", async ({ start }) => {
  const { client } = await start();
  const room = await client.open("game=rps");
  const path = "/lab?rounds=10000&seed=2";
  const hangUp = new AbortController();
  let isFinished = false;
  const run = fetch(client.origin + path, { headers: AS_JSON, signal: hangUp.signal }).then(() => {
    isFinished = true;
  });
  expect((await client.expect(path)).text).toContain("of 45 matches");
  for (let move = 0; move < 5; move++) await client.expect(`${room}/move`, "move=rock");
  expect(isFinished).toBe(false);
  hangUp.abort();
  await expect(run).rejects.toThrow();
});

test("--name is the name to greet, in place of PLAYER_NAME", async ({ start }) => {
  const { client } = await start(["--name", "Mme Hélène"]);
  expect((await client.json("/lobby")).name).toBe("Mme Hélène");
});

test("a runtime that dies is started again, and one that keeps dying ends the command", async ({ start }) => {
  const { server, client, runtime } = await start();
  const room = await client.open("game=rps");
  const exited = once(server.child, "exit");
  for (const death of [1, 2, 3]) {
    const pid = runtime();
    process.kill(pid, "SIGKILL");
    await expect.poll(runtime).not.toBe(pid);
    expect(JSON.parse((await client.persist(`${room}/move`, "move=rock")).text).turn).toBe(death);
  }
  process.kill(runtime(), "SIGKILL");
  expect(await exited).toEqual([1, null]);
});

test("a second server on the same data refuses to start", async ({ start }) => {
  const { data } = await start();
  await expect(secondServer(data)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Another Recess is using/),
  });
});

for (const signal of ["SIGHUP", "SIGKILL"]) {
  test(`${signal} to the command alone stops the runtime too`, async ({ start }) => {
    const { server, runtime } = await start();
    const pid = runtime();
    expect(isRunning(pid)).toBe(true);
    server.child.kill(signal);
    await expect.poll(() => isRunning(pid)).toBe(false);
    await server.start();
  });
}

test("behind a proxy it plays, invitations carry the public address, and other sites are refused", async ({
  start,
}) => {
  const { client } = await start(["--public-url", "https://games.example.org/"]);
  const open = (Origin) => client.send("/rooms", "game=rps&opponent=friend", { ...AS_JSON, Origin });
  expect((await open("https://elsewhere.example.org")).status).toBe(403);
  const room = `/rooms/${JSON.parse((await open("https://games.example.org")).text).id}`;
  const socket = new WebSocket(`${client.origin}${room}/live`, {
    origin: "https://games.example.org",
    headers: { Cookie: client.cookie },
  });
  expect(String(await once(socket, "message"))).toContain(`value="https://games.example.org${room}"`);
  socket.close();
});

test("a request that is refused unread does not cost the next player their move", async ({ start }) => {
  const { client } = await start();
  const room = await client.open("game=rps");
  for (let round = 0; round < 100; round++) {
    for (const [status, ...request] of [
      [403, "/rooms", "game=rps", { Origin: "https://elsewhere.example.org" }],
      [404, "/nowhere", "game=rps"],
      [413, "/rooms", `game=${"x".repeat(50_000)}`],
    ]) {
      expect((await client.send(...request)).status).toBe(status);
      await client.expect(`${room}/move`, "move=rock");
    }
  }
});

// Both wait on the runtime's own timers, which no test clock can move, so they share the wait.
test("idle connections lose no move, and sockets keep their seats and languages through hibernation", async ({
  start,
}) => {
  const { server, client } = await start();
  const guest = new Client(server.url);
  const idleRoom = await client.open("game=tictactoe&opponent=friend");
  await guest.expect(`${idleRoom}/join`, "name=Ana");
  const socket = new WebSocket(`${server.url}${idleRoom}/live`, {
    headers: { Cookie: guest.cookie, "Accept-Language": "fr" },
  });
  await once(socket, "message");
  // The runtime drops an idle object from memory after ten seconds.
  const hibernated = sleep(11_000);

  const players = Array.from({ length: 30 }, () => new Client(server.url));
  const rooms = await Promise.all(players.map((player) => player.open("game=rps")));
  const refused = [
    ["/rooms", "game=rps", { Origin: "https://elsewhere.example.org" }],
    ["/icons.svg", "x".repeat(50_000)],
    ["/about", "x".repeat(50_000)],
  ];
  for (const pause of [0, 0, 0, 0, 1950, 4950]) {
    await sleep(pause);
    await Promise.all(
      players.map(async (player, index) => {
        expect((await client.send(...refused[index % 3])).status).toBeLessThan(500);
        await player.expect(`${rooms[index]}/move`, "move=rock");
      }),
    );
  }

  await hibernated;
  const [[push]] = await Promise.all([once(socket, "message"), client.expect(`${idleRoom}/move`, "move=11")]);
  expect(String(push)).toMatch(/Ada a joué au centre.*À vous de jouer/s);
  socket.close();
});

test("Miniflare's own headers and addresses do nothing for a visitor", async ({ start }) => {
  const { client } = await start();
  const forged = { "MF-Original-URL": "http://localhost/lobby", "MF-CF-Blob": "{" };
  expect((await client.expect("/about", undefined, forged)).text).toContain("What is stored");
  expect((await client.send("/cdn-cgi/mf/scheduled")).status).toBe(404);
});

test("a visitor's own CF-Connecting-IP does not get round the limit", async ({ start }) => {
  const { client } = await start(["--rate-limit", "2"]);
  const statuses = [];
  // Enough to pass the limit even if they straddle two minutes of the clock.
  for (const last of [1, 2, 3, 4, 5])
    statuses.push((await client.send("/rooms", "game=rps", { "CF-Connecting-IP": `192.0.2.${last}` })).status);
  expect(statuses).toContain(429);
});

test("unknown addresses and lab runs do not fill the data folder, whatever cannot be deleted", async ({ start }) => {
  const { server, client, data } = await start();
  const room = await client.open("game=rps");
  for (let index = 0; index < 20; index++) {
    await client.send(`/rooms/${String(index).padStart(32, "a")}`);
    await client.expect(`/lab?rounds=1&seed=${index}`);
  }
  const databases = () =>
    readdirSync(data, { recursive: true }).filter((name) => /recess-games-\w+.[0-9a-f]{64}\.sqlite$/.test(name));
  expect(databases()).toHaveLength(22);
  await server.kill();
  for (const name of databases()) utimesSync(join(data, name), 0, 0);
  // A folder under a database's name cannot be deleted as a file, like one that is open on Windows.
  const stuck = join(data, "do", `${"0".repeat(64)}.sqlite`);
  mkdirSync(stuck);
  utimesSync(stuck, 0, 0);
  await server.start();
  await expect.poll(() => databases().length).toBe(1);
  expect((await client.persist(room)).status).toBe(200);
});
