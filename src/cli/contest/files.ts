import { isUtf8 } from "node:buffer";
import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { unzipSync } from "fflate";

// What was handed over, file by file. Nothing is unpacked onto the disk.

/** The keys of the words that say why a file is not a program. */
export type NotAProgram =
  | "clutter"
  | "archive"
  | "notebook"
  | "document"
  | "language"
  | "other"
  | "empty"
  | "utf16"
  | "outside"
  | "link"
  | "unreadable"
  | "tooLarge"
  | "receipt"
  | "earlier"
  | "notHandedIn"
  | "course";

export interface GivenFile {
  /** As the teacher sees it: from the top of what they gave, with forward slashes. An empty folder ends in one. */
  shown: string;
  /** As its author named it, within their hand-in. */
  path: string;
  size: number;
  read: () => Uint8Array;
  /** Known without reading it. */
  problem?: NotAProgram;
}

export interface SourceFile extends GivenFile {
  language: "python" | "javascript";
  /** Its start, which is enough to tell what it is. */
  text: string;
  hasFunction: boolean;
  /** Its only function to play is CS50's, whose name a helper may have too. */
  hasOnlyMinimax: boolean;
}

export interface Allowance {
  megabytes: number;
  files: number;
}

export const CLASS_LIMIT: Allowance = { megabytes: 200, files: 20_000 };
export const HAND_IN_LIMIT: Allowance = { megabytes: 20, files: 2000 };
const READ_CHARACTERS = 200_000;

const CLUTTER =
  /^(\.[^.].*|__MACOSX|__pycache__|node_modules|venv|site-packages|Thumbs\.db|desktop\.ini|requirements\.txt)$/;

const KINDS: [NotAProgram, RegExp][] = [
  ["archive", /\.(zip|rar|7z|tar|gz|tgz)$/i],
  ["notebook", /\.ipynb$/i],
  ["document", /\.(docx?|odt|pdf|rtf|pages|md|html?|pptx?)$/i],
  ["language", /\.(java|ts|c|cpp|cs|rb|go|rs|php|swift|kt|r|sb3)$/i],
];

const PYTHON_FUNCTION =
  /^[ \t]*def +(choose *\([^)]{0,200},|(player|agent) *\(|\w+ *\( *_?obs(ervation)?\b)|^agent *=/m;
const MINIMAX = /^def +minimax *\(/m;
const JAVASCRIPT_FUNCTION = /\bfunction\s+choose\b|\bchoose *=/;

function makeFile(stored: string, size: number, read: GivenFile["read"], problem?: NotAProgram): GivenFile {
  // A Mac stores é as two characters, where a program that opens the file has one.
  const shown = stored.normalize();
  const isClutter = shown.split("/").some((name) => CLUTTER.test(name));
  return { shown, path: shown, size, read, problem: problem ?? (isClutter ? "clutter" : undefined) };
}

const withoutContent = (shown: string, problem?: NotAProgram): GivenFile =>
  makeFile(shown, 0, () => new Uint8Array(), problem);

/** Every file at any depth. A tool's folder, such as `node_modules`, stands for all that it holds. */
export function listFiles(folder: string, skipped: string, above = ""): GivenFile[] {
  return readdirSync(folder)
    .sort()
    .flatMap((name) => {
      const path = join(folder, name);
      const shown = above + name;
      if (path === skipped) return [];
      try {
        // The teacher's own links, at the top, are followed. A pupil's could lead to a classmate's work.
        const isLink = lstatSync(path).isSymbolicLink();
        if (isLink && (above !== "" || (folder + sep).startsWith(join(realpathSync(path), sep))))
          return withoutContent(shown, "link");
        const stats = statSync(path);
        if (stats.isFile()) return makeFile(shown, stats.size, () => readFileSync(path));
        if (CLUTTER.test(name) || !stats.isDirectory()) return withoutContent(shown, "clutter");
        const inside = listFiles(path, skipped, `${shown}/`);
        // An empty folder is listed too, since it may be a pupil's.
        return inside.length > 0 ? inside : withoutContent(`${shown}/`);
      } catch {
        return withoutContent(shown, "unreadable");
      }
    });
}

/** Takes a file of this size out of what is left. Returns whether it fitted. */
export function takeFrom(left: Allowance, size: number): boolean {
  if (left.files < 1 || size > left.megabytes * 2 ** 20) return false;
  left.files--;
  left.megabytes -= size / 2 ** 20;
  return true;
}

/** A file that does not fit is listed as too large, and not unpacked. It throws if the bytes are not a .zip. */
export function unzip(bytes: Uint8Array, left: Allowance): GivenFile[] {
  const files: GivenFile[] = [];
  const contents = unzipSync(bytes, {
    // A Mac writes names in UTF-8, without the flag that says so.
    filenameDecoder: (name) => Buffer.from(name).toString(isUtf8(name) ? "utf8" : "latin1"),
    filter({ name, size, originalSize }) {
      const shown = name.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
      const isOutside = /^(\/|\w:)/.test(shown) || shown.split("/").includes("..");
      const file = makeFile(shown, originalSize, () => contents[name], isOutside ? "outside" : undefined);
      if (!file.problem && !takeFrom(left, Math.max(size, originalSize))) file.problem = "tooLarge";
      if (shown !== "") files.push(file);
      return !file.problem;
    },
  });
  const folders = new Set(files.map(({ shown }) => shown.replace(/[^/]+\/?$/, "")));
  return files.filter(({ shown }) => !folders.has(shown)).sort((a, b) => (a.shown < b.shown ? -1 : 1));
}

export function hasProgramExtension({ path }: GivenFile): boolean {
  return /\.(pyw?|[mc]?js)$/i.test(path);
}

/** A file with another ending, or none, is a program if it has a function to play. */
export function readSource(file: GivenFile): SourceFile | NotAProgram {
  const kind = file.problem ?? KINDS.find(([, pattern]) => pattern.test(file.path))?.[0];
  if (kind) return kind;
  if (file.size > HAND_IN_LIMIT.megabytes * 2 ** 20) return "tooLarge";
  let text: string;
  try {
    text = new TextDecoder().decode(file.read()).slice(0, READ_CHARACTERS);
  } catch {
    return "unreadable";
  }
  if (text.trim() === "") return "empty";
  if (/^\ufffd\ufffd(.\0|\0.)/s.test(text)) return "utf16";
  const hasOnlyMinimax = MINIMAX.test(text) && !PYTHON_FUNCTION.test(text);
  const isPython = hasOnlyMinimax || PYTHON_FUNCTION.test(text);
  const hasFunction = isPython || JAVASCRIPT_FUNCTION.test(text);
  if (!hasProgramExtension(file) && !hasFunction) return "other";
  const isJavaScript = hasProgramExtension(file) ? /js$/i.test(file.path) : !isPython;
  return { ...file, text, hasFunction, hasOnlyMinimax, language: isJavaScript ? "javascript" : "python" };
}
