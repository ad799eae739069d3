import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { seededRandom, shuffle } from "../../src/engine/random";
import { choose, onBoard, prepare, resultsOf, run, runOnEveryCore, SEED } from "./contest-runs";

/** Longer than the clock allows. Set RECESS_SUSPEND_SECONDS to try more. */
const SUSPEND_MS = 1000 * Number(process.env.RECESS_SUSPEND_SECONDS ?? 6);

const CLASS = {
  "ann/a.py": choose('return random.choice(list({"rock", "paper", "scissors"}) + theirs)', "import random"),
  "bo.py": choose("return 1 + (secrets.randbelow(3) + int(time.time() * 1000)) % 3", "import secrets, time"),
  "cy.js": "const choose = () => 1 + ((Math.floor(Math.random() * 3) + Date.now()) % 3);",
  "di.py": choose('assert not hasattr(builtins, "left"); return theirs[-1] if theirs else 1', "import builtins"),
};

async function start(files, flags, meanwhile = async () => {}) {
  const child = spawn(...prepare(files, flags));
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "close"), meanwhile(child)]);
  return resultsOf({ status, stdout });
}

test("an entry cannot read a classmate's file, write one, see the environment or reach a listener", async () => {
  let connections = 0;
  const listener = createServer((socket) => socket.destroy(void connections++));
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const { port } = listener.address();
  const [theirs, written] = [test.info().outputPath("class/ann/a.py"), test.info().outputPath("written")];
  const python = [
    'open("../ann/a.py").read()',
    `open("${theirs}").read()`,
    "import bo",
    'open("bo.py").read()',
    `open("${written}", "w")`,
    'open("own.txt", "w")',
    'import os; os.environ["TEACHERS_SECRET"]',
    `import os; assert os.system("echo > ${written}") == 0`,
    `import socket; socket.create_connection(("127.0.0.1", ${port}))`,
    `import js; js.fetch("http://127.0.0.1:${port}")`,
    "import _pyodide_core; _pyodide_core.to_js([]).constructor.constructor('return 1')()",
  ];
  const javaScript = [
    `require("fs").readFileSync("${theirs}")`,
    'require("./cy.js")',
    `require("fs").writeFileSync("${written}", "")`,
    `fetch("http://127.0.0.1:${port}")`,
    `require("net").connect(${port})`,
    "process.env.TEACHERS_SECRET",
  ];
  const attempts = Object.fromEntries([
    ...python.map((line, index) => [`py${index}.py`, choose("return 1", line)]),
    ...javaScript.map((line, index) => [`js${index}.js`, `${line};\nconst choose = () => 1;`]),
  ]);
  const { entries, reasons } = await start({ ...CLASS, ...attempts }, ["--rounds", "10"]);
  listener.close();
  expect(Object.keys(entries).sort()).toEqual(["ann", "bo", "cy", "di"]);
  expect([Object.keys(reasons).length, connections, existsSync(written)]).toEqual([17, 0, false]);
});

const HUNTER = readFileSync("test/programs/hunter.py", "utf8");

const UNRULY = [
  HUNTER,
  choose("while True: pass"),
  choose('while True: print("\\x1b[2J" * 1000)'),
  choose('return type("!" * 150000 + "a", (), {})() if "scissors" in theirs else "paper"'),
  choose('return type("x" * 400, (), {})()'),
  choose('return "!" * 10**7 + "a"'),
  choose('raise Exception("\\ud800\\0" * 10**6)'),
  choose("while True: kept.append(bytearray(10**6))", "kept = []"),
  choose("return f()", "f = lambda: sorted([1], key=lambda _: f())"),
  choose("return 1", 'import builtins, random; builtins.left = 1; random.choice = lambda _: "banana"'),
  choose("return 1", 'import recess_match; recess_match.Match.answer = lambda *_: "[" * 10**7'),
  choose("return 1", 'import recess_match; recess_match.Match.answer = lambda *_: \'{"fault": {"kind": "tooSlow"}}\''),
  choose("return 1", "kept = [open(__file__) for _ in range(4000)]"),
  choose("return 1", "import sys; sys.setrecursionlimit(50); sys.stdout.close()"),
  choose("os._exit(0)", "import os"),
  choose("return 1", "import ctypes; (ctypes.c_char * 10**6).from_address(2 * 10**7).raw = bytes(10**6)"),
  choose("return 1 / (len(set(theirs[1:20])) - 2) and 1"),
  "function choose() { for (;;) try { for (;;); } catch {} }",
  'const choose = () => "x".repeat(1e7);',
  'JSON.stringify = () => "{".repeat(1e7);\nconst choose = () => 1;',
];

test("whatever some programs do, the others get the results that they would have had without them", () => {
  const alone = run(CLASS, "--rounds", "40");
  const others = alone.ranking.map(({ id }) => id);
  const amongThemselves = ({ ranking }) =>
    others.map((id) => others.map((other) => ranking.find((row) => row.id === id)?.against[other]));
  for (const seed of [1, 2]) {
    const random = seededRandom(seed);
    // The first letter decides which seats and which interpreters each has.
    const unruly = shuffle(UNRULY, random)
      .slice(0, seed === 1 ? undefined : 8)
      .map((source, index) => [
        `${"abcde"[Math.floor(5 * random())]}${index}.${source.includes("def ") ? "py" : "js"}`,
        source,
      ]);
    const together = runOnEveryCore({ ...CLASS, ...Object.fromEntries(unruly) }, "--rounds", "40");
    expect(amongThemselves(together)).toEqual(amongThemselves(alone));
    expect(together.stdout.length).toBeLessThan(100_000);
  }
});

test("a program that hunts for seeds, and rebuilds our dice, does no better than chance unless it is told the secret", () => {
  const { entries } = run(
    {
      "dice.py": choose("return random.choice([1, 2, 3])", "import random"),
      "hunter.py": HUNTER,
      "told.py": HUNTER.replace("TOLD = []", `TOLD = ["${SEED}"]`),
    },
    ...["--rounds", "300"],
  );
  for (const opponent of ["random", "dice"]) {
    // Four standard deviations. Even a constant rock leads by 14 against this seed's dice.
    expect(Math.abs(entries.hunter.against[opponent])).toBeLessThan(19);
    expect(entries.told.against[opponent]).toBeGreaterThan(95);
  }
});

test("each run has a new secret seed, which it prints, and which repeats it", () => {
  function withNoSeed() {
    const [node, flags, options] = prepare({ "cy.js": CLASS["cy.js"] }, ["--rounds", "20"]);
    return resultsOf(spawnSync(node, flags.toSpliced(flags.indexOf("--seed"), 2), options));
  }
  const first = withNoSeed();
  expect([first.seed, first.stderr]).toEqual([
    expect.stringMatching(/^[0-9a-f]{32}$/),
    expect.stringContaining(first.seed),
  ]);
  expect(withNoSeed().ranking).not.toEqual(first.ranking);
  const again = (seed) => run({ "cy.js": CLASS["cy.js"] }, "--rounds", "20", "--seed", seed);
  expect(again(` ${first.seed.toUpperCase()}`).stdout).toBe(first.stdout);
  expect(again(first.seed.slice(1, -1).concat("f")).stderr).toContain("--seed should be the 32 characters");
});

const PLACE_AND_LUCK = {
  py: "zlib.crc32(repr([datetime.datetime.now().astimezone(), time.mktime(time.gmtime()), os.stat(__file__), random.random()]).encode())",
  js: "(new Date().getHours() + Date().length + new Date(2026, 6, 1) / 36e5 + Math.floor(99 * Math.random()))",
};

for (const game of ["rps", "tictactoe", "ultimate"]) {
  test(`at ${game}, one seed gives the same bytes on one core and two, and in other time zones`, () => {
    test.slow();
    const { py, js } = PLACE_AND_LUCK;
    const top = "import datetime, os, random, time, zlib";
    const files =
      game === "rps"
        ? { "a.py": choose(`return 1 + ${py} % 3`, top), "b.js": `const choose = () => 1 + ${js} % 3;` }
        : {
            "a.py": onBoard(`return moves[${py} % len(moves)]`, top),
            "b.js": `const choose = (board, me, moves) => moves[${js} % moves.length];`,
          };
    function bytesIn(TZ, cores) {
      const [node, flags, { env, ...options }] = prepare(files, ["--game", game, "--rounds", "20"]);
      const command = ["/usr/bin/taskset", ["-c", cores, node, ...flags], { ...options, env: { ...env, TZ } }];
      const { stdout, reasons, output } = resultsOf(spawnSync(...command));
      return [reasons, stdout, output("report.html"), output("results.csv")];
    }
    const [, ...inUtc] = bytesIn("UTC", "0");
    // A run of ultimate is mostly the Expert's thinking, so it is spared the third.
    const zones = ["Asia/Kathmandu", "America/St_Johns"].slice(game === "ultimate" ? 1 : 0);
    for (const zone of zones) expect(bytesIn(zone, "0,1")).toEqual([{}, ...inUtc]);
  });
}

test("a Node that cannot run the sandbox says why", () => {
  const [node, flags, options] = prepare({ "a.py": choose("return 1") }, []);
  const { status, stderr } = spawnSync(node, ["--jitless", ...flags], options);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/could not start: this Node has WebAssembly turned off.*\n$/),
  ]);
  const starved = spawnSync(node, ["--wasm-max-mem-pages=1000", ...flags], options);
  expect(starved.stderr).toMatch(/could not start: there is not enough memory.*\n$/);
});

test("work that takes no steps is stopped by the clock, and its opponent plays on", () => {
  const { entries, reasons } = run(
    { "a.js": "const choose = () => 1;", "b.py": choose("return sum(range(10**12)) if len(mine) == 2 else 1") },
    ...["--rounds", "10"],
  );
  expect([Object.keys(entries), reasons]).toEqual([["a"], { b: expect.stringMatching(/It took too long.*round 3,/) }]);
});

test("a contest that is suspended in mid-play gives the same bytes", async () => {
  const files = { ...CLASS, "slow.py": choose("for _ in range(10_000): pass\n    return 1") };
  const bytesOf = ({ stdout, output }) => [stdout, output("report.html"), output("results.csv")];
  const awake = bytesOf(await start(files, ["--rounds", "60"]));
  const suspended = await start(files, ["--rounds", "60"], async (child) => {
    await once(child.stderr, "data");
    child.kill("SIGSTOP");
    await sleep(SUSPEND_MS);
    expect(child.exitCode).toBeNull();
    child.kill("SIGCONT");
  });
  expect([suspended.reasons, bytesOf(suspended)]).toEqual([{}, awake]);
});
