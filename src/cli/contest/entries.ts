import { basename, parse } from "node:path";
import { tidyName } from "../../engine/names";
import { STRATEGY_IDS } from "../../engine/rps/strategies";
import type { Messages } from "../../i18n/messages";
import type { GivenFile, SourceFile } from "./files";
import { hasProgramExtension, isClutter, readSource } from "./files";
import type { HandIn } from "./hand-ins";
import { groupHandIns, hasEntryFunction } from "./hand-ins";

export interface Named {
  id: string;
  name: string;
}

export interface FoundEntry extends Named {
  file: SourceFile;
  /** Everything that the pupil handed in. */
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

const USUAL_NAMES = /^(rps|submission|main|index)$/i;

export function findEntries(t: Messages, given: GivenFile[], staging: string): Found {
  const { handIns: words } = t;
  const found: Found = { entries: [], setAside: [], ignored: [] };
  const ignore = ({ shown }: GivenFile, reason: string): number => found.ignored.push({ file: shown, reason });
  for (const file of given.filter(isClutter)) ignore(file, words.clutter);

  const handIns = groupHandIns(
    given.filter((file) => !isClutter(file)),
    staging,
  ).map((handIn) => {
    const read = handIn.files
      .filter(({ shown }) => !shown.endsWith("/"))
      .map((file) => ({ file, source: readSource(file) }));
    const sources = read.flatMap(({ source }) => (typeof source === "string" ? [] : source));
    for (const file of sources.filter(isCourseFile)) ignore(file, words.course);
    const others = read.flatMap(({ file, source }) =>
      typeof source === "string" ? { file, reason: words[source] } : [],
    );
    return { ...handIn, sources: sources.filter((file) => !isCourseFile(file)), others };
  });
  const loose = handIns.flatMap(({ isFolder, sources }) => (isFolder ? [] : sources));
  const takenIds = new Set<string>(STRATEGY_IDS);
  const named = (id: string, name: string): Named => {
    const distinct = distinctId(tidyName(id.normalize()) ?? "?", takenIds);
    return { id: distinct, name: name === id ? distinct : name };
  };

  // Files with the usual endings come first, so that they keep the plain ids.
  const isOdd = ({ isFolder, files }: HandIn): number => Number(!isFolder && !hasProgramExtension(files[0]));
  for (const handIn of handIns.toSorted((a, b) => isOdd(a) - isOdd(b))) {
    const { id, name, files, isFolder, sources, others } = handIn;
    for (const { file, reason } of others) ignore(file, reason);
    const isUsedByOthers = isImported(id, loose) || (isFolder && loose.some(({ text }) => text.includes(`${id}/`)));
    if (isUsedByOthers && !sources.some(hasEntryFunction)) continue;
    if (sources.length === 0) {
      const reasons = others.map(({ file, reason }) => `${file.shown}: ${reason}`);
      const wasMeantAsEntry =
        isFolder || (others.length > 0 && /\.(pyw?|[mc]?js|zip|ipynb|ts)(\.\w+)?$/i.test(files[0].shown));
      if (wasMeantAsEntry)
        found.setAside.push({
          ...named(id, name),
          reason: [isFolder ? words.noProgram : [], reasons].flat().join(" "),
        });
      continue;
    }
    const { likeliest, passedOver } = chooseAmong(sources);
    if (likeliest.length > 1) {
      found.setAside.push({ ...named(id, name), reason: words.unclear(likeliest.map(({ shown }) => shown)) });
      continue;
    }
    const [file] = likeliest;
    const helpers = sources.filter((other) => isImported(parse(other.path).name, sources));
    for (const [other, why] of passedOver)
      if (!helpers.includes(other)) ignore(other, words.passedOver(file.shown, words.because[why]));
    found.entries.push({ ...named(id, name), file, files });
  }
  return found;
}

type Sign = keyof Messages["handIns"]["because"];

/** Each sign narrows the choice, unless no file has it. */
function chooseAmong(files: SourceFile[]): { likeliest: SourceFile[]; passedOver: [SourceFile, Sign][] } {
  const signs: [Sign, (file: SourceFile) => boolean][] = [
    ["hasFunction", hasEntryFunction],
    ["hasExtension", hasProgramExtension],
    ["isMain", ({ path }) => !isImported(parse(path).name, files)],
    ["usualName", ({ path }) => USUAL_NAMES.test(parse(path).name)],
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

/** freeCodeCamp's own files. A main.py that has a function to play, or does not drive the course's game, is a pupil's. */
function isCourseFile(file: SourceFile): boolean {
  const name = basename(file.path);
  const drivesGame = !hasEntryFunction(file) && /^\s*(from|import)\s+RPS(_game)?\b/m.test(file.text);
  return /^RPS_game\.py$/i.test(name) || (/^(main|test_module)\.py$/i.test(name) && drivesGame);
}

function isImported(name: string, files: SourceFile[]): boolean {
  return files.some(({ path, text }) => {
    const imports = text
      .split(/[\r\n]/)
      .filter((line) => /^\s*(import|from)\s|\bfrom\s+["']|\b(require|import)\(/.test(line));
    return parse(path).name !== name && imports.some((line) => line.split(/[\s,;./'"()]+/).includes(name));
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
