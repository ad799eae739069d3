import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import { range, sum } from "../../src/engine/numbers";
import { chromiumOptions } from "../harness/chromium";
import { Client } from "../harness/client";
import { COMMAND, LocalServer } from "../harness/launch";
import { readProc } from "./cpu";
import { heading, report, timed } from "./report";

/** Another build's `dist/cli.js`, to compare with in the same run. */
const OTHER = process.env.RECESS_OTHER_COMMAND;

type Program = [ending: string, source: string];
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

async function underCommand(programs: Program[], command: string, ...flags: string[]): Promise<Cost> {
  const cwd = mkdtempSync(join(tmpdir(), "recess-contest-"));
  for (const [index, [ending, source]] of programs.entries()) writeFileSync(join(cwd, `${index}.${ending}`), source);
  const running = promisify(execFile)(process.execPath, [command, "contest", ".", ...flags], { cwd });
  const cost = await costOf(
    () => running,
    async () => [running.child.pid ?? 0],
  );
  rmSync(cwd, { recursive: true });
  return cost;
}

/** From Start to the podium. Python loads while the class is writing. */
async function inBrowser(programs: Program[], command: string): Promise<Cost> {
  const server = new LocalServer("", undefined, command);
  await server.start();
  const browser = await chromium.launch(chromiumOptions());
  const page = await browser.newPage({ baseURL: server.url });
  const created = await page.request.post("/tournaments", { form: { game: "rps", mode: "programs" } });
  const path = new URL(created.url()).pathname;
  for (const [index, [, source]] of programs.entries()) {
    const pupil = new Client(server.url);
    await pupil.expect(`${path}/join`, `name=Pupil+${index}`);
    await pupil.expect(`${path}/program`, `source=${encodeURIComponent(source)}`);
  }
  const session = await browser.newBrowserCDPSession();
  await page.goto(path);
  await page.waitForTimeout(12_000);
  await page.click("#start");
  const cost = await costOf(
    () => page.waitForSelector("#podium", { timeout: 600_000 }),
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
  }

  heading("30 tic-tac-toe programs under the command, ten of them plain minimax");
  const atRandom: Program = ["py", "import random\nchoose = lambda board, me, moves: random.choice(moves)\n"];
  const onBoard = classOf([exampleOf("tictactoe/minimax.py"), exampleOf("tictactoe/centre_first.js"), atRandom]);
  report("time", (await underCommand(onBoard, COMMAND, "--game", "tictactoe")).seconds, " s");
}
