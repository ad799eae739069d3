import { spawnSync } from "node:child_process";
import { readFileSync, readSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import type { Reply } from "../../engine/contest/program";
import { seededRandom } from "../../engine/random";
import type { RunnerReply, RunnerStart } from "./process";

// Plays one match for a student's JavaScript program. process.ts describes the conversation.

const CHANNEL = 3;
const { path, seed, weapons }: RunnerStart = JSON.parse(process.argv.splice(2)[0]);

type Exports = { choose?: unknown; default?: unknown } | undefined;

function reply(message: Reply): void {
  const { user, system } = process.cpuUsage();
  writeSync(CHANNEL, `${JSON.stringify({ ...message, cpuMs: (user + system) / 1000 } satisfies RunnerReply)}\n`);
}

/** A plain script need not export its function. A module must. */
async function load(): Promise<unknown> {
  const scope = {
    require: createRequire(path),
    module: { exports: {} },
    exports: {},
    __dirname: dirname(path),
    __filename: path,
  };
  scope.exports = scope.module.exports;
  const source = `${new TextDecoder().decode(readFileSync(path)).replace(/^#!/, "//")}\n;return typeof choose === "function" && choose`;
  let script: (...values: unknown[]) => unknown;
  try {
    script = compileFunction(source, Object.keys(scope), { filename: path }) as typeof script;
  } catch {
    const exported: Exports = await import(pathToFileURL(path).href);
    return exported?.choose ?? exported?.default;
  }
  return script(...Object.values(scope)) || ((scope.module.exports as Exports)?.choose ?? scope.module.exports);
}

function describe(error: unknown): Reply {
  if (!(error instanceof Error)) return { fault: { kind: "error", detail: String(error).slice(0, 200) } };
  // A module's syntax error does not say where it is, but Node's own check does.
  const check = error instanceof SyntaxError ? spawnSync(process.execPath, ["--check", path]).stderr : "";
  const trace = `${check}\n${error.stack}`.replace(/file:\/\/[^\s)]+/g, (url) => fileURLToPath(url));
  const place = trace.split("\n").find((line) => line.includes(dirname(path)) && /:\d+/.test(line)) ?? "";
  const [, file, line] = /^(.+?):(\d+)/.exec(place.slice(place.indexOf(dirname(path)))) ?? [];
  const detail = `${error.name}: ${error.message.split("\n")[0].slice(0, 200)}`;
  const isOutOfMemory = /^Invalid (string|array) length|allocation failed/.test(error.message);
  return { fault: { kind: isOutOfMemory ? "memory" : "scriptError", detail, file, line: Number(line) || undefined } };
}

async function play(): Promise<void> {
  Math.random = seededRandom(seed);
  const choose = await load();
  if (typeof choose !== "function") return reply({ fault: { kind: "noExport" } });
  const [mine, theirs]: string[][] = [[], []];
  const request = Buffer.alloc(16);
  for (let size = readSync(CHANNEL, request); size > 0; size = readSync(CHANNEL, request)) {
    const [my, their] = request.toString("utf8", 0, size).split(" ").map(Number);
    if (my >= 0) {
      mine.push(weapons[my]);
      theirs.push(weapons[their]);
    }
    const thrown: unknown = await choose([...mine], [...theirs]);
    if (typeof thrown !== "string" && typeof thrown !== "number")
      return reply({
        fault: thrown
          ? { kind: "notAThrow", detail: `<${typeof thrown}>` }
          : { kind: "nothingReturned", detail: String(thrown) },
      });
    reply({ throw: String(thrown).slice(0, 40), plays: "choose(mine, theirs)" });
  }
}

process.on("uncaughtException", (error) => reply(describe(error)));
process.on("beforeExit", () => reply({ fault: { kind: "input" } }));
void play().catch((error) => reply(describe(error)));
