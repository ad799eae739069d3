import { posix } from "node:path";
import type { Entry } from "../../engine/contest/program";
import { tidyName } from "../../engine/names";
import type { Messages } from "../../i18n/messages";
import type { GivenFile, NotAProgram, SourceFile } from "./files";
import { hasProgramExtension, readSource } from "./files";
import type { HandIn } from "./hand-ins";
import { groupHandIns } from "./hand-ins";

export interface Named {
  id: string;
  name: string;
}

export interface FoundEntry extends Named {
  file: SourceFile;
  /** All that it may import or read. */
  files: GivenFile[];
}

export interface SetAside extends Named {
  reason: string;
}

export interface Ignored {
  file: string;
  reason: string;
}

/** Every file that was given is part of an entry, or of one that is set aside, or is listed as ignored. */
export interface Found {
  entries: FoundEntry[];
  setAside: SetAside[];
  ignored: Ignored[];
}

interface SortedHandIn extends HandIn {
  sources: SourceFile[];
  others: { file: GivenFile; why: NotAProgram }[];
}

const USUAL_NAMES = /^(rps|tictactoe|submission|main|index)$/i;
const NOBODYS: (NotAProgram | undefined)[] = ["clutter", "outside"];
const stemOf = ({ path }: GivenFile): string => posix.parse(path).name;

export function findEntries({ handIns: words }: Messages, given: GivenFile[], builtIns: readonly string[]): Found {
  const found: Found = { entries: [], setAside: [], ignored: [] };
  const ignore = ({ shown }: GivenFile, reason: string): number => found.ignored.push({ file: shown, reason });
  for (const file of given) if (file.problem && NOBODYS.includes(file.problem)) ignore(file, words[file.problem]);

  const handIns = groupHandIns(given.filter(({ problem }) => !NOBODYS.includes(problem))).map(sortFiles);
  const loose = handIns.flatMap(({ isFolder, sources }) => (isFolder ? [] : sources));
  const imported = importsOf(loose);
  // What has no function to play, and is named by a lone file, is shared by the lone files. A classmate's work is not.
  const shared = handIns.filter(({ id, user, isFolder, files, sources, others }) => {
    const isData = isFolder || others[0]?.why === "other";
    const isNamed = isData && loose.some(({ text }) => text.includes(isFolder ? `${id}/` : files[0].path));
    const isEntry = sources.some(({ hasFunction, hasOnlyMinimax }) => hasFunction && (isFolder || !hasOnlyMinimax));
    return !user && !isEntry && (imported.has(id) || isNamed);
  });
  const sharedFiles = shared.flatMap(({ id, isFolder, files }) =>
    files.map((file) => (isFolder ? { ...file, path: `${id}/${file.path}` } : file)),
  );
  const named = makeNamer(handIns, builtIns);

  // Files with the usual endings come first, so that they keep the plain ids.
  const isOdd = ({ isFolder, files }: HandIn): number => Number(!isFolder && !hasProgramExtension(files[0]));
  for (const handIn of handIns.toSorted((a, b) => isOdd(a) - isOdd(b))) {
    const { files, isFolder, sources, others } = handIn;
    for (const { file, why } of others) ignore(file, words[why]);
    if (shared.includes(handIn)) {
      for (const file of sources) if (file.hasOnlyMinimax) ignore(file, words.helper);
      continue;
    }
    if (sources.length === 0) {
      const reasons = others.map(({ file, why }) => `${file.shown}: ${words[why]}`);
      const wasMeantAsEntry =
        isFolder || (others[0]?.why !== "course" && /\.(pyw?|[mc]?js|ipynb|ts)(\.\w+)?$/i.test(files[0].shown));
      if (wasMeantAsEntry)
        found.setAside.push({ ...named(handIn), reason: [isFolder ? words.noProgram : [], reasons].flat().join(" ") });
      continue;
    }
    const { likeliest, passedOver } = chooseAmong(sources);
    if (likeliest.length > 1) {
      found.setAside.push({ ...named(handIn), reason: words.unclear(likeliest.map(({ shown }) => shown)) });
      continue;
    }
    const [file] = likeliest;
    const helpers = importsOf(sources);
    for (const [other, why] of passedOver)
      if (!helpers.has(stemOf(other))) ignore(other, words.passedOver(file.shown, words.because[why]));
    const unread = new Set(others.filter(({ why }) => why === "unreadable").map((other) => other.file));
    const own = [...files, ...(isFolder ? [] : sharedFiles)].filter((each) => !each.problem && !unread.has(each));
    found.entries.push({ ...named(handIn), file, files: own.filter(({ shown }) => !shown.endsWith("/")) });
  }
  return found;
}

export function entryOf({ id, file: { language, path }, files }: FoundEntry): Entry {
  // Copied, since a small Buffer shares its memory with others, and all of that would go to the sandbox's thread.
  return { id, language, path, files: files.map((file) => [file.path, new Uint8Array(file.read())]) };
}

function sortFiles(handIn: HandIn): SortedHandIn {
  const sorted: SortedHandIn = { ...handIn, sources: [], others: [] };
  for (const file of handIn.files.filter(({ shown }) => !shown.endsWith("/"))) {
    const source = readSource(file);
    if (typeof source === "string" || isCourseFile(source))
      sorted.others.push({ file, why: typeof source === "string" ? source : "course" });
    else sorted.sources.push(source);
  }
  return sorted;
}

type Sign = keyof Messages["handIns"]["because"];

/** Each sign narrows the choice, unless no file has it. */
function chooseAmong(files: SourceFile[]): { likeliest: SourceFile[]; passedOver: [SourceFile, Sign][] } {
  const imported = importsOf(files);
  const signs: [Sign, (file: SourceFile) => boolean][] = [
    ["hasFunction", ({ hasFunction }) => hasFunction],
    ["hasChoose", ({ hasOnlyMinimax }) => !hasOnlyMinimax],
    ["hasExtension", hasProgramExtension],
    ["isMain", (file) => !imported.has(stemOf(file))],
    ["usualName", (file) => USUAL_NAMES.test(stemOf(file))],
  ];
  let likeliest = files;
  const passedOver: [SourceFile, Sign][] = [];
  for (const [sign, hasSign] of signs) {
    if (!likeliest.some(hasSign)) continue;
    for (const file of likeliest) if (!hasSign(file)) passedOver.push([file, sign]);
    likeliest = likeliest.filter(hasSign);
  }
  return { likeliest, passedOver };
}

/** freeCodeCamp's and CS50's own files. One of the same name that has a function to play, or is not like them, is a pupil's. */
function isCourseFile({ path, text, hasFunction }: SourceFile): boolean {
  const name = posix.basename(path);
  const isGame = /^RPS_game\.py$/i.test(name) && /^def play\(/m.test(text);
  const drivesGame = /^(main|test_module)\.py$/i.test(name) && /^(from|import) +RPS(_game)?\b/m.test(text);
  const isRunner = /^runner\.py$/i.test(name) && /^import +pygame\b/m.test(text);
  return !hasFunction && (isGame || drivesGame || isRunner);
}

/** Every word on the lines of these files that import something, other than a file's own name. */
function importsOf(files: SourceFile[]): Set<string> {
  const wordsIn = (file: SourceFile): string[] =>
    file.text
      .split(/[\r\n]/)
      .filter((line) => /^\s*(import|from)\s|\bfrom +["']|\b(require|import)\(/.test(line))
      .flatMap((line) => line.split(/[\s,;./'"()]+/))
      .filter((word) => word !== stemOf(file));
  return new Set(files.flatMap(wordsIn));
}

/** Gives each hand-in an id that no other has, and a name that tells it from its namesakes. */
function makeNamer(handIns: HandIn[], builtIns: readonly string[]): (handIn: HandIn) => Named {
  const taken = new Set(builtIns);
  return ({ id, name, user }) => {
    const hasNamesake = user && handIns.some((other) => other.name === name && other.user !== user);
    const shown = tidyName(`${name}${hasNamesake ? ` (${user})` : ""}`) ?? "?";
    const plain = name === id ? shown : (tidyName(id) ?? "?");
    const base = builtIns.includes(plain.toLowerCase().replace(/[\s,]+/g, "-")) ? `${plain} (entry)` : plain;
    let distinct = base;
    for (let copy = 2; taken.has(distinct); copy++) distinct = `${base} (${copy})`;
    taken.add(distinct);
    return { id: distinct, name: name === id ? distinct : shown };
  };
}
