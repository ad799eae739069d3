import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/harness/chromium";

export default defineConfig({
  projects: [
    { name: "chromium", testDir: "test/browser" },
    { name: "command", testDir: "test/command" },
    { name: "others", testDir: "test/other-browsers" },
  ],
  // Each worker has a server of its own, which its tests may kill. A third fills the time that the others wait.
  workers: 3,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions: chromiumOptions(), viewport: { width: 360, height: 640 }, locale: "en-GB" },
});
