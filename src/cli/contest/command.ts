import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import {
  accessSync,
  constants,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import type { ContestProgress } from "../../engine/contest/contest";
import type { Fault } from "../../engine/contest/fault";
import { programmingOf } from "../../engine/contest/games";
import { proofsIn } from "../../engine/contest/proof";
import { parseConditions, type SeededConditions } from "../../engine/contest/settings";
import { allOrRefusal, parseChoice } from "../../engine/fields";
import { tidyName } from "../../engine/names";
import { isSecret } from "../../engine/random";
import { isRefusal } from "../../engine/refusal";
import type { Messages } from "../../i18n/messages";
import { DEFAULT_LANGUAGE, LANGUAGE_CODES, messagesFor, vocabularyOf } from "../../i18n/messages";
import { SandboxError } from "../../sandbox/problem";
import { boardAsText, faultInWords } from "../../views/contest/fault";
import { progressInWords } from "../../views/contest/results";
import { explainRefusal } from "../../views/refusal";
import { UsageError } from "../command";
import type { Found, SetAside } from "./entries";
import { entryOf, type FoundEntry, findEntries } from "./entries";
import { CLASS_LIMIT, type GivenFile, listFiles, unzip } from "./files";
import type { OwnPython } from "./own-python";
import { playEntries } from "./play";
import type { Results } from "./report";
import { nameInWords, problemsText, rankingText, reportHtml, resultsCsv, resultsJson } from "./report";

const ROUNDS = { min: 1, max: 10_000, fallback: 1000 };

/** How often the progress is shown, while no match ends. */
const SHOW_EVERY_MS = { terminal: 250, log: 10_000 };

const HELP = `Usage: recess-games contest FOLDER [options]

Plays every program in FOLDER, or in a .zip file, against every other, and against the built-in opponents. An entry
is a Python or JavaScript file, or a folder for each student. It has choose(mine, theirs), freeCodeCamp's
player(prev_play) or a Kaggle agent, or for a board choose(board, me, moves), or CS50's minimax(board).

Each runs in a sandbox, where it can read its own files and nothing else.

  --game NAME     rps, tictactoe or ultimate (default rps)
  --rounds N      Rounds in each match of rps (default 1000)
  --seed SEED     Repeat a run, with the seed that it printed (default: a new secret one)
  --variant NAME  classic, or for rps also well or spock (default classic)
  --out FOLDER    Where report.html and results.csv go (default ./contest-results)
  --lang CODE     The report's language: ${LANGUAGE_CODES.join(", ")} (default en)
  --python PATH   Run the Python entries with this interpreter and its packages, and with NO SANDBOX
  --json          Print the results as one JSON object
  --help          Show this text`;

export async function contest(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      game: { type: "string" },
      rounds: { type: "string" },
      seed: { type: "string" },
      variant: { type: "string" },
      out: { type: "string", default: "contest-results" },
      lang: { type: "string" },
      python: { type: "string" },
      json: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(HELP);
  if (positionals.length !== 1)
    throw new UsageError("Name one folder of programs, or one .zip: recess-games contest FOLDER");
  const { game, rounds, seed, variant, lang } = values;
  const asked = allOrRefusal({
    conditions: parseConditions({ game, rounds, variant }, ROUNDS),
    code: parseChoice({ lang }, "lang", LANGUAGE_CODES, DEFAULT_LANGUAGE.code),
  });
  if (isRefusal(asked)) throw new UsageError(explainRefusal(DEFAULT_LANGUAGE, asked));
  const t = messagesFor(asked.code);
  const [given] = positionals;
  if (!statSync(given, { throwIfNoEntry: false })) throw new UsageError(`There is no folder or .zip file at ${given}.`);

  const conditions = { ...asked.conditions, programSeed: parseSeed(seed) };
  const { kind, field } = programmingOf(conditions.game);
  if (kind === "board" && rounds)
    console.error(`A match of ${conditions.game} is always ${conditions.rounds} games, so --rounds is ignored.`);

  const out = prepareOutput(values.out);
  const ownPython = values.python === undefined ? undefined : findPython(values.python);
  console.error(`To repeat this run: --seed ${conditions.programSeed}`);
  const results = await play(t, findEntries(t, gather(realpathSync(given), out), field), conditions, ownPython);
  if (process.stderr.isTTY) process.stderr.write("\x1b[K");
  // Written even when nothing played, so that an earlier run's files cannot pass for this one's.
  writeFileSync(join(out, "report.html"), reportHtml(t, results));
  writeFileSync(join(out, "results.csv"), resultsCsv(results));

  const anyPlayed = results.entries.length > 0;
  if (values.json) console.log(JSON.stringify(resultsJson(results)));
  else if (anyPlayed) console.log(rankingText(t, results));
  for (const line of problemsText(t, results)) (values.json ? console.error : console.log)(line);
  console.error(`Wrote report.html and results.csv in ${out}`);
  if (!anyPlayed)
    throw new UsageError(
      results.setAside.length > 0 ? "No entry could play." : `There is no .py or .js file in ${given}.`,
    );
}

/** A small number will do to compare two runs, but only a secret keeps a program from foreseeing the dice. */
function parseSeed(typed = randomBytes(16).toString("hex")): string {
  const seed = typed.trim().toLowerCase();
  if (isSecret(seed)) return seed;
  if (/^\d{1,15}$/.test(seed)) return String(Number(seed));
  throw new UsageError(`--seed should be the 32 characters that a run printed, or a whole number, not "${typed}".`);
}

function gather(given: string, out: string): GivenFile[] {
  if (statSync(given).isDirectory()) return listFiles(given, out);
  let files: GivenFile[];
  try {
    files = unzip(readFileSync(given), { ...CLASS_LIMIT });
  } catch (error) {
    throw new UsageError(`${given} could not be unpacked as a .zip file (${error}).`);
  }
  if (files.every(({ problem }) => problem !== "tooLarge")) return files;
  throw new UsageError(
    `${given} unpacks to more than the limit of ${CLASS_LIMIT.megabytes} MB or ${CLASS_LIMIT.files} files.`,
  );
}

async function play(t: Messages, found: Found, conditions: SeededConditions, ownPython?: OwnPython): Promise<Results> {
  const nameOf = (id: string): string => nameInWords(t, found.entries, id);
  const { played, faults, notes, proved } = await playEntries(
    found.entries.map(entryOf),
    { ...conditions, vocabulary: vocabularyOf(DEFAULT_LANGUAGE) },
    ownPython,
    showProgress(t, nameOf),
  ).catch((error) => {
    throw error instanceof SandboxError ? new UsageError(whyNoSandbox(error)) : error;
  });

  function explain(entry: FoundEntry, fault: Fault): SetAside {
    const { shown } = entry.files.find(({ path }) => path === fault.file?.replaceAll("\\", "/")) ?? entry.file;
    const mayInstall = fault.kind === "module" && entry.file.language === "python";
    const advice = mayInstall && (ownPython ? t.handIns.install : t.handIns.usePython);
    const sentences = [`${shown}:`, faultInWords(t, fault, conditions, nameOf(fault.opponent ?? "")), advice];
    const reason = [
      tidyName(sentences.filter(Boolean).join(" ")),
      boardAsText(fault, conditions),
      fault.printed && `${t.contest.printed}\n${fault.printed}`,
    ];
    return { id: entry.id, name: entry.name, reason: reason.filter(Boolean).join("\n") };
  }
  const explainAll = (faultOf: (id: string) => Fault | undefined): SetAside[] =>
    found.entries.flatMap((entry) => {
      const fault = faultOf(entry.id);
      return fault ? explain(entry, fault) : [];
    });

  const entries = found.entries
    .filter(({ id }) => !faults.has(id))
    .map((entry) => ({ ...entry, plays: notes.get(entry.id)?.plays ?? "", proved: proved.get(entry.id) }));
  return {
    conditions,
    played: entries.length > 0 ? played : [],
    entries,
    proofs: proofsIn(proved),
    setAside: [...found.setAside, ...explainAll((id) => faults.get(id))],
    warnings: [...explainAll((id) => proved.get(id)?.fault), ...explainAll((id) => notes.get(id)?.warning)],
    ignored: found.ignored,
  };
}

function whyNoSandbox({ problem, message }: SandboxError): string {
  const causes: Partial<Record<typeof problem, string>> = {
    noWebAssembly: "this Node has WebAssembly turned off, as --jitless does",
    memory: "there is not enough memory, or `ulimit -v` allows too little",
    silent: "it did not answer for a minute",
  };
  return `The sandbox could not start: ${causes[problem] ?? message}.`;
}

/** Before the matches, so that minutes of play are not lost to a bad folder. */
function prepareOutput(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return realpathSync(folder);
  } catch {
    throw new UsageError(`Cannot write in ${resolve(folder)}. Choose another folder with --out.`);
  }
}

/** The interpreter's own path starts far quicker than a version manager's shim. */
function findPython(named: string): OwnPython {
  // As JSON, which is plain ASCII whatever the encoding of the pipe.
  const script = "import json, sys; sys.version_info >= (3, 7) and print(json.dumps(sys.executable))";
  const path = spawnSync(named, ["-c", script], { encoding: "utf8" }).stdout?.match(/^".+"/m)?.[0];
  if (!path) throw new UsageError(`Python 3.7 or later was not found at ${named}. Without --python, none is needed.`);
  console.error("With --python there is no sandbox: the Python entries run unguarded, with your rights.");
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "recess-contest-")));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return { python: JSON.parse(path), folder };
}

/** On a terminal one line counts up. A log gets a line at each tenth, and when a tenth takes long. */
function showProgress(t: Messages, nameOf: (id: string) => string): (progress: () => ContestProgress) => void {
  const { isTTY } = process.stderr;
  let checkedAt = -Infinity;
  let logged = { at: -Infinity, tenths: -1 };
  return (workOut) => {
    const now = performance.now();
    if (now - checkedAt < SHOW_EVERY_MS.terminal) return;
    checkedAt = now;
    const progress = workOut();
    const text = progressInWords(t, progress, nameOf);
    // With wrapping off, since only the last row of a wrapped line could be replaced.
    if (isTTY) return void process.stderr.write(`\x1b[?7l${text}\x1b[K\x1b[?7h\r`);
    const tenths = Math.floor((10 * progress.done) / progress.total);
    if (tenths === logged.tenths && now - logged.at < SHOW_EVERY_MS.log) return;
    logged = { at: now, tenths };
    console.error(text);
  };
}
