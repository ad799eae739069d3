import { spawnSync } from "node:child_process";
import { accessSync, constants, mkdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { parseConditions } from "../../engine/lab/match";
import { DEFAULT_ROUND_ROBIN, rankStrategies } from "../../engine/lab/round-robin";
import { tidyName } from "../../engine/names";
import { isRefusal } from "../../engine/refusal";
import { DEFAULT_LANGUAGE } from "../../i18n/messages";
import { explainRefusal } from "../../views/parts/refusal";
import { UsageError } from "../command";
import { findEntries, type SetAside } from "./entries";
import { playContest } from "./matches";
import type { EntryFault } from "./program";
import { failuresText, type Results, rankingText, reportHtml, resultsCsv } from "./report";

const WARNING = "This runs the students' code with your rights, as running their homework does. There is no sandbox.";

const HELP = `Usage: recess-games contest FOLDER [options]

Plays every program in FOLDER against every other, and against the ten built-in strategies. An entry is a Python or
JavaScript file, or a folder for each student. It has choose(mine, theirs), freeCodeCamp's player(prev_play), or a
Kaggle agent.

${WARNING}

  --rounds N      Rounds in each match (default 1000)
  --seed N        The same seed gives the same results (default 1)
  --variant NAME  classic, well or spock (default classic)
  --out FOLDER    Where report.html and results.csv go (default ./contest-results)
  --python PATH   The Python to use (default python3, or python)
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
      python: { type: "string" },
      json: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(HELP);
  if (positionals.length !== 1) throw new UsageError("Name one folder of programs: recess-games contest FOLDER");
  const { rounds, seed, variant } = values;
  const conditions = parseConditions({ rounds, seed, variant }, DEFAULT_ROUND_ROBIN);
  if (isRefusal(conditions)) throw new UsageError(explainRefusal(DEFAULT_LANGUAGE, conditions));
  if (!statSync(positionals[0], { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`There is no folder at ${positionals[0]}.`);
  const [folder, out] = [realpathSync(positionals[0]), prepareOutput(values.out)];

  const { entries, setAside } = findEntries(folder, out);
  const python = entries.some(({ language }) => language === "python") ? findPython(values.python) : "";
  const runnable = entries.filter(({ language }) => language !== "python" || python);
  const noPython = `Python 3 was not found${values.python ? ` at ${values.python}` : ""}. Install it, or name it with --python.`;
  const unrun = entries.filter((entry) => !runnable.includes(entry)).map(({ id }) => ({ id, reason: noPython }));

  if (runnable.length > 0) console.error(WARNING);
  const { played, faults } =
    runnable.length > 0
      ? await playContest(runnable, { ...conditions, python, onProgress })
      : { played: [], faults: [] };
  const failed = [...setAside, ...unrun, ...faults.map((fault) => explainFault(fault, folder))];
  const results: Results = { conditions, played, ranking: rankStrategies(played, conditions.rounds), failed };
  const anyPlayed = faults.length < runnable.length;

  if (values.json) console.log(JSON.stringify({ ranking: results.ranking, failed }));
  else if (anyPlayed) console.log(rankingText(results));
  if (failed.length > 0) (values.json ? console.error : console.log)(failuresText(results));
  if (!anyPlayed)
    throw new UsageError(failed.length > 0 ? "No entry could play." : `There is no .py or .js file in ${folder}.`);
  writeFileSync(join(out, "report.html"), reportHtml(results));
  writeFileSync(join(out, "results.csv"), resultsCsv(results));
  console.error(`Wrote report.html and results.csv in ${out}`);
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
  for (const command of named ? [named] : ["python3", "python"]) {
    const { stdout } = spawnSync(command, ["-c", "import sys; sys.version_info >= (3, 7) and print(sys.executable)"], {
      encoding: "utf8",
    });
    if (stdout?.trim()) return stdout.trim();
  }
  return "";
}

function explainFault({ entry, file, line, message }: EntryFault, folder: string): SetAside {
  const reason = `${relative(folder, file)}${line ? `, line ${line}` : ""}: ${message}`;
  return { id: entry.id, reason: tidyName(reason) ?? reason };
}

/** On a terminal one line counts up. A log gets a line at each tenth. */
function onProgress(done: number, total: number): void {
  const text = `${done} of ${total} matches played`;
  if (process.stderr.isTTY) process.stderr.write(`\r${text}${done === total ? "\n" : ""}`);
  else if (done % Math.ceil(total / 10) === 0 || done === total) console.error(text);
}
