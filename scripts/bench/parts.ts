import { parseArgs } from "node:util";
import { runCommand, UsageError } from "../../src/cli/command";
import { describeMachine } from "./report";

/** Runs the parts that the command line names, or else all. */
export function runParts(script: string, parts: Record<string, () => unknown>): Promise<void> {
  return runCommand(async () => {
    const { positionals } = parseArgs({ allowPositionals: true });
    const names = Object.keys(parts);
    if (positionals.some((part) => !names.includes(part)))
      throw new UsageError(`Usage: npm run ${script} [${names.join("] [")}]`);

    describeMachine();
    for (const part of positionals.length > 0 ? positionals : names) await parts[part]();
  });
}
