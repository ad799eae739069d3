import { spawnSync } from "node:child_process";
import { accessSync, constants, mkdirSync, mkdtempSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { playContest, playContestMatch } from "../../engine/contest/play";
import type { Entry } from "../../engine/contest/program";
import { allOrRefusal, parseChoice } from "../../engine/fields";
import type { Conditions } from "../../engine/lab/match";
import { parseConditions } from "../../engine/lab/match";
import { DEFAULT_ROUND_ROBIN } from "../../engine/lab/round-robin";
import { tidyName } from "../../engine/names";
import { isRefusal } from "../../engine/refusal";
import { STRATEGY_IDS } from "../../engine/rps/strategies";
import type { Messages } from "../../i18n/messages";
import { DEFAULT_LANGUAGE, LANGUAGE_CODES, messagesFor, vocabularyOf } from "../../i18n/messages";
import { faultInWords } from "../../views/contest/results";
import { explainRefusal } from "../../views/refusal";
import { UsageError } from "../command";
import type { Found, FoundEntry, SetAside } from "./entries";
import { findEntries } from "./entries";
import { listFiles, unpack } from "./files";
import { ProgramProcess } from "./process";
import type { Results } from "./report";
import { problemsText, rankingText, reportHtml, resultsCsv, resultsJson } from "./report";

const WARNING = "This runs the students' code with your rights, as running their homework does. There is no sandbox.";

const HELP = `Usage: recess-games contest FOLDER [options]

Plays every program in FOLDER, or in a .zip file, against every other, and against the ten built-in strategies. An
entry is a Python or JavaScript file, or a folder for each student. It has choose(mine, theirs), freeCodeCamp's
player(prev_play), or a Kaggle agent.

${WARNING}

  --rounds N      Rounds in each match (default 1000)
  --seed N        The same seed gives the same results (default 1)
  --variant NAME  classic, well or spock (default classic)
  --out FOLDER    Where report.html and results.csv go (default ./contest-results)
  --lang CODE     The report's language: ${LANGUAGE_CODES.join(", ")} (default en)
  --python PATH   The Python to use (default python3, python or py)
  --json          Print the results as one JSON object
  --help          Show this text`;

export async function contest(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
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
  const { rounds, seed, variant, lang } = values;
  const asked = allOrRefusal({
    conditions: parseConditions({ rounds, seed, variant }, DEFAULT_ROUND_ROBIN),
    code: parseChoice({ lang }, "lang", LANGUAGE_CODES, DEFAULT_LANGUAGE.code),
  });
  if (isRefusal(asked)) throw new UsageError(explainRefusal(DEFAULT_LANGUAGE, asked));
  const t = messagesFor(asked.code);
  const [given] = positionals;
  if (!statSync(given, { throwIfNoEntry: false })) throw new UsageError(`There is no folder or .zip file at ${given}.`);

  const out = prepareOutput(values.out);
  const results = await play(t, gather(t, realpathSync(given), out), asked.conditions, values.python);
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

function gather(t: Messages, given: string, out: string): Found {
  const temporary = realpathSync(mkdtempSync(join(tmpdir(), "recess-contest-")));
  process.once("exit", () => rmSync(temporary, { recursive: true, force: true, maxRetries: 5 }));
  const isArchive = !statSync(given).isDirectory();
  const folder = isArchive ? join(temporary, "unpacked") : given;
  if (isArchive) mkdirSync(folder);
  const outside = isArchive ? unpack(given, folder) : [];
  const found = findEntries(t, listFiles(folder, out), join(temporary, "renamed"));
  return { ...found, ignored: [...found.ignored, ...outside.map((file) => ({ file, reason: t.handIns.outside }))] };
}

async function play(t: Messages, found: Found, conditions: Conditions, namedPython?: string): Promise<Results> {
  const needsPython = ({ file }: FoundEntry): boolean => file.language === "python";
  const python = found.entries.some(needsPython) ? findPython(namedPython) : "";
  const runnable = found.entries.filter((entry) => python || !needsPython(entry));
  const entries = runnable.map(
    ({ id, file }): Entry => ({ id, start: (start) => new ProgramProcess(file, start, python) }),
  );
  if (entries.length > 0) console.error(WARNING);
  const contestConditions = { ...conditions, programSeed: conditions.seed, vocabulary: vocabularyOf(DEFAULT_LANGUAGE) };
  const { played, faults, plays } = await playContest(
    entries.length > 0 ? [...STRATEGY_IDS, ...entries] : [],
    (pairing) => playContestMatch(pairing, contestConditions),
    // A match spends about half its time waiting on a pipe.
    2 * availableParallelism(),
    onProgress,
  );

  const failed = found.entries.flatMap((entry): SetAside[] => {
    const [{ id, name }, fault] = [entry, faults.get(entry.id)];
    if (!runnable.includes(entry)) return [{ id, name, reason: t.handIns.noPython(namedPython) }];
    const { shown } = entry.files.find(({ path }) => path === fault?.file) ?? entry.file;
    // An error in a helper that lies beside the entry has a line in that file.
    const place =
      fault?.file && fault.file !== entry.file.path && shown === entry.file.shown ? basename(fault.file) : shown;
    return fault ? [{ id, name, reason: tidyName(`${place}: ${faultInWords(t, fault, false)}`) ?? "" }] : [];
  });
  const ranked = runnable
    .filter(({ id }) => !faults.has(id))
    .map((entry) => ({ ...entry, plays: plays.get(entry.id) ?? "" }));
  return {
    conditions,
    played: ranked.length > 0 ? played : [],
    entries: ranked,
    setAside: [...found.setAside, ...failed],
    ignored: found.ignored,
  };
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

/** The interpreter's own path, which starts far quicker than a version manager's shim. Empty if there is none. */
function findPython(named: string | undefined): string {
  // As JSON, which is plain ASCII whatever the encoding of the pipe.
  const script = "import json, sys; sys.version_info >= (3, 7) and print(json.dumps(sys.executable))";
  for (const command of named ? [named] : ["python3", "python", "py"]) {
    const path = spawnSync(command, ["-c", script], { encoding: "utf8" }).stdout?.match(/^".+"/m)?.[0];
    if (path) return JSON.parse(path);
  }
  return "";
}

/** On a terminal one line counts up. A log gets a line at each tenth. */
function onProgress(done: number, total: number): void {
  const text = `${done} of ${total} matches played`;
  if (process.stderr.isTTY) process.stderr.write(`\r${text}${done === total ? "\n" : ""}`);
  else if (done % Math.ceil(total / 10) === 0 || done === total) console.error(text);
}
