import { spawn } from "node:child_process";
import { expect, test } from "@playwright/test";
import { AS_JSON, Client } from "../../scripts/harness/client";

test("plain wrangler dev plays, and does not list the rooms to a visitor", async () => {
  const args = ["wrangler", "dev", "--port", "0", "--inspector-port", "0", "--persist-to", test.info().outputPath()];
  const { X_LOCAL_EXPLORER: _, ...env } = process.env;
  const wrangler = spawn("npx", args, {
    env: { ...env, FORCE_COLOR: "0" },
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    let output = "";
    wrangler.stdout.on("data", (text) => {
      output += text;
    });
    await expect.poll(() => output, { timeout: 60_000 }).toMatch(/Ready on /);
    const client = new Client(/Ready on (\S+)/.exec(output)[1]);
    await client.open("game=rps");
    const { status } = await client.send(
      "/cdn-cgi/explorer/api/workers/durable_objects/namespaces",
      undefined,
      AS_JSON,
    );
    expect(status).toBe(404);
  } finally {
    process.kill(-wrangler.pid);
  }
});
