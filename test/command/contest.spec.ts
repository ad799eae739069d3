import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { COMMAND } from "../../scripts/harness/launch";

function run(files, ...flags) {
  const folder = test.info().outputPath();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, "class", name)), { recursive: true });
    writeFileSync(join(folder, "class", name), text);
  }
  const args = [COMMAND, "contest", "class", "--rounds", "30", "--json", ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  const { ranking = [], failed = [] } = JSON.parse(stdout || "{}");
  return {
    status,
    stderr,
    folder,
    ranking,
    reasons: Object.fromEntries(failed.map(({ id, reason }) => [id, reason])),
    against: (id, other) => ranking.find((row) => row.id === id)?.against[other],
    output: (name) => readFileSync(join(folder, "contest-results", name), "utf8"),
  };
}

const PAPER = 'def choose(mine, theirs):\n    print("thinking")\n    return " Paper! "\n';

test("it takes students' programs as they are", () => {
  const files = {
    "ours.py":
      '\ufeffdef choose(mine, theirs):\r\n    return "p" if theirs[-1:] != ["paper"] and len(mine) == len(theirs) else "s"\r\n',
    "script.js": 'console.log("hi");\nfunction choose(mine, theirs) { return 2; }',
    "module.js": 'import { best } from "./tools.js";\nexport const choose = () => best;',
    "tools.js": 'export const best = "✋";',
    "common.cjs": 'module.exports = { choose: () => "papier" };',
    "uses helper.py": "from helper import BEST\ndef choose(mine, theirs):\n    return BEST\n",
    "helper.py": 'BEST = "paper"\ndef compare(a, b):\n    return a == b\n',
    "Zoë_123_submission/project/RPS.py":
      'def player(prev_play, seen=[]):\n    seen.append(prev_play)\n    return "P" if seen[0] == "" and len(seen) <= 30 and prev_play in ("", "R") else "R"\n',
    "Zoë_123_submission/project/RPS_game.py": "def play(a, b):\n    pass\n",
    "Zoë_123_submission/project/main.py": "from RPS import player\nraise SystemExit\n",
    "kaggle/main.py":
      "def helper(a, b):\n    pass\ndef player(obs, config):\n    assert obs.reward == obs['step'] or obs.lastOpponentAction >= 0\n    return (obs['lastOpponentAction'] + 1) % config.signs if obs.step else 1\n",
    "__MACOSX/._ours.py": "\0\0",
    "notes.txt": "Marks to follow",
  };
  const { status, ranking, reasons, against } = run(files);
  expect([status, reasons, ranking.length]).toEqual([0, {}, 17]);
  for (const id of ["ours", "script", "module", "common", "uses helper", "Zoë_123_submission", "kaggle"])
    expect([id, against(id, "always-rock")]).toEqual([id, 100]);
});

test("broken entries are set aside with the file, the line and the reason, and leave no process", () => {
  const { status, ranking, reasons, folder } = run({
    "fine.py": PAPER,
    "syntax.py": "def choose(mine, theirs):\n    return (\n",
    "missing.py": "\nimport not_installed\ndef choose(mine, theirs): pass\n",
    "none.py": "def choose(mine, theirs): pass\n",
    "nonsense.js": 'export const choose = () => "banana";',
    "input.py": "def choose(mine, theirs):\n    return input()\n",
    "exits.js": "function choose() { process.exit(0); }",
    "late.py": 'def choose(mine, theirs):\n    return "rock" if "scissors" not in theirs else 1 / 0\n',
    "throws.mjs": "export function choose(mine) {\n  return mine.nothing.here;\n}",
    "typo.mjs": "export function choose() {\n  return (;\n}",
    "loops.py":
      'import os, subprocess, sys\ndef choose(mine, theirs):\n    while mine:\n        pass\n    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])\n    open("../pids", "a").write(f"{os.getpid()},{child.pid},")\n    return "rock"\n',
    "essay/answer.docx": "",
  });
  expect(reasons).toEqual({
    syntax: expect.stringMatching(/^syntax.py, line 2: SyntaxError/),
    missing: "missing.py, line 2: ModuleNotFoundError: No module named 'not_installed'",
    none: "none.py: it returned None, which is not a throw",
    nonsense: 'nonsense.js: it returned "banana", which is not a throw',
    input: "input.py, line 2: it waits for input",
    exits: "exits.js: it exited before the match was over",
    late: "late.py, line 2: ZeroDivisionError: division by zero",
    throws: expect.stringMatching(/^throws.mjs, line 2: TypeError/),
    typo: expect.stringMatching(/^typo.mjs, line 2: SyntaxError/),
    loops: "loops.py: it did not return within 5 seconds",
    essay: expect.stringContaining("no program"),
  });
  expect([status, ranking.length, Object.keys(ranking[0].against).length]).toEqual([0, 11, 10]);
  const pids = readFileSync(join(folder, "pids"), "utf8").slice(0, -1);
  expect(spawnSync("ps", ["-o", "stat=", "-p", pids], { encoding: "utf8" }).stdout).toMatch(/^(Z.*\n)*$/);
  expect(existsSync(join(folder, "class/__pycache__"))).toBe(false);
});

test("the same seed gives the same report, and names stay text", () => {
  const files = {
    "random.py":
      'import random\ndef choose(mine, theirs):\n    return random.choice(list({"rock", "paper", "scissors"}))\n',
    "=<b>é & co.js": "const choose = () => 1 + Math.floor(Math.random() * 3);",
  };
  const first = run(files);
  const [html, csv] = [first.output("report.html"), first.output("results.csv")];
  expect(first.ranking.map(({ id }) => id)).toEqual(expect.arrayContaining(["random", "random (entry)", "=<b>é & co"]));
  expect(html).toContain("=&lt;b&gt;é &amp; co");
  expect(html).not.toMatch(/<b>é|(src|href)=/);
  expect(csv).toContain(",'=<b>é & co,");
  expect(run(files).output("report.html")).toBe(html);
  expect(run(files, "--seed", "2").output("results.csv")).not.toBe(csv);
});

test("without Python there is one clear message, and JavaScript still plays", () => {
  const alone = run({ "a.py": PAPER, "b.py": PAPER }, "--python", "no-such-python");
  expect([alone.status, alone.stderr.match(/Python 3 was not found/g).length]).toEqual([1, 1]);
  const mixed = run({ "c.js": 'const choose = () => "lizard";' }, "--python", "no-such-python", "--variant", "spock");
  expect([mixed.status, mixed.against("c", "always-rock")]).toEqual([0, -100]);
});
