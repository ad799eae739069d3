#!/usr/bin/env node
import { accessSync, constants, mkdirSync } from "node:fs";
import { createServer } from "node:net";
import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { runCommand, UsageError, wholeNumberFlag } from "./command";
import { serve } from "./runtime";

const HELP = `Usage: recess-games [options]

Serves tic-tac-toe and rock-paper-scissors. PLAYER_NAME in the environment is the name to greet.

  --port N         The port to listen on (default 8787; 0 picks a free one)
  --ip ADDRESS     The address to listen on (default 127.0.0.1; 0.0.0.0 for a classroom network)
  --data FOLDER    Where rooms are kept (default ./recess-data)
  --rate-limit N   New rooms, and lab runs, a minute per address (default 300 and 600)
  --help           Show this text`;

/** The addresses that others can type. */
function addressesOf(ip: string): string[] {
  if (ip !== "0.0.0.0" && ip !== "::") return [ip.includes(":") ? `[${ip}]` : ip];
  const interfaces = Object.values(networkInterfaces()).flatMap((entries) => entries ?? []);
  return interfaces.filter(({ family }) => family === "IPv4").map(({ address }) => address);
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: "8787" },
      ip: { type: "string", default: "127.0.0.1" },
      data: { type: "string", default: "recess-data" },
      "rate-limit": { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(HELP);

  const { ip, "rate-limit": rateLimit } = values;
  const port = wholeNumberFlag("port", values.port, 0, 65_535);
  const dataFolder = resolve(values.data);
  await checkCanListen(ip, port);
  checkCanWrite(dataFolder);
  const url = await serve({
    // This file is built as dist/cli.js.
    root: fileURLToPath(new URL("..", import.meta.url)),
    ip,
    port,
    dataFolder,
    playerName: process.env.PLAYER_NAME,
    rateLimit: rateLimit === undefined ? undefined : wholeNumberFlag("rate-limit", rateLimit, 1, 1e9),
  }).ready;
  for (const address of addressesOf(ip)) console.log(`Recess is ready on http://${address}:${url.port || 80}`);
  console.log(`Rooms are kept in ${dataFolder}. Press Ctrl+C to stop.`);
});

/** The runtime's own report of a busy port is a page of C++. */
function checkCanListen(ip: string, port: number): Promise<void> {
  return new Promise((done, fail) => {
    const probe = createServer();
    probe.on("error", ({ code }: NodeJS.ErrnoException) => {
      const advice = code === "EADDRINUSE" ? "It is in use; choose another with --port." : "Check --ip and --port.";
      fail(new UsageError(`Cannot listen on ${ip}, port ${port} (${code}). ${advice}`));
    });
    probe.listen(port, ip, () => probe.close(() => done()));
  });
}

function checkCanWrite(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch {
    throw new UsageError(`Cannot keep rooms in ${folder}. Choose another folder with --data.`);
  }
}
