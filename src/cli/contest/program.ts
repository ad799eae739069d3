import { type ChildProcess, spawn } from "node:child_process";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import type { Duplex } from "node:stream";
import { isRefusal } from "../../engine/refusal";
import { type History, pastOf, throwAgo } from "../../engine/rps/history";
import { parseWeapon } from "../../engine/rps/notation";
import type { WeaponSet } from "../../engine/rps/weapons";
import type { Seat } from "../../engine/seats";
import { DEFAULT_LANGUAGE, vocabularyOf } from "../../i18n/messages";
import { packagePath } from "../command";
import type { Entry } from "./entries";

// A student's program runs in a new process for each match, behind runner.py or runner.ts, and talks on descriptor 3,
// so that it may print what it likes. Each round it is sent the last two throws, and answers with one line of JSON.

/** Long enough to import a large library. */
const FIRST_THROW_MS = 20_000;
const THROW_MS = 5000;
/** Over a whole match, on top of the first throw's allowance. */
const MEAN_THROW_MS = 50;
const WATCH_MS = 250;

const VOCABULARY = vocabularyOf(DEFAULT_LANGUAGE);

/** What a runner is told as it starts. */
export interface MatchStart {
  path: string;
  seed: number;
  rounds: number;
  weapons: readonly string[];
}

export type Reply = { throw: string } | { problem: string; file?: string; line?: number };

/** The entry is set aside, and the contest goes on. */
export class EntryFault extends Error {
  constructor(
    readonly entry: Entry,
    problem: string,
    readonly file = entry.path,
    readonly line?: number,
  ) {
    super(problem);
  }
}

const running = new Set<Program>();
process.once("exit", () => {
  for (const program of running) program.stop();
});

export class Program {
  private readonly child: ChildProcess;
  private readonly channel: Duplex;
  private readonly watch = setInterval(() => this.checkTime(), WATCH_MS);
  private awaited: { since: number; limit: number; answer: (reply: Reply) => void } | null = null;
  /** A cache, since parsing a throw costs more than the rest of a round. */
  private readonly spellings = new Map<string, number>();
  private timeLeft: number;
  /** The problem that ended it, which may be reported between two throws. */
  private ending: Reply | null = null;

  constructor(
    private readonly entry: Entry,
    private readonly set: WeaponSet,
    { seed, rounds, python }: { seed: number; rounds: number; python: string },
  ) {
    const start: MatchStart = { path: entry.path, seed, rounds, weapons: set.ids };
    const [command, ...args] =
      entry.language === "python"
        ? [python, "-B", packagePath("src/cli/contest/runner.py")]
        : [process.execPath, packagePath("dist/runner.js")];
    this.timeLeft = FIRST_THROW_MS + MEAN_THROW_MS * rounds;
    this.child = spawn(command, [...args, JSON.stringify(start)], {
      cwd: dirname(entry.path),
      env: { ...process.env, PYTHONHASHSEED: "0", PYTHONUTF8: "1" },
      stdio: ["ignore", "ignore", "ignore", "pipe"],
      // In a group of its own, so that whatever it starts is stopped with it.
      detached: process.platform !== "win32",
    });
    running.add(this);
    this.channel = this.child.stdio[3] as Duplex;
    const exited = (): void => this.receive({ problem: "it exited before the match was over" });
    this.child.on("error", ({ message }) => this.receive({ problem: `it could not be started (${message})` }));
    createInterface(this.channel)
      .on("line", (line) => this.receive(JSON.parse(line)))
      .on("error", exited)
      .on("close", exited);
  }

  async throwNext(history: History, seat: Seat): Promise<number> {
    const { mine, theirs, rounds } = pastOf(this.set, history, seat);
    const reply = await new Promise<Reply>((answer) => {
      if (this.ending) return answer(this.ending);
      this.awaited = { since: performance.now(), limit: rounds === 0 ? FIRST_THROW_MS : THROW_MS, answer };
      this.channel.write(`${throwAgo(mine, 1)} ${throwAgo(theirs, 1)}\n`);
    });
    if ("problem" in reply) throw new EntryFault(this.entry, reply.problem, reply.file, reply.line);
    const weapon = this.spellings.get(reply.throw) ?? parseWeapon(this.set, reply.throw, VOCABULARY);
    if (isRefusal(weapon))
      throw new EntryFault(this.entry, `it returned ${JSON.stringify(reply.throw)}, which is not a throw`);
    this.spellings.set(reply.throw, weapon);
    return weapon;
  }

  stop(): void {
    clearInterval(this.watch);
    if (!running.delete(this) || !this.child.pid) return;
    this.channel.destroy();
    try {
      process.kill(process.platform === "win32" ? this.child.pid : -this.child.pid, "SIGKILL");
    } catch {
      // It had already gone.
    }
  }

  private receive(reply: Reply): void {
    if ("problem" in reply) this.ending ??= reply;
    if (!this.awaited) return;
    this.timeLeft -= performance.now() - this.awaited.since;
    this.awaited.answer(reply);
    this.awaited = null;
  }

  private checkTime(): void {
    const { since = performance.now(), limit = THROW_MS } = this.awaited ?? {};
    if (performance.now() - since > limit)
      this.receive({ problem: `it did not return within ${limit / 1000} seconds` });
    else if (this.timeLeft < 0) this.receive({ problem: `it is too slow, at over ${MEAN_THROW_MS} ms a throw` });
  }
}
