import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { range, sum } from "../../src/engine/numbers";
import { chromiumOptions } from "../harness/chromium";
import { Client } from "../harness/client";
import { LocalServer } from "../harness/launch";
import { readProc } from "./cpu";
import { heading, report, timed } from "./report";

const ENTRIES = ["beat_last", "counter", "free_code_camp", "kaggle"].map((name) =>
  readFileSync(`examples/entries/${name}.py`, "utf8"),
);

/** Shared pages are counted once, by each process's share of them. Zero off Linux. */
function megabytesOf(pids: number[]): number {
  const kilobytes = pids.map((pid) => Number(/^Pss:\s+(\d+)/m.exec(readProc(`${pid}/smaps_rollup`))?.[1] ?? 0));
  return sum(kilobytes) / 1000;
}

export async function measureBrowserContest(): Promise<void> {
  heading("Python in Chromium: a contest of 30 entries at 300 rounds, and the workshop");
  const server = new LocalServer();
  await server.start();
  const browser = await chromium.launch(chromiumOptions());
  const page = await browser.newPage({ baseURL: server.url, viewport: { width: 1280, height: 720 } });
  const path = new URL((await page.request.post("/tournaments", { form: { game: "rps", mode: "programs" } })).url())
    .pathname;
  for (const index of range(30)) {
    const pupil = new Client(server.url);
    await pupil.expect(`${path}/join`, `name=Pupil+${index}`);
    await pupil.expect(`${path}/program`, `source=${encodeURIComponent(ENTRIES[index % ENTRIES.length])}`);
  }
  const session = await browser.newBrowserCDPSession();
  let peak = 0;
  const megabytesNow = async (): Promise<number> =>
    megabytesOf((await session.send("SystemInfo.getProcessInfo")).processInfo.map(({ id }) => id));
  await page.goto("/lobby");
  const inLobby = await megabytesNow();
  const meter = setInterval(async () => {
    peak = Math.max(peak, await megabytesNow());
  }, 2000);
  await page.goto(path);
  // Python loads while the class is writing.
  await page.waitForTimeout(10_000);
  await page.click("#start");
  const contest = await timed(() => page.waitForSelector("#podium", { timeout: 300_000 }));
  clearInterval(meter);
  report("from Start to the podium, with Python loaded", contest / 1000, " s");
  report("all of Chromium's memory, at its peak", peak, " MB");
  report("of which Chromium needs, to show the lobby,", inLobby, " MB");

  await page.goto("/program");
  const runTest = async (): Promise<void> => {
    await page.evaluate('document.getElementById("test-results").replaceChildren()');
    await page.press(".cm-content", "Control+Enter");
    await page.waitForSelector("#ladder");
  };
  report("the first Test, with Python still to load", (await timed(runTest)) / 1000, " s");
  report("a second Test", (await timed(runTest)) / 1000, " s");
  await browser.close();
  await server.dispose();
}
