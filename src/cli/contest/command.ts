import { spawnSync } from "node:child_process";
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
import { type Conditions, DEFAULT_SEED, parseConditions } from "../../engine/contest/settings";
import { allOrRefusal, parseChoice, parseWholeNumber } from "../../engine/fields";
import { MAX_SEED } from "../../engine/lab/match";
import { tidyName } from "../../engine/names";
import { isRefusal } from "../../engine/refusal";
import type { Messages } from "../../i18n/messages";
import { DEFAULT_LANGUAGE, LANGUAGE_CODES, messagesFor, vocabularyOf } from "../../i18n/messages";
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

const HELP = `Usage: recess-games contest FOLDER [options]

Plays every program in FOLDER, or in a .zip file, against every other, and against the built-in opponents. An entry
is a Python or JavaScript file, or a folder for each student. It has choose(mine, theirs), freeCodeCamp's
player(prev_play) or a Kaggle agent, or for a board choose(board, me, moves).

Each runs in a sandbox, where it can read its own files and nothing else.

  --game NAME     rps, tictactoe or ultimate (default rps)
  --rounds N      Rounds in each match of rps (default 1000)
  --seed N        The same seed gives the same results (default 1)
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
    seed: parseWholeNumber({ seed }, "seed", { min: 0, max: MAX_SEED, fallback: DEFAULT_SEED }),
    code: parseChoice({ lang }, "lang", LANGUAGE_CODES, DEFAULT_LANGUAGE.code),
  });
  if (isRefusal(asked)) throw new UsageError(explainRefusal(DEFAULT_LANGUAGE, asked));
  const t = messagesFor(asked.code);
  const [given] = positionals;
  if (!statSync(given, { throwIfNoEntry: false })) throw new UsageError(`There is no folder or .zip file at ${given}.`);

  const conditions = { ...asked.conditions, seed: asked.seed };
  const { kind, field } = programmingOf(conditions.game);
  if (kind === "board" && rounds)
    console.error(`A match of ${conditions.game} is always ${conditions.rounds} games, so --rounds is ignored.`);

  const out = prepareOutput(values.out);
  const ownPython = values.python === undefined ? undefined : findPython(values.python);
  const results = await play(t, findEntries(t, gather(realpathSync(given), out), field), conditions, ownPython);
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

async function play(t: Messages, found: Found, conditions: Conditions, ownPython?: OwnPython): Promise<Results> {
  const nameOf = (id: string): string => nameInWords(t, found.entries, id);
  const { played, faults, notes, losingGames } = await playEntries(
    found.entries.map(entryOf),
    { ...conditions, programSeed: conditions.seed, vocabulary: vocabularyOf(DEFAULT_LANGUAGE) },
    ownPython,
    showProgress(t, nameOf),
  );

  function explain(entry: FoundEntry, fault: Fault): SetAside {
    const { shown } = entry.files.find(({ path }) => path === fault.file?.replaceAll("\\", "/")) ?? entry.file;
    const mayInstall = fault.kind === "module" && entry.file.language === "python";
    const advice = mayInstall && (ownPython ? t.handIns.install : t.handIns.usePython);
    const sentences = [`${shown}:`, faultInWords(t, fault, conditions, nameOf(fault.opponent ?? "")), advice];
    const [board, printed] = [boardAsText(fault, conditions), fault.printed];
    const reason = [
      tidyName(sentences.filter(Boolean).join(" ")),
      board,
      printed && `${t.contest.printed}\n${printed}`,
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
    .map((entry) => ({ ...entry, plays: notes.get(entry.id)?.plays ?? "", losingGame: losingGames.get(entry.id) }));
  return {
    conditions,
    played: entries.length > 0 ? played : [],
    entries,
    setAside: [...found.setAside, ...explainAll((id) => faults.get(id))],
    warnings: explainAll((id) => notes.get(id)?.warning),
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

/** On a terminal one line counts up. A log gets a line at each tenth. */
function showProgress(t: Messages, nameOf: (id: string) => string): (progress: ContestProgress) => void {
  let startedAt = 0;
  return (progress) => {
    const { done, total, slowest } = progress;
    // From the first result, so that the time that Python took to start is not counted again for every match.
    startedAt ||= performance.now();
    const text = progressInWords(t, progress, performance.now() - startedAt, nameOf(slowest));
    if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K${done === total ? "\n" : ""}`);
    else if (done % Math.ceil(total / 10) === 0 || done === total) console.error(text);
  };
}
