import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { test } from "@playwright/test";
import { COMMAND } from "../../scripts/harness/launch";

export const choose = (body, top = "") => `${top}\ndef choose(mine, theirs):\n    ${body}\n`;
export const onBoard = (body, top = "") => `${top}\ndef choose(board, me, moves):\n    ${body}\n`;
export const SEED = "5eed".repeat(8);
export const PAPER = choose('print("thinking")\n    return " Paper! "');

/** Writes a class, and returns how to run the command on it: with nothing on the PATH, and so with no Python. */
export function prepare(files, flags) {
  const cwd = test.info().outputPath();
  rmSync(join(cwd, "class"), { recursive: true, force: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, "class", name)), { recursive: true });
    writeFileSync(join(cwd, "class", name), text);
  }
  const given = "class.zip" in files ? "class/class.zip" : "class";
  const env = { PATH: "", TMPDIR: cwd, TEACHERS_SECRET: "marks" };
  return [
    process.execPath,
    [COMMAND, "contest", given, "--json", "--seed", SEED, ...flags],
    { cwd, env, encoding: "utf8" },
  ];
}

export function resultsOf({ status, stdout, stderr }) {
  const { seed, ranking = [], failed = [], warnings = [] } = JSON.parse(stdout || "{}");
  const byId = (rows) => Object.fromEntries(rows.map(({ id, reason }) => [id, reason]));
  return {
    seed,
    status,
    stdout,
    stderr,
    ranking,
    entries: Object.fromEntries(ranking.filter(({ name }) => name).map((row) => [row.id, row])),
    reasons: byId(failed),
    warnings: byId(warnings),
    output: (name) => readFileSync(test.info().outputPath("contest-results", name), "utf8"),
  };
}

export const runOnEveryCore = (files, ...flags) => resultsOf(spawnSync(...prepare(files, flags)));

/** Each further thread starts two Pythons of its own, and other tests show that it changes no result. */
export function run(files, ...flags) {
  const [node, args, options] = prepare(files, flags);
  return resultsOf(spawnSync(node, ["--require", resolve("test/command/one-core.cjs"), ...args], options));
}
