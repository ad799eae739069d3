import {
  changing,
  click,
  confirm,
  expect,
  expectAccessible,
  expectPlayed,
  gather,
  isOver,
  openRoom,
  pause,
  REFUSALS,
  tap,
  test,
} from "./fixtures";

test.use({ pausesBeforeClicks: false, expectedErrors: [[REFUSALS], { scope: "test" }] });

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

const INTERVALS_MS = [100, 300, 800, 2000];

for (const javaScriptEnabled of [true, false])
  test(`no repeat of a tap answers a question or reaches beneath it, with scripts ${javaScriptEnabled ? "on" : "off"}`, async ({
    newVisitor,
  }) => {
    test.slow();
    const page = await newVisitor({ javaScriptEnabled, viewport: { width: 360, height: 640 } });
    for (const form of [{ game: "tictactoe", variant: "cube" }, { game: "tictactoe" }, { game: "rps", best_of: 5 }]) {
      const room = (await page.request.post("/rooms", { form })).url();
      await page.request.post(`${room}/move`, {
        form: { move: { cube: "000" }[form.variant] ?? (form.best_of ? "rock" : "00") },
      });
      await page.goto(room);
      const posts = watchPosts(page);
      const question = page.locator("dialog:visible");
      const ask = async (id) => {
        await page.keyboard.press("Escape");
        await page.locator(`#${id}`).press("Enter");
        await expect(question).toHaveCount(1);
      };
      for (const id of form.best_of ? ["stop"] : ["resign", "stop"]) {
        for (const interval of INTERVALS_MS) {
          await page.keyboard.press("Escape");
          const opening = await fingerOn(page, `#${id}`);
          for (const wait of [3000, interval]) await opening(wait);
          await ask(id);
          const back = await fingerOn(page, `#${id}-back`);
          for (const wait of [9000, interval]) await back(wait);
        }
        await ask(id);
        const beneath = await page.locator(".cell:not(.taken), .throw, #undo").evaluateAll((controls) => {
          const isDimmed = ({ x, y, width, height }) =>
            document.elementFromPoint(x + width / 2, y + height / 2)?.matches(".veil");
          return controls.find((control) => isDimmed(control.getBoundingClientRect()))?.id;
        });
        await (await fingerOn(page, beneath ? `#${beneath}` : "a.logo"))(15_000);
        await expect(question).toHaveCount(0);
      }
      await settle(page);
      expect(posts).toEqual([]);
    }
  });

test("a slow second tap beside a question does not play the cell that it has uncovered", async ({ page }) => {
  await openRoom(page, { game: "tictactoe", opponent: "local" });
  await tap(page, "#cell-11");
  await page.locator("#resign").press("Enter");
  await expect(page.locator("dialog:visible")).toHaveCount(1);
  const [posts, finger] = [watchPosts(page), await fingerOn(page, "#cell-00")];
  await finger();
  await expect(page.locator("dialog:visible")).toHaveCount(0);
  await finger(2000);
  await settle(page);
  expect(posts).toEqual([]);
  await changing(page, () => finger(1000));
});

test("a second tap on any other control does nothing that was not asked for", async ({ page }) => {
  for (const interval of INTERVALS_MS) {
    await openRoom(page, { game: "tictactoe", opponent: "local" });
    const posts = watchPosts(page);
    for (const [index, selector] of [
      "#cell-11",
      "#hint",
      "#undo",
      "#resign",
      "#resign-confirmed",
      "#again",
    ].entries()) {
      if (selector === "#resign") await tap(page, "#cell-00");
      if (selector === "#resign") await page.locator(selector).press("Enter");
      else {
        await pause(page);
        const finger = await fingerOn(page, selector);
        await finger(index * 5000);
        await settle(page);
        await finger(interval);
      }
    }
    await expect(page.locator("#room")).toHaveAttribute("data-status", "playing");
    await expect(page.locator(".taken")).toHaveCount(0);
    expect(posts.filter((action) => action !== "undo" && action !== "move")).toEqual(["resign", "again"]);
  }
});

test("one throw past the challenge leaves its result, which a friend is dared to beat", async ({
  page,
  newVisitor,
}) => {
  const playChallenge = async (player) => {
    await player.keyboard.type("rock\n".repeat(20));
    await expect(player.locator(".ending")).toBeVisible({ timeout: 20_000 });
    await player.keyboard.type("r\n ");
    await settle(player);
    await expect(player.locator(".ending")).toBeVisible();
  };
  await openRoom(page, { game: "rps", opponent: "expert", rounds: 20 });
  await playChallenge(page);
  await expect(page.locator("h1")).toHaveText("Team Rock");
  await expect(page.locator("h1")).toBeFocused();
  await expect(page.locator("#room .primary:visible")).toHaveId("share");
  await page.evaluate(() => {
    const real = fetch;
    window.fetch = (url, init) => {
      if (!String(url).endsWith("/preferences")) return real(url, init);
      window.fetch = real;
      return Promise.reject(new TypeError("offline"));
    };
  });
  await page.keyboard.press("Tab");
  await page.keyboard.type("Ada");
  await click(page, "#share");
  await expect(page.locator("#notice")).toContainText("did not get through");
  await Promise.all([page.waitForResponse("**/preferences"), click(page, "#share")]);
  await expect(page.locator("#share")).toHaveText("Copied!");
  await tap(page, "#stop");
  await expect(page.locator("#share")).toBeVisible();

  const friend = await newVisitor();
  await friend.goto((await page.inputValue("#share-text")).split("\n").at(-1));
  await expect(friend.locator("h1")).toContainText(/Ada.? scored \d+–\d+ against the Expert. Can you do better/);
  await friend.click("#challenge");
  await friend.waitForLoadState("networkidle");
  await playChallenge(friend);
  await expect(friend.locator("#dare dd")).toHaveCount(2);
  await expect(friend.locator("#share")).toHaveText("Send it back");
  await expectAccessible(friend);
});

test("on a slow link, four throws in turn are all played", async ({ page }) => {
  await openRoom(page, { game: "rps", variant: "spock" });
  const held = [];
  await page.route("**/move", (route) => held.push(route));
  const weapons = ["rock", "paper", "scissors", "lizard"];
  for (const weapon of weapons) await click(page, `#throw-${weapon}`);
  for (const weapon of weapons) {
    await expect.poll(() => held.length).toBe(1);
    await held.pop().continue();
    await expect(page.locator("#status")).toContainText(`You chose ${weapon}.`);
  }
});

test("a name that is typed before Copy link is saved", async ({ page, newVisitor }) => {
  await openRoom(page, { game: "rps", opponent: "friend" });
  await page.fill("#host-name", "Ada");
  await Promise.all([page.waitForResponse("**/preferences"), page.getByRole("button", { name: "Copy link" }).click()]);
  const guest = await newVisitor();
  await guest.goto(page.url());
  await expect(guest.locator("h1")).toContainText("Ada");
});

test("a held Enter is one throw, and 1 and 2 are throws", async ({ page }) => {
  await openRoom(page, { game: "rps" });
  await page.focus("#throw-scissors");
  const posts = watchPosts(page);
  for (let repeat = 0; repeat < 8; repeat++) {
    await page.keyboard.down("Enter");
    await expectPlayed(page, 1);
  }
  await page.keyboard.up("Enter");
  for (const [key, weapon] of Object.entries({ 1: "rock", 2: "paper" })) {
    await page.keyboard.press(key);
    await expect(page.locator("#status")).toContainText(`You chose ${weapon}.`);
  }
  expect(posts).toHaveLength(3);
});

test("on a slow link, nothing typed is lost in silence", async ({ page }) => {
  await openRoom(page, { game: "rps", rounds: 3 });
  const held = [];
  await page.route("**/move", (route) => held.push(route));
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
