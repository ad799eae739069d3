import { posix } from "node:path";
import { type GivenFile, hasProgramExtension, readSource } from "./files";

// How each course site names the files in its download.

/** The first that fits a name at the top is used. `file` is what the pupil called it. */
export const SITES = {
  // Ann Lee_11_assignsubmission_file_rps.py, or a folder
  moodle: /^(?<name>.+)_(?<user>\d+)_assignsubmission_[a-z]+_?(?<file>.*)$/,
  // HW_1_alee_attempt_2026-09-30-14-05-59_rps.py, with "attempt" in any language, and a receipt that ends in .txt
  blackboard: /^(?<user>.+?_.+?)_\p{L}+_(?<attempt>\d{4}(-\d\d){5})(_(?<file>.+)|(?<receipt>\.txt))$/u,
  // anon_aB3xZ_458_bot.py
  anonymousCanvas:
    /^(LATE_)?(?<name>anon_(LATE_)?(?<user>[A-Za-z0-9]{5}))_((?<upload>\d+)_(?<file>.+)|(text|link)\.html)$/,
  // leeann_125_458_bot.py, team_1_LATE_125_458_bot.py, or leeann_125_text.html for an answer typed into the site
  canvas: /^(?<name>[^A-Z]+?(_\d\d?)?)(_LATE|_late)?_(?<user>\d+)_((?<upload>\d+)_(?<file>.+)|(text|link)\.html)$/,
};

type SiteName = Partial<Record<"name" | "user" | "file" | "attempt" | "receipt" | "upload", string>>;

export function readSiteNames(tops: string[]): SiteName[] {
  const patterns = Object.values(SITES);
  const names = tops.map((top): SiteName => patterns.find((site) => site.test(top))?.exec(top)?.groups ?? {});
  // Blackboard joins the assignment's title to the user's name with _, which either may contain.
  const titled = [...new Set(names.flatMap(({ attempt, user }) => (attempt && user) || []))];
  const starts =
    titled.length > 1 ? [...titled[0].matchAll(/_/g)].map(({ index }) => titled[0].slice(0, index + 1)) : [];
  const title = starts.findLast((start) => titled.every((user) => user.startsWith(start))) ?? /^[^_]*_(\d+_)*/;
  return names.map((site) => (site.attempt ? { ...site, name: site.user?.replace(title, "") } : site));
}

/** Canvas puts -1 or -2 after a name that was uploaded before. The pupil's code shows whether the number is their own. */
export function withoutCopyNumbers(files: GivenFile[]): GivenFile[] {
  const code = files.map(readSource).flatMap((source) => (typeof source === "string" ? [] : source.text));
  const isNamed = (name: string): boolean => code.some((text) => text.includes(name));
  const renamed = files.map((file) => {
    const path = file.path.replace(/-\d+(?=(\.\w+)?$)/, "");
    const isWanted = hasProgramExtension(file) || (isNamed(path) && !files.some((other) => other.path === path));
    return isWanted && !isNamed(posix.parse(file.path).name) ? { ...file, path } : file;
  });
  // Canvas's numbers rise, so of two files that had one name, the later is the newer.
  const newest = new Map(renamed.map((file) => [file.path, file]));
  return renamed.map((file) => (newest.get(file.path) === file ? file : { ...file, problem: "earlier" }));
}

/** Teams keeps every hand-in, as NAME/ASSIGNMENT/Version 2/rps.py. */
export function withLatestVersions(files: GivenFile[]): GivenFile[] {
  const versions = files.map(({ path }) => /^(?<folder>.+?\/.+?)\/Version (?<number>\d+)\//.exec(path)?.groups);
  const latest = new Map<string, number>();
  for (const { folder, number } of versions.filter((version) => version !== undefined))
    latest.set(folder, Math.max(latest.get(folder) ?? 0, Number(number)));
  return files.map((file, index) => {
    const version = versions[index];
    return version && Number(version.number) !== latest.get(version.folder) ? { ...file, problem: "earlier" } : file;
  });
}

/** Teams has a folder for each pupil in both `Submitted files` and `Working files`. Null for any other download. */
export function withoutTeamsFolders(files: GivenFile[]): GivenFile[] | null {
  const roots = files.map(({ path }) => /^(|.*?\/)Submitted files\//.exec(path)?.[1]);
  const root = roots.find((root) => root !== undefined && files.every(({ path }) => path.startsWith(root)));
  if (root === undefined) return null;
  return files.flatMap((file) => {
    const inRoot = file.path.slice(root.length);
    const path = inRoot.replace(/^(Submitted|Working) files\//, "");
    const problem = inRoot.startsWith("Working files/") ? "notHandedIn" : file.problem;
    return path === "" ? [] : { ...file, path, problem };
  });
}
