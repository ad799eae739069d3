import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { build } from "esbuild";
import packageJson from "../package.json";
import { finish } from "../src/engine/computation";
import { DEFAULT_ROUND_ROBIN, playRoundRobin } from "../src/engine/lab/round-robin";
import { AS_TEXT } from "./as-text";
import { noticesFor } from "./notices";
import { pythonLibrary } from "./python-library";
import "./wrangler-settings";

// Everything that the Worker and its pages need and that is not committed. Wrangler runs this first.
// It does nothing if its inputs are as they were at the last build.

/** An untouched file does not make a running `wrangler dev` reload. */
function writeIfChanged(path: string, text: string | Buffer): void {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(text))) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const STAMP = "build/inputs.sha256";
const inputs = ["src", "scripts", "licences"].flatMap((folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name)),
);
const inputsHash = createHash("sha256");
for (const path of [...inputs, "package-lock.json", "LICENSE"]) inputsHash.update(path).update(readFileSync(path));
const stamp = inputsHash.digest("hex");
if (existsSync("public/assets") && existsSync(STAMP) && readFileSync(STAMP, "utf8") === stamp) process.exit(0);
rmSync(STAMP, { force: true });

const { outputFiles, metafile } = await build({
  metafile: true,
  entryPoints: [
    ...["app", "tournament"].map((name) => `src/client/${name}.ts`),
    ...["style", "together", "tournament", "contest", "class", "study", "teach"].map(
      (name) => `src/client/styles/${name}.css`,
    ),
    "src/client/tictactoe/cube.css",
    "src/client/rps/verdict.css",
    "src/client/ultimate/ultimate.css",
  ],
  entryNames: "[name]",
  outdir: "public/assets",
  bundle: true,
  minify: true,
  target: "es2022",
  write: false,
});
for (const { path, text } of outputFiles) writeIfChanged(path, text);

const assetsHash = createHash("sha256")
  .update(outputFiles.map(({ text }) => text).join())
  .digest("hex");
writeIfChanged("build/assets.json", JSON.stringify({ version: `v${assetsHash.slice(0, 8)}` }));

const languages = readdirSync("src/i18n/languages", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
writeIfChanged(
  "build/languages.ts",
  [
    ...languages.map((code, index) => `import language${index} from "../src/i18n/languages/${code}";`),
    `export const CATALOGUES = [${languages.map((_, index) => `language${index}`).join(", ")}];\n`,
  ].join("\n"),
);

// Far more than a Worker may compute in one request, and the same every time.
writeIfChanged(
  "build/round-robin.json",
  JSON.stringify(finish(playRoundRobin({ ...DEFAULT_ROUND_ROBIN, mine: null }))),
);

// Python in the browser. Only the pages that run programs download any of this.
const python = {
  "pyodide.asm.wasm": readFileSync("node_modules/pyodide/pyodide.asm.wasm"),
  "python_stdlib.zip": await pythonLibrary(),
};
for (const [name, bytes] of Object.entries(python)) writeIfChanged(`public/assets/python/${name}`, bytes);
const pythonSizes = Object.entries(python).map(([name, bytes]) => [name, bytes.length]);
writeIfChanged("build/python-sizes.json", JSON.stringify(Object.fromEntries(pythonSizes)));
const { DEFAULT_LANGUAGE, vocabularyOf } = await import("../src/i18n/messages");
writeIfChanged("build/vocabulary.json", JSON.stringify(vocabularyOf(DEFAULT_LANGUAGE)));

const modules = { bundle: true, minify: true, format: "esm", target: "es2022", write: false, metafile: true } as const;
const [pages, sandbox] = await Promise.all([
  build({
    ...modules,
    entryPoints: ["workshop.ts", "contest.tsx", "watch.tsx", "class.tsx"].map((name) => `src/client/program/${name}`),
    outdir: "public/assets/program",
    splitting: true,
    external: ["node:*"],
  }),
  // One file, since the worker may load nothing.
  build({
    ...modules,
    entryPoints: ["src/client/program/worker.ts"],
    outfile: "public/assets/sandbox.js",
    loader: AS_TEXT,
    external: ["node:*", "ws"],
  }),
]);
for (const { path, text } of [...pages.outputFiles, ...sandbox.outputFiles]) writeIfChanged(path, text);
// Chunks are named by their hash, so those of earlier builds would stay.
for (const name of readdirSync("public/assets/program")) {
  const path = resolve("public/assets/program", name);
  if (!pages.outputFiles.some((file) => file.path === path)) rmSync(path);
}

// Wrangler bundles the Worker, and bundle-command.ts the command. This only finds out what goes into them.
const server = await build({
  ...modules,
  entryPoints: ["src/index.ts", "src/cli/main.ts", "src/cli/contest/thread.ts"],
  loader: AS_TEXT,
  outdir: "build",
  platform: "node",
  external: ["cloudflare:*", "ws", ...Object.keys(packageJson.dependencies)],
});
writeIfChanged("public/notices.txt", noticesFor([metafile, pages.metafile, sandbox.metafile, server.metafile]));

// esbuild checks no types, and a word that is missing from one language would be an error on its pages.
if (spawnSync("npx tsc -p src/views", { shell: true, stdio: "inherit" }).status !== 0) process.exit(1);
writeFileSync(STAMP, stamp);
