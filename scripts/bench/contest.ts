import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import { programmingOf } from "../../src/engine/contest/games";
import { range, sum } from "../../src/engine/numbers";
import { chromiumOptions } from "../harness/chromium";
import { Client } from "../harness/client";
import { COMMAND, LocalServer } from "../harness/launch";
import { readProc } from "./cpu";
import { heading, report, timed } from "./report";

/** Another build's `dist/cli.js`, to compare with in the same run. */
const OTHER = process.env.RECESS_OTHER_COMMAND;

type Program = [ending: string, source: string];
/** Twelve of CS50's kind, in about the mix that students publish: most search every position, and some prune. */
const STUDENTS = [
  ...range(6).map(() => ({})),
  { ACTIONS: "list" },
  { SEES_DIAGONALS: "False" },
  { PRUNES: "True" },
  { PRUNES: "True", ACTIONS: "list" },
  { OPENING: "[(1, 1)]" },
  { OPENING: "[(0, 0), (0, 2), (2, 0), (2, 2)]" },
].map(
  (settings: Partial<Record<string, string>>): Program => [
    "py",
    readFileSync("test/programs/minimax_board.py", "utf8").replace(/^(\w+) = .*/gm, (line, name) =>
      settings[name] ? `${name} = ${settings[name]}` : line,
    ),
  ],
);

type Cost = { seconds: number; megabytes: number };

const exampleOf = (path: string): Program => [path.slice(-2), readFileSync(`examples/${path}`, "utf8")];
const classOf = (programs: Program[], size = 30): Program[] =>
  range(size).map((index) => programs[index % programs.length]);
const EXAMPLES = readdirSync("examples/entries").map((name) => exampleOf(`entries/${name}`));
const HANGING = classOf(
  ["pass", "print(len(mine))", "throw = random.choice([1, 2, 3])"].map((line) => [
    "py",
    `import random\ndef choose(mine, theirs):\n    while True: ${line}\n`,
  ]),
  10,
);

/** Memory is read every second. Shared pages are counted once, by each process's share of them. Zero off Linux. */
async function costOf(work: () => Promise<unknown>, processes: () => Promise<number[]>): Promise<Cost> {
  let megabytes = 0;
  const kilobytesOf = (pid: number): number => Number(/^Pss:\s+(\d+)/m.exec(readProc(`${pid}/smaps_rollup`))?.[1] ?? 0);
  const meter = setInterval(async () => {
    megabytes = Math.max(megabytes, sum((await processes()).map(kilobytesOf)) / 1000);
  }, 1000);
  const seconds = (await timed(work)) / 1000;
  clearInterval(meter);
  return { seconds, megabytes };
}

/** Runs a program in a folder that has the class's files. */
async function inFolderOf(
  programs: Program[],
  file: string,
  argumentsFor: (names: string[]) => string[],
): Promise<Cost> {
  const cwd = mkdtempSync(join(tmpdir(), "recess-contest-"));
  for (const [index, [ending, source]] of programs.entries()) writeFileSync(join(cwd, `${index}.${ending}`), source);
  const running = promisify(execFile)(file, argumentsFor(readdirSync(cwd)), { cwd });
  const cost = await costOf(
    () => running,
    async () => [running.child.pid ?? 0],
  );
  rmSync(cwd, { recursive: true });
  return cost;
}

function underCommand(programs: Program[], command: string, ...flags: string[]): Promise<Cost> {
  return inFolderOf(programs, process.execPath, () => [command, "contest", ".", "--seed", "1", ...flags]);
}

/** From Start to the podium. Python loads while the class is writing. Any stars are all left to confirm after Start. */
async function inBrowser(programs: Program[], command: string, ...stars: string[]): Promise<Cost> {
  const server = new LocalServer("", undefined, command);
  await server.start();
  const browser = await chromium.launch(chromiumOptions());
  const page = await browser.newPage({ baseURL: server.url });
  const created = await page.request.post("/tournaments", { form: { game: "rps", mode: "programs" } });
  const path = new URL(created.url()).pathname;
  for (const [index, [, source]] of programs.entries()) {
    const pupil = new Client(server.url);
    await pupil.expect(`${path}/join`, `name=Pupil+${index}`);
    // With a text of each pupil's own, since equal texts are confirmed together.
    const work = new URLSearchParams({ source: `${source}# ${index}`, stars: stars.join() });
    if (stars.length > 0) await pupil.expect(`${path}/work`, String(work));
    await pupil.expect(`${path}/program`, `source=${encodeURIComponent(source)}`);
  }
  const session = await browser.newBrowserCDPSession();
  await page.route("**/stars", (route) => route.abort());
  await page.goto(path);
  await page.waitForTimeout(12_000);
  await page.unrouteAll();
  await page.click("#start");
  const cost = await costOf(
    () => page.waitForSelector("#podium", { state: "attached", timeout: 600_000 }),
    async () => (await session.send("SystemInfo.getProcessInfo")).processInfo.map(({ id }) => id),
  );
  await browser.close();
  await server.dispose();
  return cost;
}

export async function measureContest(): Promise<void> {
  const doors = [
    { title: "under the command, at 1,000 rounds", play: underCommand, programs: classOf(EXAMPLES) },
    {
      title: "in Chromium, at 300 rounds",
      play: inBrowser,
      programs: classOf(EXAMPLES.filter(([ending]) => ending === "py")),
    },
  ];
  for (const { title, play, programs } of doors) {
    heading(`A contest of 30 example programs ${title}`);
    const { seconds, megabytes } = await play(programs, COMMAND);
    report("time", seconds, " s");
    report("memory at its peak", megabytes, " MB");
    report("ten programs that hang add", (await play([...programs, ...HANGING], COMMAND)).seconds - seconds, " s");
    if (OTHER) report("time, against the other build", seconds / (await play(programs, OTHER)).seconds, "x");
    if (play !== inBrowser) continue;
    const withStars = await play(programs, COMMAND, ...programmingOf("rps").ladder);
    report("time with every star of each to confirm", withStars.seconds / seconds, "x");
  }
}

export async function measureBoards(): Promise<void> {
  const atRandom: Program = ["py", "import random\nchoose = lambda board, me, moves: random.choice(moves)\n"];
  const classes = {
    tictactoe: classOf([exampleOf("tictactoe/minimax.py"), exampleOf("tictactoe/centre_first.js"), atRandom]),
    ultimate: classOf([exampleOf("ultimate/takes_boards.py"), atRandom], 10),
  };
  for (const [game, programs] of Object.entries(classes)) {
    heading(`${programs.length} example programs at ${game}, under the command`);
    const { seconds } = await underCommand(programs, COMMAND, "--game", game);
    report("time", seconds, " s");
    const other = OTHER && (await underCommand(programs, OTHER, "--game", game));
    if (other) report("time, against the other build", seconds / other.seconds, "x");
  }
}

export async function measureStudents(): Promise<void> {
  heading("Twelve tic-tac-toe programs in students' style");
  const ours = await underCommand(STUDENTS, COMMAND, "--game", "tictactoe");
  report("the whole contest, under the command", ours.seconds, " s");
  const native = await inFolderOf(STUDENTS, "python3", (names) => [resolve("test/programs/every_reply.py"), ...names]);
  report("against every reply in CPython, on one core", ours.seconds / native.seconds, "x");
}
