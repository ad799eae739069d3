import {
  click,
  confirm,
  expect,
  expectAccessible,
  expectPlayed,
  fromMenu,
  gather,
  joinAs,
  OUTAGES,
  openRoom,
  REFUSALS,
  startAgain,
  tap,
  test,
} from "./fixtures";

async function expectEverywhere(pages, selector, count) {
  for (const page of pages) await expect(page.locator(selector)).toHaveCount(count, { timeout: 30_000 });
}

test("two friends play rock-paper-scissors while a third watches", async ({ page: host, newVisitor }) => {
  const { guest, watcher } = await gather(host, newVisitor, { game: "rps", variant: "spock", best_of: 3 });
  await tap(host, "#throw-spock");
  await expect(guest.locator("#status")).toContainText("Jon is ready.");
  await expect(guest).toHaveTitle(/^Your turn/);
  await expect(host).not.toHaveTitle(/Your turn/);
  await tap(guest, "#throw-lizard");
  await expect(host.locator("#status")).toContainText("Lizard poisons Spock. Ana wins!");
  await expect(watcher.locator("#status")).toContainText("Le lézard empoisonne Spock.");

  await Promise.all([click(host, "#throw-rock"), click(guest, "#throw-paper")]);
  await expect(guest.locator("#status")).toContainText("You win the match, 2–0!");
  for (const page of [host, guest, watcher]) await expectAccessible(page);

  await tap(host, "#stop");
  await expect(host.locator("#farewell")).toContainText(/Goodbye Jon.*rounds won0%/);
  await expect(guest.locator("#farewell")).toContainText(/Goodbye Ana.*100%/);
  await guest.close();
  await expect(host.locator("#presence-1")).toHaveText("away");
});

test.describe("through outages", () => {
  test.use({ expectedErrors: [[OUTAGES], { scope: "test" }] });

  test("two friends play tic-tac-toe across a server restart, then a rematch", async ({
    page: host,
    newVisitor,
    server,
  }) => {
    const { guest, watcher } = await gather(host, newVisitor, { game: "tictactoe" });
    const everyone = [host, guest, watcher];
    for (const [index, cell] of ["00", "10", "01", "11", "02"].entries()) {
      if (index === 2) {
        await server.kill();
        await expect(guest.locator("#connection")).toContainText("connection is down");
        await startAgain(server, everyone);
      }
      await everyone[index % 2].click(`#cell-${cell}`);
      await expectEverywhere(everyone, ".taken", index + 1);
    }
    await expect(guest.locator("#connection")).toBeEmpty();
    await expect(guest.locator("#status")).toContainText("Jon wins!");

    await tap(guest, "#again");
    await expect(host.locator("#status")).toContainText("Ana wants a rematch.");
    await tap(host, "#again");
    await expect(guest.locator("#status")).toHaveText("Your turn (X).");
    await expectPlayed(watcher, 1);
  });
});

test("a delayed answer does not undo a newer push", async ({ page: host, newVisitor }) => {
  const { guest } = await gather(host, newVisitor, { game: "tictactoe" });
  let release = null;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await host.route("**/move", async (route) => {
    const response = await route.fetch();
    await released;
    await route.fulfill({ response });
  });
  await host.click("#cell-11");
  await expect(guest.locator(".taken")).toHaveCount(1);
  await guest.click("#cell-00");
  await expect(host.locator(".taken")).toHaveCount(2);

  const handled = await host.evaluateHandle(() => ({
    promise: new Promise((resolve) => document.addEventListener("htmx:finally:request", resolve)),
  }));
  release();
  await handled.evaluate(({ promise }) => promise);
  expect(await host.locator(".taken").count()).toBe(2);
});

test("a hidden tab stays connected, and Back comes to the current board", async ({ page: host, newVisitor }) => {
  const { guest } = await gather(host, newVisitor, { game: "tictactoe" });
  await guest.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await tap(host, "#cell-11");
  await expect(guest).toHaveTitle(/^Your turn/);

  await click(host, ".logo");
  await expect(guest.locator("#presence-0")).toHaveText("away");
  await tap(guest, "#cell-00");
  await host.evaluate(() => history.back());
  await expect(host.locator("#status")).toHaveText("Ana played top left. Your turn (X).");
  await expect(guest.locator("#presence-0")).toHaveText("online");
});

test("the link is copied, and a seat moves to another device", async ({ newVisitor }) => {
  const host = await newVisitor({ permissions: ["clipboard-read", "clipboard-write"] });
  await openRoom(host, { game: "tictactoe", opponent: "friend" });
  // As a page translator leaves it.
  await host.locator("#invitation [data-copy]").evaluate((button) => {
    button.innerHTML = `<font>${button.textContent}</font>`;
  });
  await host.click("#invitation font");
  await expect(host.getByRole("button", { name: "Copied!" })).toBeVisible();
  const guest = await newVisitor();
  await joinAs(guest, await host.evaluate(() => navigator.clipboard.readText()), "Ana");

  await fromMenu(host, "text=Continue on another device");
  const laptop = await newVisitor();
  await laptop.goto(await host.locator("#claim-link").inputValue());
  await expectAccessible(laptop);
  await laptop.getByRole("button", { name: "Move my seat here" }).click();
  await tap(laptop, "#cell-11");
  await expect(host.locator("#status")).toContainText("Jon played centre. Ana to play O. Your seat has moved");
  await expect(host.locator("h1")).toHaveText("You’re watching Jon and Ana");
});

test("with scripts off, a refresh link shows the friend's move", async ({ page: host, newVisitor }) => {
  await openRoom(host, { game: "tictactoe", opponent: "friend" });
  const guest = await newVisitor({ javaScriptEnabled: false });
  await joinAs(guest, host.url(), "Ana");
  await host.click("#cell-11");
  await expect(host.locator(".taken")).toHaveCount(1);
  await guest.click("noscript a");
  await tap(guest, "#cell-00");
  await expect(host.locator(".taken")).toHaveCount(2);
});

test("two friends and a spectator go from tic-tac-toe to a Spock match to the cube on one link", async ({
  page: host,
  newVisitor,
}) => {
  const { guest, watcher } = await gather(host, newVisitor, { game: "tictactoe" });
  const everyone = [host, guest, watcher];
  async function agreeOn(name, from, to) {
    await click(from, "#other-games summary");
    await tap(from, `#other-games button:has-text("${name}")`);
    await expect(to.locator("#status")).toContainText(new RegExp(`offers .*${name}`));
    await tap(to, 'button:text("Accept")');
  }
  await tap(host, "#cell-11");
  await confirm(guest, "resign");
  await agreeOn("Spock", guest, host);
  for (const _ of [1, 2]) {
    await tap(host, "#throw-spock");
    await tap(guest, "#throw-lizard");
  }
  await expect(watcher.locator("#counters")).toContainText("Matchs 1–1");

  await guest.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await click(host, "#other-games summary");
  await tap(host, '#other-games button:has-text("cube")');
  await expect(guest).toHaveTitle(/Jon offers Tic-tac-toe/);
  await tap(guest, 'button:text("Accept")');
  await tap(host, "#cell-000");
  await expectEverywhere(everyone, ".layers .taken", 1);
  for (const page of everyone) await expect(page.locator("#score")).toHaveText("1–1");
  expect(new Set(everyone.map((page) => page.url())).size).toBe(1);
});

test.describe("when something is refused", () => {
  test.use({ expectedErrors: [[REFUSALS], { scope: "test" }] });

  test("the reason and the typed name stay through a push", async ({ page: host, newVisitor }) => {
    await openRoom(host, { game: "rps", opponent: "friend" });
    const guest = await newVisitor();
    await guest.goto(host.url());
    await guest.fill("#guest-name", "x".repeat(41));
    await guest.keyboard.press("Enter");
    await expect(guest.locator("#lasting-alert")).toContainText("40 characters");
    await host.fill("#host-name", "Zoë");
    await host.keyboard.press("Enter");
    await expect(guest.locator("h1")).toHaveText("Zoë invites you to play Rock Paper Scissors");
    await expect(guest.locator("#lasting-alert")).toContainText("40 characters");
    await expect(guest.locator("#guest-name")).toHaveValue("x".repeat(41));
  });

  test("a name that is too long is explained in the room, and Escape closes its form", async ({ page }) => {
    await openRoom(page, { game: "rps" });
    await page.getByText("Not Jon?").click();
    await page.fill("#own-name", "x".repeat(41));
    await page.keyboard.press("Enter");
    const [reason, form] = [page.locator("#lasting-alert"), page.locator("#own-name-save-form")];
    await expect(reason).toContainText("40 characters");
    expect((await reason.boundingBox()).y).toBeLessThan((await form.boundingBox()).y - 30);
    await page.waitForSelector("#throws[data-htmx-powered]");
    await page.keyboard.press("Escape");
    await expect(form).toBeHidden();
  });
});

test("a tab from before a deploy reloads once, and keeps its seat", async ({ page: host, newVisitor }) => {
  const { guest } = await gather(host, newVisitor, { game: "tictactoe" });
  await guest.locator("#app").evaluate((app) => app.removeAttribute("class"));
  const loads = [];
  guest.on("load", () => loads.push(guest.url()));
  await tap(host, "#cell-11");
  await expect.poll(() => loads.length).toBe(1);
  await guest.waitForSelector("#board[data-htmx-powered]");
  await tap(guest, "#cell-00");
  await tap(host, "#cell-22");
  await expect(guest.locator(".taken")).toHaveCount(3);
  expect(loads).toHaveLength(1);
});
