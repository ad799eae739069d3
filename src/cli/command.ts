import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** A mistake by whoever ran the command. It is reported in one line, without a stack trace. */
export class UsageError extends Error {}

export async function runCommand(main: () => void | Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    const isBadFlag = error instanceof TypeError && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
    if (!(error instanceof UsageError || isBadFlag)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

export function wholeNumberFlag(flag: string, text: string, min: number, max: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= min && value <= max) return value;
  throw new UsageError(`--${flag} should be a whole number from ${min} to ${max}, not "${text}".`);
}

/** The folder with `public/` and `dist/`. The command is built into dist/. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export function packagePath(path: string): string {
  return join(ROOT, path);
}
