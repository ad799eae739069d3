import { AS_TEXT } from "./as-text";
import "../src/cli/serve/no-telemetry";
import { copyFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import packageJson from "../package.json";

// Builds the `recess-games` command.

// Chunks are named by their hash, so those of earlier builds would stay, and be packed.
for (const name of readdirSync("dist")) if (name.endsWith(".js")) rmSync(`dist/${name}`);

// Read here, so that the installed command needs neither wrangler nor wrangler.toml.
const { workerOptions } = unstable_getMiniflareWorkerOptions("wrangler.toml");
const assets = { ...workerOptions.assets, directory: "public" };
writeFileSync("dist/worker/options.json", JSON.stringify({ ...workerOptions, assets }));

await build({
  entryPoints: { cli: "src/cli/main.ts", thread: "src/cli/contest/thread.ts" },
  loader: AS_TEXT,
  outdir: "dist",
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  // Pyodide names `ws`, for Node's sockets, and never gets as far as loading it.
  external: ["ws", ...Object.keys(packageJson.dependencies)],
});
copyFileSync("node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm", "dist/quickjs.wasm");
