import "../src/cli/serve/no-telemetry";
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";

// Runs wrangler with the project's environment, on any operating system.
// Its package.json is the one path that every version exports.
const wrangler = join(createRequire(import.meta.url).resolve("wrangler/package.json"), "../bin/wrangler.js");
const child = spawn(process.execPath, [wrangler, ...process.argv.slice(2)], { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => child.kill(signal));
child.on("exit", (code) => process.exit(code ?? 1));
