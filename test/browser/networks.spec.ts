import { test as base, click, expect, fromMenu, gather, OUTAGES, openRoom, REFUSALS, tap } from "./fixtures";
import { startProxy } from "./proxy";

const test = base.extend({
  network: async ({ server }, use) => {
    const network = await startProxy(server.url);
    await use(network);
    network.close();
  },
});

test.use({ expectedErrors: [[OUTAGES, REFUSALS], { scope: "test" }] });

/** The guest is behind the proxy, on a clock that the test can move. */
const gatherBehind = (network, host, newVisitor) =>
  gather(host, newVisitor, { game: "tictactoe" }, async (guest, link) => {
    await guest.clock.install();
    return network.through(link);
  });

test("where sockets are refused the game goes on, and an idle hour makes under 30 requests", async ({
  page: host,
  newVisitor,
  network,
}) => {
  network.refusesSockets = true;
  const { guest } = await gatherBehind(network, host, newVisitor);
  await expect(guest.locator("#connection")).toContainText("more slowly");
  await expect(guest.locator("#connection")).toBeVisible();
  await tap(host, "#cell-11");
  await expect(guest.locator("#status")).toHaveText("Jon played centre. Your turn (O).");
  await expect(guest.locator("#connection")).toBeHidden();

  network.requests = 0;
  for (let step = 0; step < 30; step++) {
    await guest.clock.fastForward("10:00");
    await guest.waitForTimeout(120);
  }
  await expect(guest.locator("#connection")).toContainText("paused");
  await expect(guest.locator("#connection")).toBeVisible();
  expect(network.requests).toBeLessThan(30);

  await tap(guest, "#cell-00");
  await tap(host, "#cell-22");
  await expect(guest.locator(".taken")).toHaveCount(3);
});

test("where sockets are refused, a tournament's pages keep asking while a clock runs", async ({
  page: host,
  newVisitor,
  network,
  baseURL,
}) => {
  network.refusesSockets = true;
  const form = { game: "rps", mode: "arena", clock: "120" };
  const path = (await host.request.post("/tournaments", { form, maxRedirects: 0 })).headers().location;
  const [ada, bo, waiting] = [await newVisitor(), await newVisitor(), await newVisitor()];
  for (const [name, page] of Object.entries({ Ada: ada, Bo: bo }))
    await page.request.post(`${path}/join`, { form: { name } });
  await host.request.post(`${path}/start`);
  await waiting.request.post(`${path}/join`, { form: { name: "Cy" } });

  for (const page of [ada, waiting]) {
    await page.clock.install();
    await page.goto(network.through(baseURL + path));
    await expect(page.locator(page === ada ? "#room" : "#next")).toBeVisible();
    await expect(page.locator("#connection")).toContainText("more slowly");
    let polls = 0;
    page.on("response", (response) => response.request().headers()["hx-request"] && polls++);
    const pollsAfterFiveSeconds = () => page.clock.fastForward(5000).then(() => polls);
    // A page that was left to slow down would stop at 18.
    await expect.poll(pollsAfterFiveSeconds, { intervals: [100], timeout: 30_000 }).toBeGreaterThan(18);
    await page.close();
  }
});

const WAKE_UPS = {
  "the heartbeat": (page) => page.clock.fastForward(21_000),
  "the phone waking": (page) => page.evaluate(() => dispatchEvent(new Event("visibilitychange"))),
};

for (const [name, wake] of Object.entries(WAKE_UPS)) {
  test(`${name} finds a dead socket, and brings the current board`, async ({ page: host, newVisitor, network }) => {
    const { guest } = await gatherBehind(network, host, newVisitor);
    await expect.poll(async () => (await (await host.request.get(host.url(), AS_JSON)).json()).connected[1]).toBe(true);
    await guest.waitForTimeout(300);
    network.loseSignal();
    await tap(host, "#cell-11");
    await expect(guest.locator(".taken")).toHaveCount(0);
    await wake(guest);
    await expect(guest.locator("#status")).toHaveText("Jon played centre. Your turn (O).");
    await expect(guest.locator("#connection")).toBeEmpty();
  });
}

test("after two minutes off the network, which the browser never noticed, the board is current within 10 s", async ({
  page: host,
  newVisitor,
  network,
}) => {
  const { guest } = await gatherBehind(network, host, newVisitor);
  await guest.waitForTimeout(300);
  const pass = async (seconds, step) => {
    for (let passed = 0; passed < seconds; passed += step) {
      await guest.clock.fastForward(1000 * step);
      await guest.waitForTimeout(60);
    }
  };
  network.isOffline = true;
  network.loseSignal();
  await tap(host, "#cell-11");
  await pass(120, 4);
  await expect(guest.locator("#connection")).toContainText("down");
  network.isOffline = false;
  await pass(5, 1);
  await expect(guest.locator(".taken")).toHaveCount(1, { timeout: 4000 });
});

const AS_JSON = { headers: { Accept: "application/json" } };

test("the page asks after a friend often enough to see them go within three minutes", async ({
  page,
  newVisitor,
  network,
}) => {
  const { guest } = await gatherBehind(network, page, newVisitor);
  const sent = [];
  guest.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  await guest.reload();
  await guest.waitForTimeout(500);
  await guest.clock.fastForward(41_000);
  await expect.poll(() => sent).toContain("present true,true");
});

for (const [fault, rounds] of Object.entries({ isOffline: 0, losesAnswers: 1 })) {
  test(`after ${fault}, the notice goes once the board has caught up`, async ({ page, network }) => {
    await openRoom(page, { game: "rps" });
    await page.goto(network.through(page.url()), { waitUntil: "networkidle" });
    await fromMenu(page, "#typing");
    network[fault] = true;
    await page.fill("#typed", "rock");
    await page.keyboard.press("Enter");
    await expect(page.locator("#notice")).toContainText("did not get through");
    network[fault] = false;
    await expect(page.locator("#notice")).toBeEmpty();
    await expect(page.locator("#counters")).toHaveText(rounds === 0 ? "" : /^1 played/);
    await expect(page.locator("#typed")).toHaveValue(rounds === 0 ? "rock" : "");
  });
}

test("without cookies, Play and Join say that they are needed, and the seat stays free", async ({
  page: host,
  newVisitor,
  network,
}) => {
  network.stripsCookies = true;
  await openRoom(host, { game: "rps", opponent: "friend" });
  const guest = await newVisitor();
  for (const [link, button] of [
    [network.url, "#play-rps"],
    [network.through(host.url()), "#join"],
  ]) {
    await guest.goto(link, { waitUntil: "networkidle" });
    await click(guest, button);
    await expect(guest.locator("main")).toContainText("needs cookies");
  }
  await expect(host.locator("#room")).toHaveAttribute("data-status", "waiting");
});
