import { expect, OUTAGES, openRoom, played, REFUSALS, tap, test } from "./fixtures";

test.use({ expectedErrors: [[OUTAGES, REFUSALS], { scope: "test" }] });

/** Clicks as the browser reports the nth click of a series, at a chosen time, however fast this machine is. */
async function clickAt(page, selector, clickCount, timestamp) {
  const { x, y } = await page.locator(selector).boundingBox();
  const session = await page.context().newCDPSession(page);
  for (const type of ["mousePressed", "mouseReleased"]) {
    await session.send("Input.dispatchMouseEvent", {
      type,
      x: x + 20,
      y: y + 20,
      button: "left",
      clickCount,
      timestamp,
    });
  }
}

test("a double click is one round, even with the answer between its clicks, and tapping again is another", async ({
  page,
}) => {
  await openRoom(page, { game: "rps" });
  const start = Date.now() / 1000;
  await clickAt(page, "#throw-rock", 1, start);
  await expect(played(page)).toHaveText("1");
  await clickAt(page, "#throw-rock", 2, start + 0.15);
  await clickAt(page, "#throw-paper", 3, start + 0.45);
  await expect(page.locator("#status")).toContainText("Round 2. You chose paper.");
});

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
  await expect(played(page)).toHaveText("1");

  await page.getByRole("link", { name: "Recess" }).click();
  await page.waitForURL("/lobby");
  const tab = await page.context().newPage();
  await tab.goto(room);
  await tap(tab, "#throw-rock");
  await page.evaluate(() => history.back());
  await expect(played(page)).toHaveText("2");

  await tap(tab, "#throw-rock");
  await tap(page, "#throw-paper");
  await expect(played(page)).toHaveText("3");
  await expect(page.locator("#alert")).toBeEmpty();

  await server.kill();
  await server.start();
  await page.reload();
  await expect(played(page)).toHaveText("3");
});

const FAILURES = {
  "the network drops": (route) => route.abort(),
  "a proxy answers 502": (route) => route.fulfill({ status: 502, body: "<h1>Bad gateway</h1>" }),
  "a login portal answers 200": (route) => route.fulfill({ status: 200, body: "<h1>Hotel wifi</h1>" }),
  "the move is stored but its answer is lost": async (route) => {
    await route.fetch();
    await route.abort();
  },
};

for (const [name, fail] of Object.entries(FAILURES)) {
  test(`when ${name}, the board and the typed move stay, and trying again plays it once`, async ({ page }) => {
    await openRoom(page, { game: "tictactoe" });
    await page.route("**/move", fail, { times: 1 });
    await page.fill("#typed", "1 1");
    await page.keyboard.press("Enter");
    await expect(page.locator("#notice")).toContainText("try again");
    await expect(page.locator(".cell:not(.taken)")).toHaveCount(9);
    await expect(page.locator("#typed")).toHaveValue("1 1");

    await page.keyboard.press("Enter");
    await expect(page.locator(".cell.taken")).toHaveCount(2);
    await expect(page.locator("#notice")).toBeEmpty();
  });
}
