import { readFileSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "./harness/chromium";
import { LocalServer } from "./harness/launch";

// Remakes the README's screenshot, the picture that chat apps show and the home screen's icons, from the running app.

const server = new LocalServer("Jon");
await server.start();
const browser = await chromium.launch(chromiumOptions());

function newPage(width: number, height: number, colorScheme: "light" | "dark" = "light", scale = 1): Promise<Page> {
  return browser.newPage({
    baseURL: server.url,
    viewport: { width, height },
    colorScheme,
    deviceScaleFactor: scale,
    hasTouch: true,
    reducedMotion: "reduce",
  });
}

/** A phone's screen as an image element: a room after some moves, or else the lobby. */
async function phone(
  colorScheme: "light" | "dark",
  settings?: Record<string, string>,
  moves: string[] = [],
): Promise<string> {
  const page = await newPage(360, 640, colorScheme, 2);
  const path = settings ? (await page.request.post("/rooms", { form: settings })).url() : "/lobby";
  for (const move of moves) await page.request.post(`${path}/move`, { form: { move } });
  await page.goto(path, { waitUntil: "networkidle" });
  const style = "width:360px;border:3px solid #222b45;border-radius:20px";
  return `<img style="${style}" src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

const screenshot = await newPage(1170, 670);
const phones = [
  await phone("light"),
  await phone("dark", { game: "rps", opponent: "expert" }, ["rock", "rock", "paper", "rock", "rock", "rock", "rock"]),
  await phone(
    "light",
    { game: "ultimate", opponent: "local" },
    "44 33 01 03 02 06 00 35 26 60 71 34 04 14 45 37".split(" "),
  ),
];
await screenshot.setContent(`<body style="margin:12px;display:flex;justify-content:space-between">${phones.join("")}`);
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
