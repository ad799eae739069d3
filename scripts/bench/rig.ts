import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { startMiniflare, type WorkerOptions, workerOptions } from "../../src/cli/serve/runtime";

/** The origins of the Workers in one runtime, each on a socket of its own with no proxy in front. */
export interface Rig {
  recess: string;
  floor: string;
  metered: string;
}

function bundled(name: string): { modules: { type: "ESModule"; path: string; contents: string }[] } {
  const entryPoints = [`scripts/bench/workers/${name}.ts`];
  const { outputFiles } = buildSync({
    entryPoints,
    bundle: true,
    format: "esm",
    external: ["cloudflare:*"],
    write: false,
  });
  return { modules: [{ type: "ESModule", path: `${name}.js`, contents: outputFiles[0].text }] };
}

/** Each measurement has a fresh runtime, so that it does not pay for closing the rooms of the one before. */
export async function withRig(measure: (rig: Rig) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "recess-bench-"));
  const recess = workerOptions({ root: process.cwd(), rateLimit: 1e6 });
  const floor: WorkerOptions = {
    name: "floor",
    compatibilityDate: recess.compatibilityDate,
    durableObjects: { FLOORS: { className: "Floor", useSQLite: true } },
    unsafeDirectSockets: recess.unsafeDirectSockets,
    ...bundled("floor"),
  };
  const miniflare = startMiniflare(folder, [recess, floor, { ...recess, name: "metered", ...bundled("metered") }]);
  const originOf = async (name?: string): Promise<string> => (await miniflare.unsafeGetDirectURL(name)).origin;
  try {
    await measure({
      recess: await originOf(recess.name),
      floor: await originOf("floor"),
      metered: await originOf("metered"),
    });
  } finally {
    await miniflare.dispose();
    rmSync(folder, { recursive: true, force: true });
  }
}
