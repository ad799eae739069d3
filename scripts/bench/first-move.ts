import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Page } from "@playwright/test";
import { sum } from "../../src/engine/numbers";
import { chromiumOptions } from "../harness/chromium";
import { LocalServer } from "../harness/launch";
import { heading, report } from "./report";

const FIRST_MOVES = { rps: "#throw-rock", tictactoe: "#cell-11", cube: "#cell-111", ultimate: "#cell-44" };

/** Scripts for the page, as text, so that no build step can put its helpers into them. */
const LAYOUT_SHIFT = `new Promise((resolve) => {
  let total = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((shift) => (total += shift.value)))
    .observe({ type: "layout-shift", buffered: true });
  setTimeout(() => resolve(total), 300);
})`;

const WATCH_TAP = `window.tapShown = new Promise((resolve) => {
  addEventListener("click", ({ timeStamp }) => {
    const check = () => document.querySelector(".pending")
      ? setTimeout(() => resolve(performance.now() - timeStamp))
      : requestAnimationFrame(check);
    requestAnimationFrame(check);
  });
}); null`;

export async function measureFirstMove(): Promise<void> {
  heading("From a cold cache to the first move, in Chromium at 360 x 640 on a 300 ms link");
  const server = new LocalServer();
  await server.start();
  const browser = await chromium.launch(chromiumOptions());
  try {
    for (const [game, move] of Object.entries(FIRST_MOVES))
      await playFirstMove(await slowPage(browser), server.url, game, move);
  } finally {
    await browser.close();
    await server.dispose();
  }
}

async function slowPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 300,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
  return page;
}

async function playFirstMove(page: Page, origin: string, game: string, move: string): Promise<void> {
  // Each address counts once: the second page only revalidates what the first has fetched.
  const sizes = new Map<string, Promise<number>>();
  const gzipped = async (body: Promise<Buffer>): Promise<number> => gzipSync(await body).length;
  page.on("response", (response) => {
    const url = response.url().split("#")[0];
    if (response.status() === 200 && !sizes.has(url)) sizes.set(url, gzipped(response.body()));
  });

  await page.goto(origin);
  await page.waitForSelector("#heading");
  let shift = await page.evaluate<number>(LAYOUT_SHIFT);
  await page.click(`#play-${game}`);
  await page.waitForSelector("#room [data-htmx-powered]");
  await page.waitForLoadState("networkidle");
  await page.evaluate(WATCH_TAP);
  await page.click(move);
  const shown = await page.evaluate<number>("window.tapShown");
  await page.waitForSelector('[data-revision="1"]');
  shift += await page.evaluate<number>(LAYOUT_SHIFT);

  // A headless browser may not ask for the icon.
  const icon = `${origin}/favicon.svg`;
  if (!sizes.has(icon)) sizes.set(icon, gzipped((await page.request.get(icon)).body()));
  report(`${game}: downloaded, gzipped`, sum(await Promise.all(sizes.values())) / 1000, " KB", `${sizes.size} files`);
  report(`${game}: requests to third parties`, [...sizes.keys()].filter((url) => !url.startsWith(origin)).length, "");
  report(`${game}: layout shift, in thousandths`, 1000 * shift, "");
  report(`${game}: a tap until the frame that shows it`, shown, " ms");
  await page.close();
}
