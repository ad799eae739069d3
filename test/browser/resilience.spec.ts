import { click, expect, expectPlayed, fromMenu, OUTAGES, openRoom, REFUSALS, startAgain, tap, test } from "./fixtures";

test.use({ expectedErrors: [[OUTAGES, REFUSALS], { scope: "test" }] });

test("a tap shows before the server answers", async ({ page }) => {
  await openRoom(page, { game: "tictactoe" });
  await page.route("**/move", () => {});
  await page.click("#cell-11");
  await expect(page.locator("#cell-11 .X")).toHaveCSS("opacity", "1");
  await expect(page.locator("#room")).toHaveAttribute("data-revision", "0");
});

test("reload, Back, a second tab and a restart all show the current game", async ({ page, server }) => {
  await openRoom(page, { game: "rps" });
  const room = page.url();
  await tap(page, "#throw-rock");
  await page.reload();
  await expectPlayed(page, 1);

  await click(page, ".logo");
  await page.waitForURL("/lobby");
  const tab = await page.context().newPage();
  await tab.goto(room);
  await tap(tab, "#throw-rock");
  await page.evaluate(() => history.back());
  await expectPlayed(page, 2);

  await tap(tab, "#throw-rock");
  await tap(page, "#throw-paper");
  await expectPlayed(page, 3);
  await expect(page.locator("#alert")).toContainText("already moved on, so nothing was done");

  await server.kill();
  await startAgain(server, [page]);
  await page.reload();
  await expectPlayed(page, 3);
});

const FAILURES = {
  "the network drops": (route) => route.abort(),
  "a proxy answers 502": (route) => route.fulfill({ status: 502, body: "<h1>Bad gateway</h1>" }),
  "a login portal answers 200": (route) => route.fulfill({ status: 200, body: "<h1>Hotel wifi</h1>" }),
};

for (const [name, fail] of Object.entries(FAILURES)) {
  test(`when ${name}, the board and the typed move stay, and trying again plays it once`, async ({ page }) => {
    await openRoom(page, { game: "tictactoe" });
    await fromMenu(page, "#typing");
    await page.route("**/rooms/**", fail);
    await page.fill("#typed", "1 1");
    await page.keyboard.press("Enter");
    await expect(page.locator("#notice")).toContainText("try again");
    await expect(page.locator(".cell:not(.taken)")).toHaveCount(9);
    await expect(page.locator("#typed")).toHaveValue("1 1");

    await page.unrouteAll();
    await page.keyboard.press("Enter");
    await expect(page.locator(".cell.taken")).toHaveCount(2);
    await expect(page.locator("#notice")).toBeEmpty();
  });
}
