import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { strToU8, zipSync } from "fflate";
import { choose, onBoard, PAPER, run } from "./contest-runs";

test("it takes students' programs as they are, with no Python on the machine", () => {
  const files = {
    "ours.py":
      '\ufeffdef choose(mine, theirs):\r\n    return "p" if theirs[-1:] != ["paper"] and len(mine) == len(theirs) else "s"\r\n',
    "script.js": 'console.log("hi");\nfunction choose(mine, theirs) { return 2; }',
    "module.js": 'import { best } from "./tools.js";\nexport const choose = async () => best;',
    "tools.js": 'export const best = "✋";',
    "common/main.cjs":
      'const { key } = require("./lib/key");\nconst data = JSON.parse(require("fs").readFileSync("data.json"));\nmodule.exports = { choose: () => data[key] };',
    "common/lib/key.js": 'exports.key = "best";',
    "common/data.json": '{ "best": "papier" }',
    "uses helper.py": choose('return BEST + open("ending.txt").read()', "from helper import BEST"),
    "helper.py": 'BEST = "pa"\ndef compare(a, b):\n    return a == b\n',
    "ending.txt": "per",
    "Zoë_123_submission/project/RPS.py":
      'def player(prev_play, seen=[]):\n    seen.append(prev_play)\n    return "P" if seen[0] == "" and len(seen) <= 30 and prev_play in ("", "R") else "R"\n',
    "Zoë_123_submission/project/RPS_game.py": "def play(a, b):\n    pass\n",
    "Zoë_123_submission/project/main.py": "from RPS import player\nraise SystemExit\n",
    "kaggle/main.py":
      "def helper(a, b):\n    pass\ndef player(obs, config):\n    assert obs.reward == obs['step'] or obs.lastOpponentAction >= 0\n    return (obs['lastOpponentAction'] + 1) % config.signs if obs.step else 1\n",
    "score.py":
      "from kaggle_environments.envs.rps.utils import get_score\ndef agent(obs, conf):\n    return get_score(1, 0)\n",
    "method.py": "class Bot:\n    def act(self, obs, conf):\n        return 1\nagent = Bot().act\n",
    "partial.py": "import functools\ndef act(n, obs, conf):\n    return n\nagent = functools.partial(act, 1)\n",
    "unnamed.py": "def always(a, b):\n    return 1\n",
    "cell.py": `%%writefile bot.py\n${PAPER}`,
    "helped.py": `${PAPER}def most(observed):\n    return 0\n`,
    "library.py": choose(
      'time.sleep(0.01); datetime.datetime.now(); secrets.token_hex(); uuid.uuid4(); return "paper"',
      "import datetime, hashlib, logging, secrets, time, typing, uuid",
    ),
    "habits.py": choose(
      'time.process_time(); os.system("clear"); return open("/dev/stdin").read() or "paper"',
      "import os, time; os.chdir(os.path.dirname(__file__))",
    ),
    "chain.py": choose(`if not theirs: pass\n${"    elif not mine: pass\n".repeat(250)}    return "paper"`),
    "bare.py": "from kaggle_environments import make\ndef agent():\n    return 1\n",
    "deep.py": choose('return depth(450) and "paper"', "depth = lambda n: n == 0 or depth(n - 1)"),
  };
  const { status, entries, reasons, output } = run(files, "--rounds", "30", "--lang", "fr");
  expect([status, reasons, Object.keys(entries).length]).toEqual([0, {}, 18]);
  for (const { id, against } of Object.values(entries)) expect([id, against["always-rock"]]).toEqual([id, 100]);
  expect([entries.helped.plays, entries.method.plays]).toEqual(["choose(mine, theirs)", "agent(obs, conf)"]);
  expect(output("report.html")).toMatch(/<html lang="fr".*always\(a, b\)/s);
});

const AT_FIRST = "That was in round 1, against Random (built in).";
const NO_FUNCTION = "There is no function called choose. Start it with this line: def choose(mine, theirs):";
const MISTAKES = {
  "loop.py": [
    choose('print("here")\n    while True: pass'),
    "Line 4: It took 5,000,000 steps",
    `${AT_FIRST}\nIt printed:\nhere`,
  ],
  "caught.py": [choose("while True:\n        try: mine[0]\n        except: pass"), /Line [3-5]: It took 5,000,000/],
  "sleeps.py": [choose("time.sleep(9999)", "import time"), "Line 3: It took 5,000,000 steps"],
  "plods.py": [choose('for _ in range(10**6): pass\n    return "rock"'), "Line 3: It used up its steps", "round 10,"],
  "spelling.py": [choose('if mine: return "sissors"\n    return "rock"'), "Line 3: It returned 'sissors'", "round 2,"],
  "branch.py": [choose('if mine:\n        return "rock"'), "Line 3: It returned nothing", AT_FIRST],
  "print.py": [choose('print("rock")'), "Line 3: Write return, not print"],
  "list.py": [choose('return ["rock"]'), `Line 3: It returned ['rock'], which is not a throw. Return "rock", "paper"`],
  "equals.py": [choose('if mine = "rock":\n        return 1'), "Line 3: To compare two things, write =="],
  "elif.py": [
    choose("if mine:\n        return 1\n    else if theirs:\n        return 2"),
    "Line 5: In Python, “else if”",
  ],
  "if.py": [choose("If mine:\n        return 1"), "Line 3: Write if in small letters."],
  "return.py": [choose('Return "rock"'), "Line 3: Write return in small letters."],
  "outside.py": [choose('pass\nreturn "rock"'), "Line 4: This line has to be inside the function."],
  "colon.py": ["def choose(mine, theirs)\n    return 1\n", "Line 1: This line needs a colon"],
  "curly.py": [choose("return “rock”"), 'Line 3: Python can’t read the character “ here. Type " in its place.'],
  "wide.py": [choose("return max（1, 2）"), "Line 3: Python can’t read the character （ here. Type ( in its place."],
  "space.py": [choose("return\u00a01"), "Line 3: This line has a special space."],
  "invisible.py": [choose("return \u200b1"), "Line 3: This line has an invisible character."],
  "indented.py": ["  def choose(mine, theirs):\n    return 1\n", "Line 1: The first line must have no spaces"],
  "fence.py": [`\`\`\`python${PAPER}\`\`\`\n`, "Line 1: Delete the lines that start with ```"],
  "late.py": [choose("1 / (40 - len(mine)); return 1"), "Line 3: This divides by zero. (Zero", "round 41,"],
  "fourth.py": [choose("return [1, 2, 3][len(mine)]"), "Line 3: There is no item at that position.", "round 4,"],
  "first.py": [choose("return max(theirs)"), "Line 3: In the first round, both lists are empty."],
  "unimported.py": [choose("return random.choice([1])"), "Line 3: Put “import random” at the top"],
  "capital.py": [choose("return 1", "import Random"), "Line 1: Write random in small letters."],
  "method.py": [choose("return random.choose([1])", "import random"), "Line 3: Did you mean choice?"],
  "bare.py": [choose("return rock"), 'Line 3: Put it in quotation marks: "rock".'],
  "count.py": [choose("count += 1", "count = 0"), "Line 3: To change count inside a function"],
  "third.py": ["def choose(mine, theirs, n):\n    return 1\n", "Line 1: choose(mine, theirs, n) has the wrong number"],
  "key.py": [
    choose("return f(1)", "f = lambda n: max([1], key=f)"),
    "Line 1: Its functions call themselves too deeply.",
  ],
  "cached.py": [
    choose("return f(1)", "import functools; f = functools.cache(lambda n: f(n + 1))"),
    "Line 1: Its functions call",
  ],
  "constructor.py": [
    choose("raise constructor(1)", "class constructor(Exception): pass"),
    "Line 3: constructor: 1 That",
  ],
  "judge.py": ["def compare_moves(a, b):\n    if a == b:\n        return 0\n    return 1\n", NO_FUNCTION],
  "play.py": ['def play(me, them):\n    return "rock"\n', NO_FUNCTION],
  "typo.py": [PAPER.replace("choose", "chose"), "Line 2: It has a function chose, but none called choose."],
  "numpy.py/a.py": [choose("return 1", "import numpy"), "Line 1: The module numpy isn’t available", "--python PATH"],
  "window.py": [
    choose("return 1", "import turtle"),
    "Line 1: The module turtle isn’t available here. A program has no",
  ],
  "thinks.py": [choose("while time.time() < 2e9: pass", "import time"), "too much work", "that is 1 s for a move."],
  "input.py": [choose("return input()"), "Line 3: It waits for input"],
  "memory.py": [choose("while True: kept.append(bytearray(10**7))", "kept = []"), "Line 3: It ran out of memory."],
  "js-loop.js": [
    'function choose() {\n  for (;;) try { console.log("x"); } catch {}\n}',
    /Line [12]: It took 5,000,000/,
  ],
  "js-throws.mjs": ["export function choose(mine) {\n  return mine.nothing.here;\n}", "Line 2: TypeError", AT_FIRST],
  "js-syntax.mjs": ["export function choose() {\n  return (;\n}", "Line 2: SyntaxError"],
  "js-word.js": ['export const choose = () => "banana";', 'It returned "banana", which is not a throw.'],
  "js-deep.js": ["const choose = () => 1 + choose();", "Its functions call themselves too deeply."],
  "js-memory.js": [
    "const kept = [];\nfunction choose() { for (;;) kept.push(new Float64Array(1e6)); }",
    "out of memory",
  ],
  "js-waits.js": ["const choose = () => new Promise(() => {});", "It waits for input"],
};

test("each mistake gets its line, its round and advice that is true, and the CSV has the class in the report's order", () => {
  const { entries, reasons, warnings, output } = run(
    {
      ...Object.fromEntries(Object.entries(MISTAKES).map(([name, [source]]) => [name, source])),
      "never.py": choose('if theirs == "rock": return "paper"\n    return "rock"'),
      "a;=1+1.py": PAPER,
      "none.py": "def agent(obs, conf):\n    return None\n",
      "echo.py": "def player(prev_play):\n    return prev_play\n",
      "=<b>é.py": choose("return 2 if theirs[-1:] != ['paper'] or len(set(theirs)) > 1 else 3"),
    },
    ...["--rounds", "50"],
  );
  for (const [name, [, ...parts]] of Object.entries(MISTAKES))
    for (const part of parts) expect.soft(reasons[name.replace(/\.\w+$|\/.*/, "")], name).toMatch(part);
  expect(Object.values(reasons).filter((reason) => reason.includes("both lists are empty"))).toHaveLength(1);
  expect(warnings).toEqual({ never: expect.stringContaining("Line 3: theirs is a list, so it never equals a throw.") });

  expect([entries.none.against["always-rock"], entries.echo.against["always-rock"]]).toEqual([0, 0]);

  const rows = parse(output("results.csv"), { bom: true, columns: true });
  expect(rows.slice(0, 3).map(({ name, class_rank }) => [name, class_rank])).toEqual([
    ["'=<b>é", "1"],
    ["a;'=1+1", "2"],
    ["echo", "3"],
  ]);
  expect(output("report.html")).toMatch(/^(?!.*<b>é)(?!.*(src|href)=).*The class.*=&lt;b&gt;é.*a;=1\+1.*never/s);
  expect(rows.find(({ id }) => id === "late")).toMatchObject({ rank: "", reason: reasons.late });
});

test("a run in which nothing plays replaces the last report, and an archive over the limit is refused", () => {
  const zipped = { "class.zip": zipSync({ "only.js": strToU8('const choose = () => "lizard";') }) };
  expect(run(zipped, "--variant", "spock", "--rounds", "10").entries.only.against["always-rock"]).toBe(-100);
  const bad = run(zipped, "--rounds", "10");
  expect([bad.status, bad.output("report.html").includes("The class")]).toEqual([1, false]);
  const big = run({ "class.zip": zipSync({ "big.py": new Uint8Array(201 * 2 ** 20) }, { level: 1 }) });
  expect([big.status, big.stderr]).toEqual([1, expect.stringContaining("limit of 200 MB")]);
});

test("--python runs the Python entries unguarded, and says so", () => {
  const python = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).stdout.trim();
  const files = {
    "reads.py": choose('return "paper" if os.environ["TEACHERS_SECRET"] else 1', "import os"),
    "scribbles.py": choose("for fd in (3, 4): os.write(fd, b'}{')", "import os"),
    "missing.py": choose("return 1", "import not_installed"),
  };
  const { entries, reasons, stderr } = run(files, "--rounds", "10", "--python", python);
  expect([entries.reads.against["always-rock"], Object.keys(reasons)]).toEqual([100, ["missing", "scribbles"]]);
  expect([stderr, reasons.missing]).toEqual([expect.stringContaining("no sandbox"), expect.stringContaining("pip")]);
  expect(run(files, "--python", "no-such-python").stderr).toContain("was not found at no-such-python");
});

const example = (path) => readFileSync(`examples/${path}`);

test("on 3 x 3, plain minimax is within the limits and unbeaten, and the others are shown a game that they lose", () => {
  const { entries, reasons } = run(
    {
      "minimax.py": example("tictactoe/minimax.py"),
      "centre.js": example("tictactoe/centre_first.js"),
      "first.py": onBoard("calls.append(1); assert len(calls) == 1; return list(moves[0])", "calls = []"),
      "taken.py": onBoard("return (0, 0)"),
      "number.py": onBoard("return 11"),
    },
    ...["--game", "tictactoe"],
  );
  expect(entries.minimax).toMatchObject({ losingGame: null, against: { expert: 0, first: 100 } });
  expect([entries.first.losingGame.length, entries.centre.against.expert <= 0]).toEqual([5, true]);
  expect(reasons).toEqual({
    taken: expect.stringMatching(
      /Line 3: It returned \(0, 0\), which is not a cell.*game 1.*\n[XO] . .\n. . .\n. . .$/,
    ),
    number: expect.stringContaining("It returned 11, which is not a cell"),
  });
});

/** It plays well, if all that it checks is as it should be. */
const SOLVER = `import copy, functools, random
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
@functools.cache
def best(cells):
    mark = "XO"[cells.count(".") % 2 == 0]
    if any(cells[a] == cells[b] == cells[c] != "." for a, b, c in LINES): return -1, None
    return max(((-best(cells[:i] + mark + cells[i + 1:])[0], i) for i in range(9) if cells[i] == "."), default=(0, None))
best("." * 9)
play = lambda board: divmod(best("".join(cell or "." for row in board for cell in row))[1], 3)`;

test("on 3 x 3 a program plays as it was proved, the proof parts equal means, and CS50's plays unchanged", () => {
  const cs50 = readFileSync("test/programs/minimax_board.py", "utf8")
    .replace("PRUNES = False", "PRUNES = True")
    .replace("OPENING = None", "OPENING = [(0, 1)]");
  const { entries, reasons, warnings, output } = run(
    {
      "counts.py": onBoard(
        'random.n += 1; assert (random.n, own.read(2), os.getcwd()) == (1, "im", "/hand-in"); os.chdir("/"); return play(board)',
        `${SOLVER}\nimport os\nrandom.n = 0\nown = open(__file__)`,
      ),
      "copies.py": onBoard(
        "twice, deep, new = map(copy.deepcopy, ([board[0]] * 2, [[moves]], board))\n" +
          "    assert twice[0] is twice[1] is not board[0] and deep[0][0] is not moves and new == board and new[2] is not board[2]\n" +
          "    return play(board)",
        SOLVER,
      ),
      "cs50/tictactoe.py": cs50.replace("SEES_DIAGONALS = True", "SEES_DIAGONALS = False"),
      "cs50/runner.py": "import pygame\nimport tictactoe as ttt\n",
      "wrong.py": "def minimax(board):\n    return 4\n",
    },
    ...["--game", "tictactoe"],
  );
  expect(reasons).toEqual({ wrong: expect.stringContaining("minimax returned 4, which is not the (row, column)") });
  for (const id of ["counts", "copies"])
    expect(entries[id]).toMatchObject({ proof: "unbeatable", losingGame: null, classRank: 1 });
  expect(entries.cs50).toMatchObject({ proof: "beatable", plays: "minimax(board)", losingGame: expect.any(Array) });
  expect(parse(output("results.csv"), { bom: true, columns: true })[0]).toMatchObject({
    class_rank: "1",
    proof: "unbeatable",
  });
  expect(output("report.html")).toMatch(/with X first: [0-2 ]+<\/p><p>Move \d lost the game: [XO] played.*Sort them/);
  expect(warnings).toEqual({});
});

test("a program that crashes only in the proof is told its fault, and has no losing game", () => {
  // A random opponent gets here in one game of a thousand.
  const RARE = 'return 1 / 0 if sum(board, []) == [*"XXOOO", "", "X", "X", ""] else play(board)';
  const { entries, warnings } = run({ "rare.py": onBoard(RARE, SOLVER) }, "--game", "tictactoe");
  expect(entries.rare).toMatchObject({ proof: "failed", losingGame: null });
  expect(warnings.rare).toMatch(/Line 11: .*ZeroDivisionError.*That was in the proof/);
});

test("in ultimate, a program is given the whole grid and only its legal moves", () => {
  const checks = "assert len(board) == len(board[8]) == 9 and all(board[r][c] == '' for r, c in moves)";
  const { entries, reasons } = run(
    {
      "takes.py": example("ultimate/takes_boards.py"),
      "last.py": onBoard(`${checks}; return moves[-1]`),
      "anywhere.js": "const choose = (board) => [0, board[0].indexOf('')];",
    },
    ...["--game", "ultimate"],
  );
  expect([entries.takes.against.random > 0, "losingGame" in entries.last]).toEqual([true, false]);
  expect(reasons).toEqual({ anywhere: expect.stringContaining("which is not a cell that it may play") });
});
