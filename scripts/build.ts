import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { build } from "esbuild";
import { DEFAULT_ROUND_ROBIN, playRoundRobin } from "../src/engine/lab/round-robin";
import { finish } from "../src/engine/work";

// Everything that the Worker and its pages need and that is not committed. Wrangler runs this first.

/** An untouched file does not make a running `wrangler dev` reload. */
function writeIfChanged(path: string, text: string): void {
  if (existsSync(path) && readFileSync(path, "utf8") === text) return;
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
