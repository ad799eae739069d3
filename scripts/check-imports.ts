import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { GAME_IDS } from "../src/engine/games";

// Fails if an import in src/ goes the wrong way.

const games = (layer: string): string => GAME_IDS.map((game) => `${layer}/${game}`).join(" ");

const SHARED = [
  "views/lobby",
  "views/class views/teach",
  "views/room views/tournament",
  "views/contest views/challenge views/about views/problem",
  "views/lab views/refusal",
  "views/games",
  games("views"),
  "views/board",
  "views/play",
  "views/parts",
  "views/paths",
  "i18n",
  "protocol ../build hono",
  "engine/all-refusals",
  "engine/class",
  "engine/tournament",
  "engine/contest",
  "engine/room engine/lab",
  "engine/games",
  games("engine"),
  "engine/board",
  "engine",
];

/** Each list runs from the top down. A file may import from its own folder, and from the lines below its own. */
const LAYERS = [
  ["index cli", "node:", "sandbox routes", "objects", "cloudflare:", ...SHARED],
  ["client/program", "sandbox", ...SHARED],
  ["client/program", "client/app", games("client"), "client", "protocol"],
].map((lines) => lines.map((line) => line.split(" ")));

/** The longest name that the path starts with. Other packages have none, and may be imported anywhere. */
function layerOf(path: string): string | undefined {
  const names = LAYERS.flat(2).filter((name) => `${path}/`.startsWith(name.endsWith(":") ? name : `${name}/`));
  return names.sort((a, b) => b.length - a.length)[0];
}

function mayImport(from: string, to: string): boolean {
  return LAYERS.some((lines) => {
    const [upper, lower] = [from, to].map((name) => lines.findIndex((line) => line.includes(name)));
    return from === to || (upper >= 0 && upper < lower);
  });
}

for (const file of readdirSync("src", { recursive: true, encoding: "utf8" }).filter((name) => /\.tsx?$/.test(name))) {
  const path = file.replaceAll("\\", "/").replace(/\.tsx?$/, "");
  for (const [, name] of readFileSync(`src/${file}`, "utf8").matchAll(/\b(?:from |import |import\()["`]([^"`]+)/g)) {
    const isOurs = name.startsWith(".");
    const [from, to] = [layerOf(path), layerOf(isOurs ? posix.join(path, "..", name) : name)];
    if (from && (to ? mayImport(from, to) : !isOurs)) continue;
    console.error(`src/${file} may not import ${name}. See the layers in scripts/check-imports.ts.`);
    process.exitCode = 1;
  }
}
