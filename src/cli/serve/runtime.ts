import "../quiet";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { WorkerOptions } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";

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
