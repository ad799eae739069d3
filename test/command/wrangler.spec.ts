import { execFileSync, spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { AS_JSON, Client } from "../../scripts/harness/client";

async function withWranglerDev(options, use) {
  const args = ["wrangler", "dev", "--port", "0", "--inspector-port", "0", "--persist-to", test.info().outputPath()];
  const { X_LOCAL_EXPLORER: _, ...env } = process.env;
  const wrangler = spawn("npx", [...args, ...options], { env: { ...env, FORCE_COLOR: "0" }, detached: true });
  let output = "";
  for (const stream of [wrangler.stdout, wrangler.stderr])
    stream.on("data", (text) => {
      output += text;
    });
  try {
    await use(() => output, wrangler);
  } finally {
    if (wrangler.exitCode === null) process.kill(-wrangler.pid);
  }
}

test("plain wrangler dev plays, and does not list the rooms to a visitor", () =>
  withWranglerDev([], async (output) => {
    await expect.poll(output, { timeout: 60_000 }).toMatch(/Ready on /);
    const client = new Client(/Ready on (\S+)/.exec(output())[1]);
    await client.open("game=rps");
    const explorer = "/cdn-cgi/explorer/api/workers/durable_objects/namespaces";
    expect((await client.send(explorer, undefined, AS_JSON)).status).toBe(404);
  }));

test("wrangler dev that has not read the safe settings serves nothing, and says what to do", async () => {
  const file = test.info().outputPath("other.env");
  writeFileSync(file, "CLOUDFLARE_CF_FETCH_ENABLED=false\nWRANGLER_HIDE_BANNER=true\n");
  await withWranglerDev(["--env-file", file], async (output, wrangler) => {
    await expect.poll(() => wrangler.exitCode, { timeout: 60_000 }).toBe(1);
    expect(output()).toContain("without the safe settings");
    expect(output()).not.toContain("Ready on");
  });
});

test("git would commit no file in which Cloudflare suggests keeping a token", () => {
  const files = [".env", ".env.local", ".env.production", ".dev.vars", ".dev.vars.staging"];
  // A file that is already committed does not count as ignored.
  const ignored = execFileSync("git", ["check-ignore", ...files], { encoding: "utf8" });
  expect(ignored.trim().split("\n")).toEqual(files);
});
