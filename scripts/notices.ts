import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { Metafile } from "esbuild";

/** The licence of Recess, and of each package that has any code in these bundles. */
export function noticesFor(bundles: Metafile[]): string {
  const inputs = bundles.flatMap(({ outputs }) =>
    Object.values(outputs).flatMap(({ inputs }) => Object.entries(inputs)),
  );
  const folders = inputs.flatMap(([path, { bytesInOutput }]) =>
    bytesInOutput > 0 ? (/^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []) : [],
  );
  const notices = [...new Set(folders)].sort().map(noticeOf);
  return [`Recess\n\n${readFileSync("LICENSE", "utf8")}`, ...notices].join(`\n${"=".repeat(80)}\n`);
}

/** `licences/` has the texts that a package lacks, such as those of what was compiled into its WebAssembly. */
function noticeOf(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const own = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const paths = [...own.map((file) => `${folder}/${file}`), `licences/${name}.txt`].filter(existsSync);
  if (paths.length === 0)
    throw new Error(`${name} is bundled, and has no licence. Put its text in licences/${name}.txt.`);
  return `${name} ${version}\n\n${paths.map((path) => readFileSync(path, "utf8")).join("\n")}`;
}
