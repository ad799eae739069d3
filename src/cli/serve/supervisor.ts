import { type ChildProcess, spawn } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { Miniflare } from "miniflare";
import type { DataFolder } from "./data-folder";
import type { Targets } from "./proxy";
import { type RuntimeOptions, startMiniflare, staticFileOptions, workerOptions } from "./runtime";

const MAX_DEATHS_A_MINUTE = 3;

/** Waits for the command's end of a pipe to close, as it does even on SIGKILL, and then stops the runtime. */
const WATCHDOG = `process.stdin.resume().on("close", () => process.kill(Number(process.argv[1]), "SIGKILL"))`;

/** Starts the runtime, and again whenever it dies. If it keeps dying, the command exits and says why. */
export async function keepRunning(
  options: RuntimeOptions,
  folder: DataFolder,
  onReady: (targets: Targets) => void,
  deaths: number[] = [],
): Promise<void> {
  const { miniflare, targets, runtime } = await startRuntime(options, folder.path);
  folder.noteRuntime(runtime.pid);
  // It inherits the lock, so the folder stays taken until the runtime has gone.
  const watchdog = spawn(process.execPath, ["-e", WATCHDOG, String(runtime.pid)], {
    stdio: ["pipe", "ignore", "ignore", folder.lock],
    detached: true,
  });
  onReady(targets);

  runtime.once("exit", async (code, signal) => {
    watchdog.kill("SIGKILL");
    const recent = [...deaths.filter((time) => Date.now() - time < 60_000), Date.now()];
    console.error(`The runtime stopped (${signal ?? `status ${code}`}).`);
    if (recent.length > MAX_DEATHS_A_MINUTE) {
      console.error(`That is ${recent.length} times in a minute, so Recess is stopping. Its rooms are safe.`);
      console.error("Each busy room holds three files open. If that is the cause, raise the limit with ulimit -n.");
      process.exit(1);
    }
    console.error("Starting it again.");
    await miniflare.dispose();
    await keepRunning(options, folder, onReady, recent);
  });
}

/** Serves the built Worker on loopback. `wrangler dev` cannot, from inside `node_modules`. */
async function startRuntime(
  options: RuntimeOptions,
  dataFolder: string,
): Promise<{ miniflare: Miniflare; targets: Targets; runtime: ChildProcess }> {
  // Miniflare does not say when its child dies, but Node announces every child as it is made.
  const children: ChildProcess[] = [];
  const note = (message: unknown): number => children.push((message as { process: ChildProcess }).process);
  subscribe("child_process", note);
  const workers = [workerOptions(options), staticFileOptions(options.root)];
  const miniflare = startMiniflare(dataFolder, workers);
  const [worker, files] = await Promise.all(workers.map(({ name }) => miniflare.unsafeGetDirectURL(name)));
  unsubscribe("child_process", note);
  const runtime = children.findLast(({ spawnfile }) => spawnfile.includes("workerd"));
  if (!runtime) throw new Error("Miniflare started no workerd process.");
  return { miniflare, targets: { worker, files }, runtime };
}
