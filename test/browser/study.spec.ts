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
  await click(page, "#back");
  await page.getByRole("link", { name: "centre, empty, draw" }).click();
  await expect(page).toHaveURL(/moves=00(,|%2C)11&played=/);
  await expect(page.locator(".mistake")).toHaveCount(0);

  await page.getByRole("button", { name: "Français" }).click();
  await expect(page.locator("#status")).toContainText("À X de jouer");
  await expect(page.locator(".taken")).toHaveCount(2);
});

test("a long round robin shows its progress, and a cell leads to its match and its CSV", async ({ page }) => {
  await page.goto("/lab");
  const form = page.locator("#round-robin-form");
  await form.getByLabel("Rounds").fill("10,000");
  await form.getByRole("button").click();
  await expect(page.locator("#round-robin-status")).toHaveText(/of 45 matches played/);
  await expect(page.locator("#round-robin-status")).toContainText("10,000 rounds", { timeout: 60_000 });

  await page.getByRole("link", { name: "Expert against Cycle" }).click();
  await expect(page.locator(".verdict")).toContainText("That is more than luck.");
  for (const figure of await page.locator(".figures dd").all())
    expect((await figure.boundingBox()).height).toBeLessThan(40);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "CSV" }).click(),
  ]);
  expect(
    readFileSync(await download.path(), "utf8")
      .trim()
      .split("\n"),
  ).toHaveLength(10_001);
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

test("two quick taps on Forward are two steps, and the button stays where it is", async ({ page }) => {
  await page.goto("/analysis?variant=cube&moves=000,100,003,201,033,312,030&at=4", { waitUntil: "networkidle" });
  const before = await page.locator("#forward").boundingBox();
  await page.dblclick("#forward");
  await expect(page.locator(".taken")).toHaveCount(6);
  expect(await page.locator("#forward").boundingBox()).toEqual(before);
});
