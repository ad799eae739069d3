import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, extname, isAbsolute, join, relative } from "node:path";
import { unzipSync } from "fflate";
import { UsageError } from "../command";

// What was handed over, file by file.

export interface GivenFile {
  path: string;
  /** As the teacher sees it: from the top of what they gave, with forward slashes. */
  shown: string;
}

export interface SourceFile extends GivenFile {
  language: "python" | "javascript";
  text: string;
}

/** The keys of the words that say why a file is not a program. */
export type NotAProgram = "clutter" | "archive" | "notebook" | "document" | "language" | "other" | "empty" | "utf16";

const MAX_UNPACKED_MB = 200;
const MAX_UNPACKED_FILES = 20_000;

const CLUTTER = /^(\..*|__MACOSX|__pycache__|node_modules|venv|site-packages|Thumbs\.db|desktop\.ini)$/;

const KINDS: [NotAProgram, RegExp][] = [
  ["archive", /\.(zip|rar|7z|tar|gz|tgz)$/i],
  ["notebook", /\.ipynb$/i],
  ["document", /\.(docx?|odt|pdf|rtf|pages|md|html?|pptx?)$/i],
  ["language", /\.(java|ts|c|cpp|cs|rb|go|rs|php|swift|kt|r|sb3)$/i],
];

export const PYTHON_FUNCTION = /^\s*def\s+(choose\s*\([^)]*,|(player|agent)\s*\(|\w+\s*\(\s*_?obs)|^agent\s*=/m;
export const JAVASCRIPT_FUNCTION = /\bfunction\s+choose\b|\bchoose\s*=/;

/** Every file at any depth. A tool's folder, such as `node_modules`, stands for all that it holds. */
export function listFiles(folder: string, skipped: string, root = folder): GivenFile[] {
  return readdirSync(folder)
    .sort()
    .flatMap((name) => {
      const path = join(folder, name);
      if (path === skipped) return [];
      const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory() && !CLUTTER.test(name);
      const inside = isFolder ? listFiles(path, skipped, root) : [];
      // An empty folder is listed too, since it may be a pupil's.
      return inside.length > 0
        ? inside
        : { path, shown: relative(root, path).replaceAll("\\", "/") + (isFolder ? "/" : "") };
    });
}

export function isClutter({ shown }: GivenFile): boolean {
  return shown.split("/").some((name) => CLUTTER.test(name));
}

export function hasProgramExtension({ path }: GivenFile): boolean {
  return /^\.(pyw?|[mc]?js)$/i.test(extname(path));
}

/** A file with another ending, or none, is a program if it has a function to play. */
export function readSource(file: GivenFile): SourceFile | NotAProgram {
  const kind = KINDS.find(([, pattern]) => pattern.test(file.path))?.[0];
  if (kind) return kind;
  let text: string;
  try {
    text = new TextDecoder().decode(readFileSync(file.path));
  } catch {
    return "other";
  }
  if (text.trim() === "") return "empty";
  if (/^\ufffd\ufffd(.\0|\0.)/s.test(text)) return "utf16";
  if (hasProgramExtension(file)) return { ...file, text, language: /js$/i.test(file.path) ? "javascript" : "python" };
  if (PYTHON_FUNCTION.test(text)) return { ...file, text, language: "python" };
  return JAVASCRIPT_FUNCTION.test(text) ? { ...file, text, language: "javascript" } : "other";
}

/** Returns the names of the files that were left out, because their paths lead outside the folder. */
export function unpack(archive: string, folder: string): string[] {
  const outside: string[] = [];
  let [bytes, count] = [0, 0];
  const pathOf = (name: string): string => join(folder, name.replaceAll("\\", "/"));
  try {
    const files = unzipSync(readFileSync(archive), {
      filter({ name, size, originalSize }) {
        bytes += Math.max(size, originalSize);
        if (bytes > MAX_UNPACKED_MB * 2 ** 20 || ++count > MAX_UNPACKED_FILES)
          throw new UsageError(
            `${archive} unpacks to more than the limit of ${MAX_UNPACKED_MB} MB or ${MAX_UNPACKED_FILES} files.`,
          );
        const isOutside = isAbsolute(name) || name.split(/[\\/]/).includes("..");
        if (isOutside) outside.push(name);
        return !isOutside;
      },
    });
    for (const [name, content] of Object.entries(files)) {
      const isFolder = /[\\/]$/.test(name);
      mkdirSync(isFolder ? pathOf(name) : dirname(pathOf(name)), { recursive: true });
      if (!isFolder) writeFileSync(pathOf(name), content);
    }
  } catch (error) {
    throw error instanceof UsageError
      ? error
      : new UsageError(`${archive} could not be unpacked as a .zip file (${error}).`);
  }
  return outside;
}
