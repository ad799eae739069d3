import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join, parse, relative } from "node:path";
import { tidyName } from "../../engine/names";
import { STRATEGY_IDS } from "../../engine/rps/strategies";

export type Language = "python" | "javascript";

export interface Entry {
  id: string;
  path: string;
  language: Language;
}

export interface SetAside {
  id: string;
  reason: string;
}

interface SourceFile {
  path: string;
  language: Language;
  text: string;
}

const LANGUAGES: Partial<Record<string, Language>> = {
  ".py": "python",
  ".js": "javascript",
  ".mjs": "javascript",
  ".cjs": "javascript",
};

const CLUTTER = /^(\..*|__MACOSX|__pycache__|node_modules|venv|site-packages)$/;

/** Work that was handed in, but in a form that cannot be run. */
const UNRUNNABLE = /\.(zip|ipynb|ts|(py|js)\.\w+)$/i;

const ENTRY_FUNCTION = /^\s*def\s+(choose\s*\([^)]*,|player\s*\(|\w+\s*\(\s*_?obs)|\bfunction\s+choose\b|\bchoose\s*=/m;
const USUAL_NAMES = /^(rps|submission|main|index)$/i;

/** Each file at the top is an entry, and so is each folder, apart from those that entries import. */
export function findEntries(folder: string, skipped: string): { entries: Entry[]; setAside: SetAside[] } {
  const items = listing(folder).filter((path) => path !== skipped);
  const loose = withoutCourseFiles(items.filter((path) => !isFolder(path)).flatMap(sourceAt));
  const takenIds = new Set<string>(STRATEGY_IDS);
  const [entries, setAside]: [Entry[], SetAside[]] = [[], []];

  for (const path of items) {
    const name = isFolder(path) ? basename(path) : parse(path).name;
    const found = isFolder(path) ? entryInFolder(path, loose) : entryAtTop(path, loose);
    if (found === null) continue;
    const id = distinctId(tidyName(name.normalize()) ?? "?", takenIds);
    if (typeof found === "string") setAside.push({ id, reason: found });
    else entries.push({ id, path: found.path, language: found.language });
  }
  return { entries, setAside };
}

/** The file to run, or why there is none, or null for something that is no entry at all. */
type Found = SourceFile | string | null;

function entryAtTop(path: string, loose: SourceFile[]): Found {
  const file = loose.find((each) => each.path === path);
  if (!file)
    return UNRUNNABLE.test(path) ? `${basename(path)}: only .py and .js files, and folders of them, can be run.` : null;
  return ENTRY_FUNCTION.test(file.text) || !isImported(path, loose) ? file : null;
}

function entryInFolder(folder: string, loose: SourceFile[]): Found {
  const files = withoutCourseFiles(filesUnder(folder).flatMap(sourceAt));
  const isUsedFromOutside =
    isImported(folder, loose) || loose.some(({ text }) => text.includes(`${basename(folder)}/`));
  if (isUsedFromOutside && !files.some(({ text }) => ENTRY_FUNCTION.test(text))) return null;
  if (files.length === 0) return `${basename(folder)}: there is no program of the student's own in this folder.`;

  const signs = [
    ({ text }: SourceFile) => ENTRY_FUNCTION.test(text),
    ({ path }: SourceFile) => !isImported(path, files),
    ({ path }: SourceFile) => USUAL_NAMES.test(parse(path).name),
  ];
  const likeliest = signs.reduce((among, hasSign) => (among.some(hasSign) ? among.filter(hasSign) : among), files);
  if (likeliest.length === 1) return likeliest[0];
  return `${basename(folder)}: it is not clear which to run of ${likeliest.map(({ path }) => relative(folder, path)).join(", ")}.`;
}

/** freeCodeCamp's own files. A main.py elsewhere is an entry like any other, as Kaggle's usually are. */
function withoutCourseFiles(files: SourceFile[]): SourceFile[] {
  const courseFolders = files
    .filter(({ path }) => /^RPS(_game)?\.py$/i.test(basename(path)))
    .map(({ path }) => dirname(path));
  return files.filter(
    ({ path }) => !(courseFolders.includes(dirname(path)) && /^(RPS_game|main|test_module)\.py$/i.test(basename(path))),
  );
}

function isImported(path: string, files: SourceFile[]): boolean {
  const { name } = parse(path);
  return files.some(({ path: other, text }) => {
    const imports = text
      .split(/[\r\n]/)
      .filter((line) => /^\s*(import|from)\s|\bfrom\s+["']|\b(require|import)\(/.test(line));
    return other !== path && imports.some((line) => line.split(/[\s,;./'"()]+/).includes(name));
  });
}

function distinctId(name: string, taken: Set<string>): string {
  const isBuiltIn = STRATEGY_IDS.some((id) => id === name.toLowerCase().replace(/[\s,]+/g, "-"));
  const base = isBuiltIn ? `${name} (entry)` : name;
  let id = base;
  for (let copy = 2; taken.has(id); copy++) id = `${base} (${copy})`;
  taken.add(id);
  return id;
}

function sourceAt(path: string): SourceFile[] {
  const language = LANGUAGES[extname(path).toLowerCase()];
  if (!language) return [];
  try {
    return [{ path, language, text: new TextDecoder().decode(readFileSync(path)) }];
  } catch {
    // Running it fails in the same way, and then it is set aside with the reason.
    return [{ path, language, text: "" }];
  }
}

function listing(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !CLUTTER.test(name))
    .sort()
    .map((name) => join(folder, name));
}

function filesUnder(folder: string): string[] {
  return listing(folder).flatMap((path) => (isFolder(path) ? filesUnder(path) : [path]));
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}
