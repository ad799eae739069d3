import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { COMMAND } from "../../scripts/harness/launch";

function run(files, ...flags) {
  const given = "class.zip" in files ? "class/class.zip" : "class";
  const folder = test.info().outputPath();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, "class", name)), { recursive: true });
    writeFileSync(join(folder, "class", name), text);
  }
  const args = [COMMAND, "contest", given, "--rounds", "30", "--json", ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  const { ranking = [], failed = [], ignored = [] } = JSON.parse(stdout || "{}");
  return {
    status,
    stderr,
    folder,
    ranking,
    ignored: Object.fromEntries(ignored.map(({ file, reason }) => [file, reason])),
    entries: ranking.filter(({ name }) => name).sort((a, b) => (a.id < b.id ? -1 : 1)),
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
    syntax: expect.stringMatching(/^syntax.py: Line 2: Python can’t read this.*SyntaxError/),
    missing: expect.stringMatching(/^missing.py: Line 2: It needs the module not_installed, .* pip/),
    none: expect.stringContaining("none.py: It returned None, which is not a throw."),
    nonsense: 'nonsense.js: It returned "banana", which is not a throw.',
    input: expect.stringContaining("input.py: Line 2: It waits for input"),
    exits: "exits.js: It exited before the match was over.",
    late: expect.stringMatching(/^late.py: Line 2: .*ZeroDivisionError: division by zero/),
    throws: expect.stringMatching(/^throws.mjs: Line 2: TypeError/),
    typo: expect.stringMatching(/^typo.mjs: Line 2: SyntaxError/),
    loops: expect.stringContaining("loops.py: It did not return within 5 seconds."),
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

const FAST = ["--rounds", "10"];
const zipOf = (files) => ({
  "class.zip": zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))),
});
const idsOf = ({ entries }) => entries.map(({ id }) => id);

test("a good program under an odd name plays, and every other file is listed with its true reason", () => {
  const odd = ["ann.txt", "rps.py.txt", "eve.pyw", "bo_rps", "rps.py - Ann Lee"];
  const result = run(
    {
      ...Object.fromEntries(odd.map((name) => [name, PAPER])),
      "cy.docx": "PK",
      "dee.rar": "Rar!",
      "Fay.java": "class Fay {}",
      "gus.py": "",
      "hal.py": Buffer.from(`\ufeff${PAPER}`, "utf16le"),
      "ivy/rps.zip": "PK",
      "jo/bot.ipynb": "{}",
      ".DS_Store": "x",
    },
    ...FAST,
  );
  expect(idsOf(result)).toEqual(["ann", "bo_rps", "eve", "rps.py", "rps.py - Ann Lee"]);
  const because = (text) => expect.stringContaining(text);
  expect(result.ignored).toEqual({
    "cy.docx": because("a document"),
    "dee.rar": because("an archive"),
    "Fay.java": because("another programming language"),
    "gus.py": because("empty"),
    "hal.py": because("UTF-16"),
    "ivy/rps.zip": because("Unpack it"),
    "jo/bot.ipynb": because("a notebook"),
    ".DS_Store": because("the system"),
  });
  expect(result.reasons).toMatchObject({ ivy: because("ivy/rps.zip: It is an archive."), hal: because("UTF-16") });
});

test("an archive from a course site gives an entry for each pupil, and stays inside its folder", () => {
  const result = run(
    zipOf({
      "class/main.py": PAPER,
      "class/rps.py": PAPER,
      "class/kim/RPS.py": PAPER,
      "class/kim/RPS (1).py": PAPER,
      "class/leeann_125_458_bot.py": "import helper\ndef choose(mine, theirs):\n    return helper.BEST\n",
      "class/leeann_125_459_helper.py": 'BEST = "paper"\n',
      "class/doejane_LATE_124_457_RPS.py": PAPER,
      "class/Bo Ray_1002_assignsubmission_file/bot.py": PAPER,
      "class/Bo Ray_1002_assignsubmission_onlinetext/onlinetext.html": "<p>Done!</p>",
      "../../escaped.py": PAPER,
    }),
    ...FAST,
  );
  expect(result.entries.map(({ id, name }) => [id, name])).toEqual([
    ["Bo Ray_1002_assignsubmission_file", "Bo Ray"],
    ...["doejane", "kim", "leeann", "main", "rps"].map((id) => [id, id]),
  ]);
  expect(result.reasons).toEqual({});
  expect(result.ignored).toMatchObject({
    "class/kim/RPS (1).py": "class/kim/RPS.py was run instead, because it has the usual name.",
    "../../escaped.py": expect.stringContaining("outside the archive"),
  });
  const report = result.output("report.html");
  expect(report).toMatch(
    /<h2>The class<\/h2>.*<bdi>Bo Ray<\/bdi>.*Always rock \(built in\)<\/bdi><\/th><td>10<\/td><td>0<\/td><td>0<\/td>/s,
  );
  expect(report.indexOf("(built in)")).toBeGreaterThan(report.indexOf("Each entry’s matches"));
});

test("an archive that unpacks to more than the limit is refused", () => {
  const { status, stderr } = run({ "class.zip": zipSync({ "big.py": new Uint8Array(201 * 2 ** 20) }, { level: 1 }) });
  expect([status, stderr]).toEqual([1, expect.stringContaining("limit of 200 MB")]);
});

test("Kaggle's and notebooks' habits play, and the report says which function did", () => {
  const result = run(
    {
      "score.py":
        "from kaggle_environments.envs.rps.utils import get_score\ndef agent(obs, conf):\n    return get_score(1, 0)\n",
      "method.py": "class Bot:\n    def act(self, obs, conf):\n        return 1\nagent = Bot().act\n",
      "partial.py": "import functools\ndef act(n, obs, conf):\n    return n\nagent = functools.partial(act, 1)\n",
      "state.py": "def agent(state):\n    return 1\n",
      "judge.py": "def who_wins(a, b):\n    return 1\n",
      "cell.py": `%%writefile bot.py\n${PAPER}`,
      "typo.py": PAPER.replace("choose", "chose"),
    },
    ...FAST,
    "--lang",
    "fr",
  );
  expect(result.entries.map(({ plays, against }) => [plays, against["always-rock"]])).toEqual(
    [
      "choose(mine, theirs)",
      "who_wins(a, b)",
      "agent(obs, conf)",
      "agent(obs, conf)",
      "agent(obs, conf)",
      "agent(state)",
    ].map((plays) => [plays, 100]),
  );
  expect(result.reasons).toEqual({ typo: expect.stringContaining("Vouliez-vous écrire choose") });
  expect(result.output("report.html")).toMatch(/<html lang="fr".*who_wins\(a, b\)/s);
});

test("a Python that is called py, under a name that is not ASCII, is found", () => {
  const bin = test.info().outputPath("Hélène");
  mkdirSync(bin, { recursive: true });
  symlinkSync(
    spawnSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).stdout.trim(),
    join(bin, "py"),
  );
  const env = { ...process.env, PATH: bin, PYTHONIOENCODING: "cp1252" };
  const args = [COMMAND, "contest", join(process.cwd(), "examples/entries"), ...FAST, "--json"];
  const { ranking, failed } = JSON.parse(spawnSync(process.execPath, args, { cwd: bin, env, encoding: "utf8" }).stdout);
  expect([ranking.length, failed]).toEqual([15, []]);
});

test("a program's time is its own CPU, so waiting for a core does not set it aside", () => {
  // Against Cycle it waits for 29 s in all, which is over the 27.5 s that 150 rounds of computing may take.
  const sleeper =
    "import time\ndef choose(mine, theirs):\n    time.sleep(0.2 if theirs[:6] == ['rock', 'paper', 'scissors'] * 2 else 0)\n    return 'rock'\n";
  expect(run({ "slow.py": sleeper }, "--rounds", "150").reasons).toEqual({});
});

test("running out of memory is named, and a run in which nothing plays replaces the last report", () => {
  const good = run({ "only.js": 'const choose = () => "rock";' }, ...FAST);
  expect(good.output("results.csv")).toContain("only");
  const bad = run(
    { "only.js": "const kept = [];\nfunction choose() { for (;;) kept.push(new Array(1e6).fill(0.5)); }" },
    ...FAST,
  );
  expect([bad.status, bad.reasons]).toEqual([1, { only: "only.js: It ran out of memory." }]);
  expect([bad.output("results.csv").trim(), bad.output("report.html").includes("The class")]).toEqual([
    "rank,id,mean",
    false,
  ]);
});

test("after SIGKILL to the command, an entry that loops ends by itself", async () => {
  const folder = test.info().outputPath();
  mkdirSync(join(folder, "class"), { recursive: true });
  writeFileSync(
    join(folder, "class/loop.py"),
    'import os\nopen("../pid", "w").write(str(os.getpid()))\nwhile True: pass\n',
  );
  const command = spawn(process.execPath, [COMMAND, "contest", "class", ...FAST], {
    cwd: folder,
    stdio: "ignore",
    env: { ...process.env, TMPDIR: folder },
  });
  await expect.poll(() => existsSync(join(folder, "pid")) && readFileSync(join(folder, "pid"), "utf8")).toBeTruthy();
  command.kill("SIGKILL");
  const state = () =>
    spawnSync("ps", ["-o", "stat=", "-p", readFileSync(join(folder, "pid"), "utf8")], { encoding: "utf8" }).stdout;
  await expect.poll(state).toMatch(/^(Z.*\n)?$/);
});
