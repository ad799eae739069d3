import { type Allowance, type GivenFile, HAND_IN_LIMIT, readSource, takeFrom, unzip } from "./files";

// Sorts the files that were handed over by pupil, as a folder or a course site has named them.

export interface HandIn {
  /** What the results call it. */
  id: string;
  name: string;
  /** The site's own number for the pupil, which tells two of one name apart. */
  user?: string;
  files: GivenFile[];
  /** False for a lone file among other pupils' lone files. */
  isFolder: boolean;
}

/** The first that fits a name at the top is used. `file` is what the pupil called it, before any `-1` of Canvas's. */
const SITES = {
  // Ann Lee_11_assignsubmission_file_rps.py, or a folder
  moodle: /^(?<name>.+)_(?<user>\d+)_assignsubmission_[a-z]+_?(?<file>.*)$/,
  // HW_1_alee_attempt_2026-09-30-14-05-59_rps.py, and the site's receipt, which ends in .txt
  blackboard: /^(?<user>.*_(?<name>[^_]+))_attempt_(?<attempt>\d{4}(-\d\d){5})(_(?<file>.+)|(?<receipt>\.txt))$/,
  // anon_aB3xZ_458_bot.py
  anonymousCanvas: /^(LATE_)?(?<name>anon_(LATE_)?(?<user>[A-Za-z0-9]{5}))_\d+_(?<file>.+?)(-\d+)?(?<ending>\.\w+)?$/,
  // leeann_125_458_bot.py, or with _LATE after the name
  canvas: /^(?<name>[^_A-Z]+)(_LATE|_late)?_(?<user>\d+)_\d+_(?<file>.+?)(-\d+)?(?<ending>\.\w+)?$/,
};

function readSiteName(top: string): Partial<Record<string, string>> {
  return (
    Object.values(SITES).reduce<RegExpExecArray | null>((found, site) => found ?? site.exec(top), null)?.groups ?? {}
  );
}

const isZip = ({ path, problem }: GivenFile): boolean => !problem && /\.zip$/i.test(path);

export function groupHandIns(files: GivenFile[]): HandIn[] {
  const wrapping = wrappingFolder(files);
  const named = files.map((file) => {
    const [top, ...below] = file.path.slice(file.path.startsWith(wrapping) ? wrapping.length : 0).split("/");
    const site = readSiteName(top);
    return { file, top, below, site, key: site.user ? `${site.name}/${site.user}` : top };
  });
  return [...new Set(named.map(({ key }) => key))].map((key): HandIn => {
    const own = named.filter((each) => each.key === key);
    const [{ top, below, site, file: first }] = own;
    const lastAttempt = own.map((each) => each.site.attempt).sort()[own.length - 1];
    const renamed = own.map(({ file, top, below, site }): GivenFile => {
      const path = below.length > 0 ? below.join("/") : site.file ? site.file + (site.ending ?? "") : top;
      const problem = site.receipt ? "receipt" : site.attempt !== lastAttempt ? "earlier" : file.problem;
      return { ...file, path, problem };
    });
    // Canvas's numbers rise, so of two files that had one name, the later is the newer.
    const newest = new Map(renamed.flatMap((file) => (file.problem ? [] : [[file.path, file] as const])));
    const current = renamed.map(
      (file): GivenFile => (file.problem || newest.get(file.path) === file ? file : { ...file, problem: "earlier" }),
    );
    // In `rps.py - Ann Lee`, what follows the last point is no ending.
    const id = below.length > 0 ? top : (site.name ?? top.replace(/(?<=.)\.\w+$/, ""));
    const isFolder = below.length > 0 || site.user !== undefined || isZip(first);
    return { id, name: site.name ?? id, user: site.user, isFolder, files: withinLimit(current, { ...HAND_IN_LIMIT }) };
  });
}

/** Opens a pupil's own archives. The smallest files go first, so that a large picture does not crowd out the program. */
function withinLimit(files: GivenFile[], left: Allowance): GivenFile[] {
  const bySize = files.filter(({ problem }) => !problem).sort((a, b) => a.size - b.size);
  const fitting = new Set(bySize.filter(({ size }) => takeFrom(left, size)));
  return files.flatMap((file) => {
    if (file.problem) return file;
    return fitting.has(file) ? opened(file, left) : { ...file, problem: "tooLarge" };
  });
}

const MAX_ARCHIVE_DEPTH = 3;

function opened(file: GivenFile, left: Allowance, depth = 1): GivenFile[] {
  if (!isZip(file) || depth > MAX_ARCHIVE_DEPTH) return [file];
  try {
    return unzip(file.read(), left).flatMap((inner) =>
      opened({ ...inner, shown: `${file.shown}/${inner.shown}`, path: `${file.path}/${inner.path}` }, left, depth + 1),
    );
  } catch {
    return [file];
  }
}

/** A lone folder wraps the class if it holds several programs. Otherwise it is one pupil's own. */
function wrappingFolder(files: GivenFile[]): string {
  const paths = files
    .filter((file) => {
      const source = readSource(file);
      return isZip(file) || (typeof source !== "string" && source.hasFunction);
    })
    .map(({ path }) => path);
  let folder = "";
  for (const name of paths.length > 1 ? paths[0].split("/").slice(0, -1) : []) {
    if (readSiteName(name).user || !paths.every((path) => path.startsWith(`${folder}${name}/`))) break;
    folder += `${name}/`;
  }
  return folder;
}
