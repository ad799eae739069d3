import { readSiteNames, SITES, withLatestVersions, withoutCopyNumbers, withoutTeamsFolders } from "./course-sites";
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

const isZip = ({ path, problem }: GivenFile): boolean => !problem && /\.zip$/i.test(path);

export function groupHandIns(given: GivenFile[]): HandIn[] {
  const latest = withLatestVersions(given);
  const files = withoutTeamsFolders(latest) ?? withoutWrappingFolder(latest);
  const siteNames = readSiteNames(files.map(({ path }) => path.split("/")[0]));
  const named = files.map((file, index) => {
    const [top, ...below] = file.path.split("/");
    const site = siteNames[index];
    return { file, top, below, site, key: site.user ? `${site.name}/${site.user}` : top };
  });
  return [...new Set(named.map(({ key }) => key))].map((key): HandIn => {
    const own = named.filter((each) => each.key === key);
    const [{ top, below, site, file: first }] = own;
    const lastAttempt = own.map((each) => each.site.attempt).sort()[own.length - 1];
    const renamed = own.map(({ file, top, below, site }): GivenFile => {
      const path = below.length > 0 ? below.join("/") : site.file || top;
      const problem = site.receipt ? "receipt" : site.attempt !== lastAttempt ? "earlier" : file.problem;
      return { ...file, path, problem };
    });
    const current = site.upload ? withoutCopyNumbers(renamed) : renamed;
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
function withoutWrappingFolder(files: GivenFile[]): GivenFile[] {
  const paths = files
    .filter((file) => {
      const source = readSource(file);
      return isZip(file) || (typeof source !== "string" && source.hasFunction);
    })
    .map(({ path }) => path);
  let folder = "";
  for (const name of paths.length > 1 ? paths[0].split("/").slice(0, -1) : []) {
    if (SITES.moodle.test(name) || !paths.every((path) => path.startsWith(`${folder}${name}/`))) break;
    folder += `${name}/`;
  }
  return files.map((file) => (file.path.startsWith(folder) ? { ...file, path: file.path.slice(folder.length) } : file));
}
