import { execFileSync } from "node:child_process";
import { expect, test } from "./fixtures";

// It needs no browser, but it does need the real server that these tests have.
test("the example bot plays its rounds and checks each commitment", ({ server }) => {
  const output = execFileSync("python3", ["examples/bot.py", server.url, "expert", "40"], {
    env: { ...process.env, no_proxy: "*" },
  });
  const { played, wins, ties } = JSON.parse(String(output));
  expect([played, wins[0] + wins[1] + ties]).toEqual([40, 40]);
  expect(wins[1]).toBeGreaterThan(wins[0]);
});
