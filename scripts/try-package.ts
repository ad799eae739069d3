import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "./harness/client";
import { LocalServer } from "./harness/launch";

// Installs the tarball in an empty folder, as a new user would, and plays there.

const folder = mkdtempSync(join(tmpdir(), "recess-package-"));
try {
  execFileSync("npm", ["pack", "--silent", "--pack-destination", folder]);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  execFileSync("npm", ["install", "--silent", `./${tarball}`], { cwd: folder });

  const server = new LocalServer("Ada", join(folder, "node_modules/.bin/recess-games"));
  await server.start();
  const client = new Client(server.url);
  for (const path of ["/", "/assets/app.js", "/assets/style.css", "/icons.svg", "/preview.png", "/lab/match"])
    await client.expect(path);
  assert.match((await client.expect("/lobby")).text, /Welcome Ada/);
  const room = await client.open("game=rps&opponent=expert");
  await client.expect(`${room}/move`, "move=rock");

  await server.kill();
  await server.start();
  const { turn, tally } = await client.json<{ turn: number; tally: { played: number } }>(room);
  assert.deepEqual([turn, tally.played], [1, 1]);
  assert.ok(existsSync(join(server.folder, "recess-data")), "Rooms are kept in the folder that the command runs in.");
  assert.ok(!existsSync(join(folder, "node_modules/recess-games/.wrangler")), "Nothing is written into node_modules.");
  await server.dispose();
  console.log(`${tarball} installs, serves the games, and keeps its rooms.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
