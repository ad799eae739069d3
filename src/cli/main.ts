#!/usr/bin/env node
import { runCommand } from "./command";
import { contest } from "./contest/command";

const [first, ...rest] = process.argv.slice(2);

// An exit, unlike these signals, runs the handlers that stop what we started.
for (const [signal, code] of [
  ["SIGHUP", 129],
  ["SIGINT", 130],
  ["SIGTERM", 143],
] as const)
  process.once(signal, () => process.exit(code));

await runCommand(async () => {
  if (first === "contest") return contest(rest);
  // Wrangler takes seconds to load, and its bulk would slow every process that a contest starts.
  const { serve } = await import("./serve/command");
  return serve(process.argv.slice(2));
});
