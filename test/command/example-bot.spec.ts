import { execFile, execFileSync } from "node:child_process";
import { promisify } from "node:util";
import { Client } from "../../scripts/harness/client";
import { expect, test } from "../browser/fixtures";

test("the example bot plays its rounds and checks each commitment", ({ server }) => {
  const output = execFileSync("python3", ["examples/bot.py", server.url, "expert", "40"], {
    env: { ...process.env, no_proxy: "*" },
  });
  const { played, wins, ties } = JSON.parse(String(output));
  expect([played, wins[0] + wins[1] + ties]).toEqual([40, 40]);
  expect(wins[1]).toBeGreaterThan(wins[0]);
});

const runBot = (...args) =>
  promisify(execFile)("python3", ["examples/bot.py", ...args], { env: { ...process.env, no_proxy: "*" } });

for (const game of ["rps", "tictactoe"]) {
  test(`two example bots join a ${game} knockout by its code, and play it out`, async ({ server }) => {
    const host = new Client(server.url);
    const { code } = await host.json("/tournaments", `game=${game}&mode=knockout`);
    const bots = ["One", "Two"].map((name) => runBot(server.url, "--join", code.toLowerCase(), "--name", name));
    await expect.poll(async () => (await host.json(`/tournaments/${code}`)).players.length).toBe(2);
    await host.json(`/tournaments/${code}/start`, "");
    const ranks = (await Promise.all(bots)).map(({ stdout }) => JSON.parse(stdout).rank);
    expect(ranks.sort()).toEqual([1, 2]);
  });
}

test("the example bot says in one line what is wrong", async ({ server }) => {
  await server.kill();
  await expect(runBot(server.url)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Cannot reach .*\n$/),
  });
  await server.start();
  await expect(runBot(server.url, "--join", "CCCCCC")).rejects.toMatchObject({
    stderr: expect.stringMatching(/^There’s no class with that code.*\n$/),
  });
});
