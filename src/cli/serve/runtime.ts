import "./no-telemetry";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as miniflare from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";

/** In Miniflare 4's form, which is also what wrangler gives under Miniflare 5. */
export type WorkerOptions = ReturnType<typeof unstable_getMiniflareWorkerOptions>["workerOptions"] & {
  name: string;
  modules: { type: "ESModule"; path: string; contents: string }[];
};

export interface RuntimeOptions {
  /** The folder with `wrangler.toml`, `public/` and `dist/`. */
  root: string;
  playerName?: string;
  /** Requests a minute, in place of the limits in `wrangler.toml`. */
  rateLimit?: number;
  publicUrl?: string;
}

/** The built Worker, bound as `wrangler.toml` says. */
export function workerOptions({ root, playerName = "", rateLimit, publicUrl }: RuntimeOptions): WorkerOptions {
  const options = unstable_getMiniflareWorkerOptions(join(root, "wrangler.toml")).workerOptions;
  for (const limit of Object.values(options.ratelimits ?? {})) limit.simple.limit = rateLimit ?? limit.simple.limit;
  return {
    ...options,
    // The name is part of the path under which rooms are stored.
    name: "recess-games",
    modules: [
      { type: "ESModule", path: "index.js", contents: readFileSync(join(root, "dist/worker/index.js"), "utf8") },
    ],
    // All objects share one thread here, so long computations queue in one lab, where they take turns.
    bindings: { LAB_COUNT: 1, PLAYER_NAME: playerName, ...(publicUrl && { PUBLIC_URL: publicUrl }) },
  };
}

/** On loopback, under either version of Miniflare. */
export function startMiniflare(dataFolder: string, workers: WorkerOptions[]): miniflare.Miniflare {
  // Each version ignores the other's name for the folder, and would then keep nothing.
  const folders = { defaultPersistRoot: dataFolder, resourcePersistencePath: dataFolder };
  const options = { host: "127.0.0.1", port: 0, cf: false, ...folders, workers };
  const convert = Reflect.get(miniflare, "convertV4MiniflareOptions") as ((old: object) => object) | undefined;
  return new miniflare.Miniflare((convert?.(options) ?? options) as miniflare.MiniflareOptions);
}
