import { readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";
import packageJson from "../package.json";

// Chunks are named by their hash, so those of earlier builds would stay, and be packed.
for (const name of readdirSync("dist")) if (name.endsWith(".js")) rmSync(`dist/${name}`);

// Builds the `recess-games` command. Only the package's own dependencies are left to be installed with it.
await build({
  entryPoints: { cli: "src/cli/main.ts", runner: "src/cli/contest/runner.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  external: Object.keys(packageJson.dependencies),
});
