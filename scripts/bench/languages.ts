import { execFileSync } from "node:child_process";
import { build, type Format, type Plugin } from "esbuild";
import { latencies, makeMover } from "./movers";
import { compare, heading, median, report } from "./report";
import { withRig } from "./rig";

const ENGLISH_ONLY: Plugin = {
  name: "English only",
  setup: ({ onLoad }) =>
    onLoad({ filter: /build.languages\.ts$/ }, () => ({
      contents: 'import english from "../src/i18n/languages/en"; export const CATALOGUES = [english];',
    })),
};

/** The Worker with every language, and with English alone. */
function bothBuilds(format: Format): Promise<string[]> {
  const options = {
    entryPoints: ["src/index.ts"],
    bundle: true,
    format,
    external: ["cloudflare:*"],
    write: false as const,
  };
  return Promise.all(
    [[], [ENGLISH_ONLY]].map(async (plugins) => (await build({ ...options, plugins })).outputFiles[0].text),
  );
}

/** In a new Node process, since timing the runtime would mostly time the start of its process. */
const TIME_START_UP = `
  const source = require("node:fs").readFileSync(0, "utf8");
  void [Request, Response, crypto];
  const start = performance.now();
  new Function("require", source)(() => ({ DurableObject: class {} }));
  console.log(performance.now() - start);`;

export async function measureLanguages(): Promise<void> {
  heading("Every language, against English alone");
  const [all, english] = (await bothBuilds("iife")).map(
    (input) => async (): Promise<number> => Number(execFileSync(process.execPath, ["-e", TIME_START_UP], { input })),
  );
  const startUp = await compare(all, english, 31);
  report("compiling and running the Worker's script", startUp.ratio, "x", { atMost: 1.1 }, `${startUp.detail} ms`);
  await withRig(
    async ({ builds }) => {
      const movers = await Promise.all(builds.map((origin) => makeMover(origin, "game=rps")));
      for (const mover of movers) await latencies(mover, 1500);
      const [ours, theirs] = movers.map((mover) => async (): Promise<number> => median(await latencies(mover, 100)));
      const { ratio, detail } = await compare(ours, theirs);
      report("a move, p50", ratio, "x", { atMost: 1.1 }, `${detail} ms`);
    },
    await bothBuilds("esm"),
  );
}
