import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { build } from "esbuild";
import { DEFAULT_ROUND_ROBIN, playRoundRobin } from "../src/engine/lab/round-robin";
import { finish } from "../src/engine/work";

// Everything that the Worker and its pages need and that is not committed. Wrangler runs this first.

/** An untouched file does not make a running `wrangler dev` reload. */
function writeIfChanged(path: string, text: string | Buffer): void {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(text))) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const { outputFiles } = await build({
  entryPoints: {
    app: "src/client/main.ts",
    socket: "src/client/socket.ts",
    "game-alert": "src/client/game-alert.ts",
    style: "src/client/styles/style.css",
    tournament: "src/client/styles/tournament.css",
    contest: "src/client/styles/contest.css",
    study: "src/client/styles/study.css",
  },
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

const languages = readdirSync("src/i18n/languages")
  .filter((file) => file.endsWith(".ts"))
  .map((file) => basename(file, ".ts"));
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
const pythonSizes = ["pyodide.asm.wasm", "python_stdlib.zip"].map((name) => {
  const bytes = readFileSync(`node_modules/pyodide/${name}`);
  writeIfChanged(`public/assets/python/${name}`, bytes);
  return [name, bytes.length];
});
writeIfChanged("build/python-sizes.json", JSON.stringify(Object.fromEntries(pythonSizes)));
const { DEFAULT_LANGUAGE, vocabularyOf } = await import("../src/i18n/messages");
writeIfChanged("build/vocabulary.json", JSON.stringify(vocabularyOf(DEFAULT_LANGUAGE)));

const modules = { bundle: true, minify: true, format: "esm", target: "es2022", write: false } as const;
const [pages, sandbox] = await Promise.all([
  build({
    ...modules,
    entryPoints: ["src/client/program/workshop.tsx", "src/client/program/contest.tsx"],
    outdir: "public/assets/program",
    splitting: true,
    external: ["node:*"],
  }),
  // One file, since the worker may load nothing.
  build({
    ...modules,
    entryPoints: ["src/client/program/sandbox/worker.ts"],
    outfile: "public/assets/sandbox.js",
    loader: { ".py": "text" },
    external: ["node:*", "ws"],
  }),
]);
for (const { path, text } of [...pages.outputFiles, ...sandbox.outputFiles]) writeIfChanged(path, text);
// Chunks are named by their hash, so those of earlier builds would stay.
for (const name of readdirSync("public/assets/program")) {
  const path = resolve("public/assets/program", name);
  if (!pages.outputFiles.some((file) => file.path === path)) rmSync(path);
}
