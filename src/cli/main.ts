#!/usr/bin/env node
import { runCommand } from "./command";
import { contest } from "./contest/command";
import { serve } from "./serve/command";

const [first, ...rest] = process.argv.slice(2);

// An exit, unlike these signals, runs the handlers that stop what we started.
for (const [signal, code] of [
  ["SIGHUP", 129],
  ["SIGINT", 130],
  ["SIGTERM", 143],
] as const)
  process.once(signal, () => process.exit(code));

await runCommand(() => (first === "contest" ? contest(rest) : serve(process.argv.slice(2))));
