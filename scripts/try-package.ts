import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// Installs the tarball in an empty folder, as a new user would, and runs Playwright's tests on that command.

const folder = mkdtempSync(join(tmpdir(), "recess-package-"));
try {
  execFileSync("npm", ["pack", "--silent", "--ignore-scripts", "--pack-destination", folder]);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  execFileSync("npm", ["install", "--silent", "--prefer-offline", "--no-audit", `./${tarball}`], { cwd: folder });

  assert.ok(!existsSync(join(folder, "node_modules/wrangler")), "The command does not bring wrangler with it.");
  assert.ok(!existsSync(join(folder, "node_modules/hono")), "What is bundled is not installed as well.");
  const env = { ...process.env, RECESS_COMMAND: join(folder, "node_modules/.bin/recess-games") };
  execFileSync("npx", ["playwright", "test", ...process.argv.slice(2)], { env, stdio: "inherit" });
  assert.ok(!existsSync(join(folder, "node_modules/recess-games/.wrangler")), "Nothing is written into node_modules.");
  console.log(`${tarball} installs, and its command passes its tests.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
