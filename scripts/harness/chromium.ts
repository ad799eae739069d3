import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

/** The headless shell comes first, since it opens a page in a fraction of the time. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** The machine's own Chromium, from `CHROMIUM_PATH` or `PATH`. Nothing is downloaded. */
export function chromiumOptions(): LaunchOptions {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath =
    process.env.CHROMIUM_PATH || NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!executablePath) throw new Error("No Chromium was found on PATH. Install it, or set CHROMIUM_PATH.");
  return {
    executablePath,
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    // Playwright turns this cache off, which would hide what Back does for everyone else.
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  };
}
