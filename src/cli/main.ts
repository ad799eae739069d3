#!/usr/bin/env node
import { constants } from "node:os";
import { runCommand } from "./command";
import { contest } from "./contest/command";

const [first, ...rest] = process.argv.slice(2);

// An exit, unlike these signals, runs the handlers that stop what we started.
for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"] as const)
  process.once(signal, () => process.exit(128 + constants.signals[signal]));

await runCommand(async () => {
  if (first === "contest") return contest(rest);
  // Miniflare is slow to load, and a contest does not need it.
  const { serve } = await import("./serve/command");
  return serve(process.argv.slice(2));
});
