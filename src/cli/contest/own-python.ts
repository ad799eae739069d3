import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rm, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Entry, parseSaid, type Reply } from "../../engine/contest/program";
import { PYTHON_FILES, startMessage } from "../../sandbox/python/files";
import type { StartRuntime } from "../../sandbox/worker";
import runner from "./own-python.py";

/** The one way out of the sandbox: the interpreter that --python names, and a folder for copies of the entries. */
export interface OwnPython {
  python: string;
  folder: string;
}

/** Long enough to import a large library. No steps are counted here. */
const CALL_SECONDS = 20;

function write(folder: string, files: Entry["files"]): void {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

export function ownPython({ python, folder }: OwnPython): StartRuntime {
  return async (meter) => async (entry, start) => {
    const home = mkdtempSync(join(folder, "match-"));
    const root = join(home, "hand-in");
    try {
      write(home, [...PYTHON_FILES, ["runner.py", runner]]);
      write(root, entry.files);
    } catch (error) {
      const detail = (error as NodeJS.ErrnoException).code;
      return { ask: () => ({ said: { fault: { kind: "notStarted", detail } }, steps: 0, printed: "" }) };
    }
    const child = spawn(python, ["-B", join(home, "runner.py"), String(CALL_SECONDS)], {
      cwd: dirname(join(root, entry.path)),
      env: { ...process.env, PYTHONHASHSEED: "0", PYTHONUTF8: "1" },
      stdio: ["pipe", "pipe", "ignore"],
    });
    child.stdin.on("error", () => child.kill());
    const replies = child.stdout[Symbol.asyncIterator]();
    const heartbeat = setInterval(() => meter.onAlive(performance.now()), 250);

    async function send(text: string): Promise<Reply> {
      const sentAt = performance.now();
      child.stdin.write(`${text}\n`);
      const { value = "" } = await replies.next();
      const isLate = performance.now() - sentAt >= 1000 * CALL_SECONDS;
      return { said: isLate ? { fault: { kind: "tooSlow" } } : parseSaid(String(value)), steps: 0, printed: "" };
    }
    await send(startMessage(entry, start, root));
    return {
      // A process has no copy of its memory to go back to, so the file is run again for each move on a board.
      ask: (question) => send(JSON.stringify({ ...question, isLoaded: false })),
      stop() {
        clearInterval(heartbeat);
        child.kill("SIGKILL");
        child.stdout.destroy();
        rm(home, { recursive: true, force: true, maxRetries: 5 }, () => {});
      },
    };
  };
}
