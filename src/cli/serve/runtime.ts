import "./no-telemetry";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as miniflare from "miniflare";
import type { unstable_getMiniflareWorkerOptions } from "wrangler";

/** In Miniflare 4's form, which is also what wrangler gives under Miniflare 5. */
export type WorkerOptions = ReturnType<typeof unstable_getMiniflareWorkerOptions>["workerOptions"] & {
  name: string;
  modules: { type: "ESModule"; path: string; contents: string }[];
};

export interface RuntimeOptions {
  /** The folder with `public/` and `dist/`. */
  root: string;
  playerName?: string;
  /** Requests a minute, in place of the limits in `wrangler.toml`. */
  rateLimit?: number;
  publicUrl?: string;
}

/** The built Worker, bound as `wrangler.toml` said when it was built. */
export function workerOptions({ root, playerName = "", rateLimit, publicUrl }: RuntimeOptions): WorkerOptions {
  const options = builtOptions(root);
  for (const limit of Object.values(options.ratelimits ?? {})) limit.simple.limit = rateLimit ?? limit.simple.limit;
  return {
    ...options,
    // Miniflare's entry and its router for static files are further Workers, which every move would pass through.
    assets: undefined,
    unsafeDirectSockets: [{ host: "127.0.0.1", port: 0 }],
    // The name is part of the path under which rooms are stored.
    name: "recess-games",
    modules: [
      { type: "ESModule", path: "index.js", contents: readFileSync(join(root, "dist/worker/index.js"), "utf8") },
    ],
    // All objects share one thread here, so long computations queue in one lab, where they take turns.
    bindings: {
      LAB_COUNT: 1,
      PLAYER_NAME: playerName,
      ...(publicUrl && { PUBLIC_URL: publicUrl }),
    },
  };
}

/** Serves `public/` alone, on a socket of its own. */
export function staticFileOptions(root: string): WorkerOptions {
  const { assets, compatibilityDate } = builtOptions(root);
  return {
    name: "static-files",
    compatibilityDate,
    modules: [{ type: "ESModule", path: "none.js", contents: "export default {}" }],
    assets: { ...assets, directory: join(root, "public"), routerConfig: { has_user_worker: false } },
    unsafeDirectSockets: [{ host: "127.0.0.1", port: 0 }],
  };
}

function builtOptions(root: string): WorkerOptions {
  return JSON.parse(readFileSync(join(root, "dist/worker/options.json"), "utf8"));
}

/** On loopback, under either version of Miniflare. */
export function startMiniflare(dataFolder: string, workers: WorkerOptions[]): miniflare.Miniflare {
  // Each version ignores the other's name for the folder, and would then keep nothing.
  const folders = { defaultPersistRoot: dataFolder, resourcePersistencePath: dataFolder };
  const options = { host: "127.0.0.1", port: 0, cf: false, ...folders, workers };
  const convert = Reflect.get(miniflare, "convertV4MiniflareOptions") as ((old: object) => object) | undefined;
  return new miniflare.Miniflare((convert?.(options) ?? options) as miniflare.MiniflareOptions);
}
