import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** The command just built, unless `npm run test:package` has installed one. */
export const COMMAND = process.env.RECESS_COMMAND ?? resolve("dist/cli.js");

/** The built `recess-games` command on loopback, with data of its own, for tests and measurements to start and kill. */
export class LocalServer {
  url = "";
  child: ChildProcess | null = null;
  readonly folder = mkdtempSync(join(tmpdir(), "recess-"));

  constructor(
    private readonly playerName = "",
    private readonly flags = ["--rate-limit", "1000000"],
    private readonly command = COMMAND,
  ) {
    // The server has its own process group, so it would outlive an interrupted run.
    process.once("exit", () => this.signal());
    process.once("SIGINT", () => process.exit(130));
  }

  /** After a kill, the server comes back on the same port with the same rooms. */
  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : "0";
    const child = spawn(process.execPath, [this.command, "--port", port, ...this.flags], {
      cwd: this.folder,
      env: { ...process.env, PLAYER_NAME: this.playerName, TMPDIR: this.folder },
      stdio: ["ignore", "pipe", "inherit"],
      detached: true,
    });
    this.child = child;
    this.url = await new Promise((ready, failed) => {
      child.stdout.on("data", (output) => {
        const url = /ready on (\S+)/.exec(String(output))?.[1];
        if (url) ready(url);
      });
      child.once("exit", () => failed(new Error("The server stopped before it was ready. Has `npm run bundle` run?")));
    });
  }

  /** Sends SIGKILL, to the runtime as well as to Node. */
  async kill(): Promise<void> {
    if (!this.child || this.child.exitCode !== null || this.child.signalCode) return;
    const exited = once(this.child, "exit");
    this.signal();
    await exited;
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private signal(): void {
    if (this.child?.pid && this.child.exitCode === null && !this.child.signalCode)
      process.kill(-this.child.pid, "SIGKILL");
    this.child = null;
  }
}
