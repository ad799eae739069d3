import { readFileSync } from "node:fs";
import { chooseLanguage, click, expect, OUTAGES, openRoom, REFUSALS, tap, test } from "./fixtures";

test.use({ expectedErrors: [[OUTAGES, REFUSALS], { scope: "test" }] });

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

  await chooseLanguage(page, "Français");
  await expect(page.locator("#status")).toContainText("À X de jouer");
  await expect(page.locator(".taken")).toHaveCount(2);
});

test("a long round robin shows its progress, outlasts an outage, and a cell leads to its match and its CSV", async ({
  page,
}) => {
  await page.goto("/lab");
  await page.fill("#rounds", "3,000");
  await page.click("#run-all");
  await expect(page.locator("#round-robin-status")).toBeInViewport();
  await expect(page.locator("#round-robin-status")).toHaveText(/of 55 matches played/);
  await page.context().setOffline(true);
  await page.waitForTimeout(1500);
  await page.context().setOffline(false);
  await expect(page.locator("#round-robin-status")).toContainText("3,000 rounds", { timeout: 60_000 });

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
  ).toHaveLength(3001);
});

test("with scripts off, the lab's form loses nothing typed, and a match leads back to its table", async ({
  newVisitor,
}) => {
  const page = await newVisitor({ javaScriptEnabled: false });
  await page.goto("/lab");
  await expect(page.locator("#seed")).toBeHidden();
  await page.selectOption("#opening", "well");
  await page.selectOption("#tie", "paper");
  await page.fill("#rounds", "50");
  await page.click("#run-all");
  await expect(page.locator("#field-alert")).toContainText("“To open” has a throw that isn’t among these weapons");
  await page.selectOption("#variant", "well");
  await page.fill("#rounds", "20000");
  await page.click("#run-all");
  await expect(page.locator("#field-alert")).toContainText("“rounds” must be");
  await page.fill("#rounds", "50");
  await page.click("#run-all");
  await expect(page.locator("#round-robin-status")).toContainText("50 rounds");
  await expect(page.locator("#round-robin-status")).toBeInViewport();
  const table = page.url();
  expect(table).toContain("rules.well.my-last.beat-their-last.paper");

  await page.getByRole("link", { name: "Expert against Cycle" }).click();
  await page.getByLabel("Second strategy").selectOption("always-rock");
  await page.fill("#rounds", "70");
  await page.click("#run-match");
  await expect(page.locator("h1")).toHaveText("Expert against Always rock");
  await page.getByRole("link", { name: "Back to the round robin" }).click();
  await expect(page).toHaveURL(table);
});

test.describe("with no pause", () => {
  test.use({ pausesBeforeClicks: false });

  test("two quick taps on Forward are two steps, and the button stays where it is", async ({ page }) => {
    await page.goto("/analysis?variant=cube&moves=000,100,003,201,033,312,030&at=4", { waitUntil: "networkidle" });
    const before = await page.locator("#forward").boundingBox();
    await page.dblclick("#forward");
    await expect(page.locator(".taken")).toHaveCount(6);
    expect(await page.locator("#forward").boundingBox()).toEqual(before);
  });
});
