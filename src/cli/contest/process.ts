import { type ChildProcess, spawn } from "node:child_process";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import type { Duplex } from "node:stream";
import type { MatchStart, Reply, RunningProgram } from "../../engine/contest/program";
import { NONE } from "../../engine/rps/history";
import { packagePath } from "../command";
import type { SourceFile } from "./files";

// A pupil's program runs in a new process for each match, behind runner.py or runner.ts, and talks on descriptor 3,
// so that it may print what it likes. Each round it is sent the last two throws, and answers with one line of JSON.

/** Long enough to import a large library. */
const FIRST_THROW_MS = 20_000;
const THROW_MS = 5000;
/** Of the program's own CPU, over a whole match, on top of the first throw's allowance. */
const MEAN_THROW_MS = 50;
/** Up to four programs share a core, so waiting counts as this much less than computing. It stops one that sleeps. */
const WAITING_DISCOUNT = 5;
const JAVASCRIPT_MEMORY_MB = 512;
const WATCH_MS = 250;

export type RunnerStart = MatchStart & { path: string };
export type RunnerReply = Reply & { cpuMs?: number };

/** Is told of each process as it starts and stops. When the command ends, even by SIGKILL, it stops those that are left. */
const WATCHDOG = `
const running = new Set();
require("readline").createInterface(process.stdin)
  .on("line", (pid) => running.delete(pid) || running.add(pid))
  .on("close", () => running.forEach((pid) => { try { process.kill(Number(pid), "SIGKILL"); } catch {} }));`;

let watchdog: ChildProcess | undefined;

function tellWatchdog(target: number): void {
  watchdog ??= spawn(process.execPath, ["-e", WATCHDOG], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
    windowsHide: true,
  });
  watchdog.unref();
  watchdog.stdin?.write(`${target}\n`);
}

export class ProgramProcess implements RunningProgram {
  private readonly channel: Duplex;
  /** What to signal: outside Windows its whole group, so that whatever it starts is stopped with it. */
  private readonly target: number | undefined;
  private readonly watch = setInterval(() => this.checkTime(), WATCH_MS);
  private awaited: { since: number; limit: number; answer: (reply: Reply) => void } | null = null;
  private waitedMs = 0;
  /** The fault that ended it, which may be reported between two throws. */
  private ending: Reply | null = null;

  constructor(
    { path, language }: SourceFile,
    private readonly start: MatchStart,
    python: string,
  ) {
    const [command, ...args] =
      language === "python"
        ? [python, "-B", packagePath("src/cli/contest/runner.py"), packagePath("src/engine/contest/adapter.py")]
        : [process.execPath, `--max-old-space-size=${JAVASCRIPT_MEMORY_MB}`, packagePath("dist/runner.js")];
    const isGroup = process.platform !== "win32";
    const child = spawn(command, [...args, JSON.stringify({ ...start, path } satisfies RunnerStart)], {
      cwd: dirname(path),
      env: { ...process.env, PYTHONHASHSEED: "0", PYTHONUTF8: "1" },
      stdio: ["ignore", "ignore", "ignore", "pipe"],
      detached: isGroup,
    });
    this.target = child.pid && (isGroup ? -child.pid : child.pid);
    if (this.target) tellWatchdog(this.target);
    this.channel = child.stdio[3] as Duplex;
    child.on("error", ({ message }) => this.receive({ fault: { kind: "notStarted", detail: message } }));
    // Node aborts when its heap is full, and the system kills a process when the machine's memory is.
    child.on("close", (status, signal) => {
      const isOutOfMemory = status === 134 || signal === "SIGABRT" || signal === "SIGTRAP" || signal === "SIGKILL";
      this.receive({ fault: { kind: isOutOfMemory ? "memory" : "exited" } });
    });
    createInterface(this.channel)
      .on("line", (line) => this.receive(JSON.parse(line)))
      .on("error", () => this.channel.destroy());
  }

  ask(myLast: number, theirLast: number): Promise<Reply> {
    return new Promise((answer) => {
      if (this.ending) return answer(this.ending);
      this.awaited = { since: performance.now(), limit: myLast === NONE ? FIRST_THROW_MS : THROW_MS, answer };
      this.channel.write(`${myLast} ${theirLast}\n`);
    });
  }

  stop(): void {
    clearInterval(this.watch);
    this.channel.destroy();
    if (!this.target) return;
    try {
      process.kill(this.target, "SIGKILL");
    } catch {
      // It had already gone.
    }
    tellWatchdog(this.target);
  }

  private receive({ cpuMs = 0, ...received }: RunnerReply): void {
    this.waitedMs += performance.now() - (this.awaited?.since ?? performance.now());
    const isTooSlow =
      Math.max(cpuMs, this.waitedMs / WAITING_DISCOUNT) > FIRST_THROW_MS + MEAN_THROW_MS * this.start.rounds;
    const reply: Reply = isTooSlow ? { fault: { kind: "tooSlow", detail: String(MEAN_THROW_MS) } } : received;
    if ("fault" in reply) this.ending ??= reply;
    this.awaited?.answer(reply);
    this.awaited = null;
  }

  private checkTime(): void {
    if (this.awaited && performance.now() - this.awaited.since > this.awaited.limit)
      this.receive({ fault: { kind: "timeout", detail: String(this.awaited.limit / 1000) } });
  }
}
