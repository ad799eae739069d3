import { expect, expectAccessible, OUTAGES, openRoom, played, tap, test } from "./fixtures";

async function joinAs(page, link, name) {
  await page.goto(link);
  await page.fill("#guest-name", name);
  await page.keyboard.press("Enter");
  await expect(page.locator("h1")).toContainText(`${name},`);
}

/** A host, a guest who came by the link, and a spectator, all connected. */
async function gather(host, newVisitor, form, prepareGuest = () => {}) {
  await openRoom(host, { opponent: "friend", ...form });
  const link = await host.locator("#invite-link").inputValue();
  const [guest, watcher] = [await newVisitor(), await newVisitor({ locale: "fr" })];
  await prepareGuest(guest);
  await joinAs(guest, link, "Ana");
  await watcher.goto(link);
  await expect(host.locator("#presence-1")).toHaveText("Ana online");
  return { guest, watcher };
}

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

  await Promise.all([host.click("#throw-rock"), guest.click("#throw-paper")]);
  await expect(guest.locator("#status")).toContainText("You win the match, 2–0!");
  for (const page of [host, guest, watcher]) await expectAccessible(page);

  await tap(host, "#stop");
  await expect(host.locator("#farewell")).toContainText(/Goodbye Jon.*games0%/);
  await expect(guest.locator("#farewell")).toContainText(/Goodbye Ana.*100%/);
  await guest.close();
  await expect(host.locator("#presence-1")).toHaveText("Ana away");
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
        await server.start();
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
    await expect(played(watcher)).toHaveText("1");
  });

  const WAKE_UPS = {
    "the heartbeat": (page) => page.clock.fastForward(21_000),
    "the phone waking": (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
  };

  for (const [name, wake] of Object.entries(WAKE_UPS)) {
    test(`${name} finds a dead socket, and brings the current board`, async ({ page: host, newVisitor }) => {
      const sockets = [];
      const { guest } = await gather(host, newVisitor, { game: "tictactoe" }, async (page) => {
        await page.clock.install();
        await page.routeWebSocket(/live$/, (route) => {
          const socket = { isDead: false };
          sockets.push(socket);
          route.connectToServer().onMessage((message) => socket.isDead || route.send(message));
        });
      });
      for (const socket of sockets) socket.isDead = true;
      await tap(host, "#cell-11");
      await expect(guest.locator(".taken")).toHaveCount(0);
      await wake(guest);
      await expect(guest.locator("#status")).toHaveText("Jon played centre. Your turn (O).");
    });
  }
});

test("sockets keep their seats and languages through a pause long enough to hibernate", async ({
  page: host,
  newVisitor,
}) => {
  const { guest, watcher } = await gather(host, newVisitor, { game: "tictactoe" });
  const reconnections = [];
  guest.on("websocket", (socket) => reconnections.push(socket));
  // The runtime drops an idle room from memory after ten seconds.
  await host.waitForTimeout(12_000);
  await tap(host, "#cell-11");
  await expect(guest.locator("#status")).toHaveText("Jon played centre. Your turn (O).");
  await expect(guest.locator("#presence-0")).toHaveText("Jon online");
  await expect(watcher.locator("#status")).toContainText("Jon a joué au centre.");
  expect(reconnections).toEqual([]);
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

  await host.getByRole("link", { name: "Recess" }).click();
  await expect(guest.locator("#presence-0")).toHaveText("Jon away");
  await tap(guest, "#cell-00");
  await host.evaluate(() => history.back());
  await expect(host.locator("#status")).toHaveText("Ana played top left. Your turn (X).");
  await expect(guest.locator("#presence-0")).toHaveText("Jon online");
});

test("the link is copied, and a seat moves to another device", async ({ newVisitor }) => {
  const host = await newVisitor({ permissions: ["clipboard-read", "clipboard-write"] });
  await openRoom(host, { game: "tictactoe", opponent: "friend" });
  await host.locator("#invitation").getByRole("button", { name: "Copy link" }).click();
  await expect(host.getByRole("button", { name: "Copied!" })).toBeVisible();
  const guest = await newVisitor();
  await joinAs(guest, await host.evaluate(() => navigator.clipboard.readText()), "Ana");

  await host.getByText("Continue on another device").click();
  const laptop = await newVisitor();
  await laptop.goto(await host.locator("#claim-link").inputValue());
  await expectAccessible(laptop);
  await laptop.getByRole("button", { name: "Move my seat here" }).click();
  await tap(laptop, "#cell-11");
  await expect(host.locator("#status")).toHaveText("Jon played centre. Ana to play O.");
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
