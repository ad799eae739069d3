import { readFileSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "./harness/chromium";
import { AS_JSON } from "./harness/client";
import { LocalServer } from "./harness/launch";

// Remakes the README's screenshot, the picture that chat apps show and the home screen's icons, from the running app.

const server = new LocalServer("Jon");
await server.start();
const browser = await chromium.launch(chromiumOptions());

function newPage(width: number, height: number, colorScheme: "light" | "dark" = "light"): Promise<Page> {
  return browser.newPage({
    baseURL: server.url,
    viewport: { width, height },
    colorScheme,
    hasTouch: true,
    reducedMotion: "reduce",
  });
}

async function pictureOf(page: Page, height: number): Promise<string> {
  const style = `height:${height}px;border:3px solid #222b45;border-radius:16px`;
  return `<img style="${style}" src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

/** A room after some moves, or else the lobby. An empty move follows the hint. */
async function pictureOfRoom(page: Page, settings?: Record<string, string>, moves: string[] = []): Promise<string> {
  const path = settings ? (await page.request.post("/rooms", { form: settings })).url() : "/lobby";
  const hint = async (): Promise<string> =>
    (await (await page.request.get(`${path}?hint`, { headers: AS_JSON })).json()).hint;
  for (const move of moves) await page.request.post(`${path}/move`, { form: { move: move || (await hint()) } });
  await page.goto(path, { waitUntil: "networkidle" });
  return pictureOf(page, 440);
}

async function pictureOfWorkshop(page: Page): Promise<string> {
  await page.goto("/program?game=tictactoe");
  await page.click("#test");
  await page.waitForSelector("#next-rung", { timeout: 60_000 });
  return pictureOf(page, 680);
}

const pictures = [
  await pictureOfRoom(await newPage(360, 640)),
  await pictureOfRoom(await newPage(360, 640, "dark"), { game: "rps", opponent: "expert", rounds: "20" }, [
    ..."12312312312322312312",
  ]),
  await pictureOfRoom(await newPage(1280, 640), { game: "ultimate", opponent: "casual" }, Array(12).fill("")),
  await pictureOfWorkshop(await newPage(1366, 657)),
];
const screenshot = await newPage(1444, 1168);
await screenshot.setContent(
  `<body style="margin:12px;display:flex;flex-wrap:wrap;gap:12px;justify-content:space-between">${pictures.join("")}`,
);
await screenshot.screenshot({ path: "docs/screenshot.png", omitBackground: true });

const preview = await newPage(1200, 630);
const icon = (name: string): string =>
  `<svg class="icon" style="--size:300px;stroke-width:2"><use href="/icons.svg#${name}"/></svg>`;
await preview.route("/preview", (route) =>
  route.fulfill({
    contentType: "text/html",
    body: `<link rel="stylesheet" href="/assets/style.css">
      <body style="height:630px;display:flex;align-items:center;justify-content:space-evenly">
      ${icon("rps")}<h1 style="font-size:120px">Recess</h1>${icon("tictactoe")}`,
  }),
);
await preview.goto("/preview", { waitUntil: "networkidle" });
await preview.screenshot({ path: "public/preview.png" });

// The logo stays inside the middle of the square, which is all that some home screens show.
for (const size of [192, 512]) {
  const page = await newPage(size, size);
  await page.setContent(
    `<body style="margin:0;padding:15%;background:#faf5e8">${readFileSync("public/favicon.svg", "utf8")}`,
  );
  await page.screenshot({ path: `public/icon-${size}.png` });
}

await browser.close();
await server.dispose();
