import {
  changing,
  click,
  confirm,
  expect,
  expectPlayed,
  gather,
  isOver,
  openRoom,
  REFUSALS,
  tap,
  test,
} from "./fixtures";

test.use({ expectedErrors: [[REFUSALS], { scope: "test" }] });

/** A finger that stays on one spot. Its taps carry the times given here, however fast this machine is. */
async function fingerOn(page, selector) {
  await page.locator(selector).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000 + 1;
  return async (afterMs = 0, clickCount = 1) => {
    timestamp += afterMs / 1000;
    const at = { x: x + width / 2, y: y + height / 2, button: "left", clickCount, timestamp };
    for (const type of ["mousePressed", "mouseReleased"])
      await session.send("Input.dispatchMouseEvent", { type, ...at });
  };
}

function watchPosts(page) {
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.url().split("/").at(-1)));
  return posts;
}

/** Long enough for a request that should not be made to have been made. */
const settle = (page) => page.waitForTimeout(300);

test("a double click is one round, and tapping on is another", async ({ page }) => {
  await openRoom(page, { game: "rps" });
  const [posts, finger] = [watchPosts(page), await fingerOn(page, "#throw-rock")];
  await changing(page, finger);
  await finger(150, 2);
  await changing(page, () => finger(300, 3));
  await settle(page);
  expect(posts).toEqual(["move", "move"]);
});

test("a second tap where a rematch was accepted does nothing", async ({ page: host, newVisitor }) => {
  const { guest } = await gather(host, newVisitor, { game: "tictactoe" });
  await confirm(guest, "resign");
  await tap(guest, "#again");
  await expect(host.locator("#status")).toContainText("wants a rematch");
  const [posts, finger] = [watchPosts(host), await fingerOn(host, "#again")];
  await changing(host, finger);
  await finger(600);
  await settle(host);
  expect(posts).toEqual(["again"]);
  await expect(host.locator("dialog[open]")).toHaveCount(0);
});

test("tapping on through the end of a match leaves its result up", async ({ page }) => {
  await openRoom(page, { game: "rps", best_of: 3 });
  const finger = await fingerOn(page, "#throw-rock");
  while (!(await isOver(page))) await changing(page, () => finger(400));
  const posts = watchPosts(page);
  for (const wait of [400, 400, 2000]) await finger(wait);
  await settle(page);
  expect(posts).toEqual([]);
  await expect(page.locator(".ending")).toContainText("the match");
});

test("throwing second against a friend, with two taps, is one throw", async ({ page: host, newVisitor }) => {
  const { guest } = await gather(host, newVisitor, { game: "rps" });
  await tap(guest, "#throw-paper");
  await expect(host.locator("#status")).toContainText("Ana is ready");
  const [posts, finger] = [watchPosts(host), await fingerOn(host, "#throw-rock")];
  await changing(host, finger);
  await finger(450, 2);
  await settle(host);
  expect(posts).toEqual(["move"]);
});

test("Resign and Stop ask first, and a double click is one action", async ({ page }) => {
  await openRoom(page, { game: "tictactoe" });
  await tap(page, "#cell-11");
  const posts = watchPosts(page);
  await click(page, "#stop");
  await expect(page.getByRole("alertdialog")).toContainText("thrown away");
  await page.keyboard.press("Escape");
  for (const selector of ["#resign", "#resign-confirmed"]) {
    const finger = await fingerOn(page, selector);
    await finger(selector === "#resign" ? 0 : 2000);
    await settle(page);
    await finger(150, 2);
  }
  await expect(page.locator(".ending")).toContainText("You resigned.");
  expect(posts).toEqual(["resign"]);
});

test("a held Enter is one throw, and R and 2 are throws", async ({ page }) => {
  await openRoom(page, { game: "rps" });
  await page.focus("#throw-scissors");
  const posts = watchPosts(page);
  for (let repeat = 0; repeat < 8; repeat++) {
    await page.keyboard.down("Enter");
    await expectPlayed(page, 1);
  }
  await page.keyboard.up("Enter");
  for (const [key, weapon] of Object.entries({ r: "rock", 2: "paper" })) {
    await page.keyboard.press(key);
    await expect(page.locator("#status")).toContainText(`You chose ${weapon}.`);
  }
  expect(posts).toHaveLength(3);
});

test("on a slow link, nothing typed is lost in silence", async ({ page }) => {
  await openRoom(page, { game: "rps", rounds: 3 });
  const held = [];
  await page.route("**/move", (route) => held.push(route));
  await page.focus("#typed");
  await page.keyboard.type("rock\nscissors\npa");
  for (const round of [1, 2]) {
    await expect.poll(() => held.length).toBe(1);
    await held.pop().continue();
    await expectPlayed(page, round);
  }
  await expect(page.locator("#typed")).toHaveValue("pa");
  await page.keyboard.type("per\nrock\n");
  await page.unrouteAll();
  await expect(page.locator("#notice")).toHaveText("Not played: rock");
  await expect(page.locator("#status")).toContainText("Round 3. You chose paper.");
});
