import { readFileSync } from "node:fs";
import { click, expect, openRoom, tap, test } from "./fixtures";

test("a lost game's review finds the mistake, steps, and tries another move", async ({ page }) => {
  await openRoom(page, { game: "tictactoe", opponent: "local" });
  for (const cell of ["00", "01", "11", "22", "20", "10", "02"]) await tap(page, `#cell-${cell}`);
  await click(page, "#review");
  await expect(page.locator(".mistake")).toContainText("Move 2 lost the game");
  await page.click("#show-mistake");
  await expect(page.locator("a.cell.loss")).toHaveCount(7);
  await page.click("#forward");
  await expect(page.locator(".taken")).toHaveCount(2);
  await page.click("#back");
  await page.getByRole("link", { name: "centre, empty, draw" }).click();
  await expect(page).toHaveURL(/moves=00(,|%2C)11$/);
  await expect(page.locator(".mistake")).toHaveCount(0);

  await page.getByRole("button", { name: "Français" }).click();
  await expect(page.locator("#status")).toContainText("À X de jouer");
  await expect(page.locator(".taken")).toHaveCount(2);
});

test("a long round robin shows its progress, and a cell leads to its match and its CSV", async ({ page }) => {
  const held = [];
  await page.route(/done=17/, (route) => held.push(route));
  await page.goto("/lab");
  const form = page.locator("#round-robin-form[data-htmx-powered]");
  await form.getByLabel("Rounds").fill("3000");
  await form.getByRole("button").click();
  await expect(page.locator("#round-robin-status")).toHaveText("17 of 45 matches played");
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(page.locator("#round-robin-status")).toContainText("3,000 rounds", { timeout: 60_000 });
  await expect(page).toHaveURL(/rounds=3000&seed=1$/);

  await page.getByRole("link", { name: "Expert against Cycle" }).click();
  await expect(page.locator(".verdict")).toContainText("That is more than luck.");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "CSV" }).click(),
  ]);
  expect(
    readFileSync(await download.path(), "utf8")
      .trim()
      .split("\n"),
  ).toHaveLength(3001);
});

test("the lab works with scripts off", async ({ newVisitor }) => {
  const page = await newVisitor({ javaScriptEnabled: false });
  await page.goto("/lab");
  await page.locator("#round-robin-form").getByLabel("Rounds").fill("50");
  await page.getByRole("button", { name: "Run the round robin" }).click();
  await expect(page.locator("#round-robin-status")).toContainText("50 rounds");
  await page.getByLabel("Second strategy").selectOption("always-rock");
  await page.getByRole("button", { name: "Run the match" }).click();
  await expect(page.locator("h1")).toHaveText("Expert against Always rock");
});
