import { copyFileSync, mkdirSync } from "node:fs";
import { join, parse } from "node:path";
import type { GivenFile, SourceFile } from "./files";
import { JAVASCRIPT_FUNCTION, PYTHON_FUNCTION, readSource } from "./files";

// Sorts the files that were handed over by pupil, as a folder, Canvas or Moodle would have named them.

export interface HandIn {
  /** What the results call it. */
  id: string;
  name: string;
  files: GivenFile[];
  isFolder: boolean;
}

/** `leeann_125_458_bot.py`, or with `_LATE` after the name. A resubmission has `-1` before its ending. */
const CANVAS = /^([^_]+)(?:_LATE)?_(\d+)_\d+_(.+?)(?:-\d+)?(\.\w+)?$/;
const MOODLE = /^(.+)_(\d+)_assignsubmission_[a-z]+_?$/;

/** `staging` is an empty folder, for copies under the names that their authors gave them. */
export function groupHandIns(files: GivenFile[], staging: string): HandIn[] {
  const depth = wrappingDepth(files);
  const groups = new Map<string, HandIn>();
  for (const file of files) {
    const [top, ...below] = file.shown.split("/").slice(depth);
    const isFolder = below.length > 0;
    const course = (isFolder ? MOODLE : CANVAS).exec(top);
    // In `rps.py - Ann Lee`, what follows the last point is no ending.
    const id = isFolder || !/\.\w+$/.test(top) ? top : parse(top).name;
    const key = course ? `${course[1]}/${course[2]}` : top;
    const group = groups.get(key) ?? { id: course && !isFolder ? course[1] : id, name: course?.[1] ?? id, files: [], isFolder: isFolder || course !== null };
    groups.set(key, group);
    group.files.push(
      course && !isFolder
        ? stage(file, join(staging, `${course[1]}_${course[2]}`), course[3] + (course[4] ?? ""))
        : file,
    );
  }
  return [...groups.values()];
}

function stage(file: GivenFile, folder: string, name: string): GivenFile {
  mkdirSync(folder, { recursive: true });
  copyFileSync(file.path, join(folder, name));
  return { ...file, path: join(folder, name) };
}

/** A lone folder wraps the class if it holds the programs of several pupils. Otherwise it is one pupil's own. */
function wrappingDepth(files: GivenFile[]): number {
  const programs = files
    .map(readSource)
    .filter((source) => typeof source !== "string" && hasEntryFunction(source)) as SourceFile[];
  const ownersAt = (depth: number): number =>
    new Set(
      programs.map(({ shown }) =>
        shown
          .split("/")
          [depth].replace(/ ?\(\d+\)|\.\w+$/g, "")
          .toLowerCase(),
      ),
    ).size;
  for (let depth = 0; programs.length > 1; depth++) {
    const tops = new Set(
      files.filter(({ shown }) => shown.split("/").length > depth + 1).map(({ shown }) => shown.split("/")[depth]),
    );
    if (ownersAt(depth) > 1) return depth;
    if (tops.size !== 1 || programs.some(({ shown }) => shown.split("/").length === depth + 1)) break;
  }
  return 0;
}

export function hasEntryFunction({ text }: SourceFile): boolean {
  return PYTHON_FUNCTION.test(text) || JAVASCRIPT_FUNCTION.test(text);
}
