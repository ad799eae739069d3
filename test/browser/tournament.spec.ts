import {
  chooseLanguage,
  click,
  confirm,
  expect,
  expectAccessible,
  OUTAGES,
  REFUSALS,
  startAgain,
  test,
} from "./fixtures";
import { startProxy } from "./proxy";

test.use({ expectedErrors: [[OUTAGES, REFUSALS], { scope: "test" }] });

const AS_JSON = { headers: { Accept: "application/json" } };
const NAMES = ["Ada", "Bo", "Cy"];

/** A host on a projector, and three phones that come by the lobby. The last has no scripts. */
async function gather(newVisitor) {
  const host = await newVisitor({ viewport: { width: 1280, height: 720 } });
  await host.goto("/lobby");
  await host.click("#host summary");
  await host.getByLabel("Seconds a move").fill("120");
  await host.click("#open-tournament");
  const code = await host.locator("#join-code #code").innerText();
  const phones = [];
  for (const name of NAMES) {
    const phone = await newVisitor({ reducedMotion: "reduce", javaScriptEnabled: name !== "Cy" });
    await phone.goto("/lobby");
    await phone.getByText("Type your code").click();
    await phone.getByLabel("The code on the screen").fill(code.toLowerCase());
    await phone.keyboard.press("Enter");
    await phone.fill("#player-name", name);
    await phone.keyboard.press("Enter");
    await expect(phone.locator("#next")).toContainText("You’re in!");
    phones.push(phone);
  }
  await expect(host.locator("#names li")).toHaveText(NAMES.toReversed());
  await click(host, "#start");
  return { host, phones };
}

/** The earlier name in the alphabet wins, two rounds to none. */
async function playGame(host, phones) {
  const json = async () => (await host.request.get(host.url(), AS_JSON)).json();
  const underWay = async () => (await json()).games.filter(({ winner }) => winner === null);
  await expect.poll(underWay).not.toEqual([]);
  const [[game], { players }] = [await underWay(), await json()];
  const path = `/rooms/${game.room}`;
  const names = game.players.map((id) => players.find((player) => player.id === id).name).sort();
  const [winner, loser] = names.map((name) => phones[NAMES.indexOf(name)]);
  for (const turn of ["0", "1"]) {
    for (const [phone, weapon] of [
      [loser, "rock"],
      [winner, "paper"],
    ]) {
      await expect(phone).toHaveURL(path);
      await expect(phone.locator("#room")).toHaveAttribute("data-turn", turn);
      await expect(phone.locator("#countdown")).toHaveText(/^\d:\d\d$/);
      await click(phone, `#throw-${weapon}`);
    }
  }
  await expect(winner.locator(".ending.win")).toBeVisible();
  await expect(host.locator(`#field a[href="${path}"]`)).toHaveCount(0);
  return { winner, loser };
}

test("a host and three phones play an arena, and go on to a knockout with no typing", async ({ newVisitor }) => {
  const { host, phones } = await gather(newVisitor);
  await expect(host.locator("#standings a")).toHaveCount(2);
  const { winner, loser } = await playGame(host, phones);
  await click(winner, "#ready");
  await expect(loser.locator("#next")).toContainText("Ask for your next game");
  await expect(host.locator("#standings li").first()).toHaveText("1 Ada 2");
  for (const page of [host, loser]) await expectAccessible(page);

  await confirm(host, "finish");
  await playGame(host, phones);
  await expect(host.locator("#podium bdi")).toHaveText(["Ada", "Bo", "Cy"]);
  await expect(phones[1].locator("#next")).toHaveText("The tournament is over.");
  const [download] = await Promise.all([host.waitForEvent("download"), host.click("#csv")]);
  expect(download.suggestedFilename()).toMatch(/^recess-\w{6}\.csv$/);

  const first = host.url();
  await click(host, "#again-fold summary");
  await host.selectOption("#host-mode", "knockout");
  await click(host, "#again-with");
  await expect(host.locator("#names li")).toHaveText(NAMES.toReversed());
  expect(host.url()).not.toBe(first);
  for (const [index, phone] of phones.entries()) {
    await expect(phone).toHaveURL(host.url());
    await expect(phone.locator("#you h2")).toHaveText(NAMES[index]);
  }
  await click(host, "#start");
  await expect(host.locator("#bracket ol")).toHaveCount(3);
  for (const _ of NAMES.slice(1)) await playGame(host, phones);
  await expect(host.locator("#podium bdi").first()).toHaveText("Ada");
  await expect(phones[0].locator("#rank")).toHaveText("Rank 1");
});

/** A tournament with some players who have no page, opened without the lobby. */
async function openTournament(host, form, size = 0) {
  const path = (await host.request.post("/tournaments", { form: { game: "rps", ...form }, maxRedirects: 0 })).headers()
    .location;
  for (let index = 0; index < size; index++)
    await fetch(new URL(`${path}/join`, (await host.request.get("/robots.txt")).url()), {
      method: "POST",
      body: new URLSearchParams({ name: `Marie-Charlotte ${index}` }),
      ...AS_JSON,
    });
  return path;
}

for (const refusesSockets of [false, true]) {
  test(`pupils who are elsewhere are in their game within 10 s of a late Start, ${refusesSockets ? "without" : "with"} sockets`, async ({
    page: host,
    newVisitor,
    baseURL,
  }) => {
    const network = Object.assign(await startProxy(baseURL), { refusesSockets });
    const path = await openTournament(host, {});
    const watched = (await host.request.post("/rooms", { form: { game: "rps" } })).url();
    const pupils = [];
    for (const place of ["/", "/lab", path, new URL(watched).pathname]) {
      const pupil = await newVisitor();
      await pupil.request.post(`${path}/join`, { form: { name: `P${pupils.length}` } });
      await pupil.clock.install();
      await pupil.goto(network.url + place, { waitUntil: "networkidle" });
      pupils.push(pupil);
    }
    for (let step = 0; step < 20; step++) {
      await Promise.all(pupils.map((pupil) => pupil.clock.fastForward(15_000)));
      await host.waitForTimeout(100);
    }
    await host.request.post(`${path}/start`);
    await Promise.all(
      pupils.map((pupil) => expect(pupil.locator("#heading")).toContainText("Good luck", { timeout: 10_000 })),
    );
    network.close();
  });
}

for (const [mode, size] of [
  ["arena", 5],
  ["arena", 20],
  ["knockout", 30],
  ["arena", 200],
]) {
  test(`the projector of ${size} in a ${mode} never scrolls, and its names are 24 px`, async ({ newVisitor }) => {
    const host = await newVisitor({ viewport: { width: 1280, height: 720 }, locale: "fr" });
    const path = await openTournament(host, { mode }, size);
    const expectToFit = async () => {
      await host.goto(path);
      const { sizes, overflow } = await host.evaluate(() => ({
        sizes: [...document.querySelectorAll("#board-area bdi")].map((name) =>
          Number.parseFloat(getComputedStyle(name).fontSize),
        ),
        overflow: [document.documentElement, document.getElementById("board-area")].map(
          (box) => box.scrollHeight - box.clientHeight,
        ),
      }));
      expect([Math.min(...sizes) >= 24, sizes.length >= 5, overflow]).toEqual([true, true, [0, 0]]);
    };
    await expectToFit();
    await click(host, "#host-plays");
    await host.fill("#player-name", "Teacher");
    await host.keyboard.press("Enter");
    await expect(host.locator("#you h2")).toHaveText("Teacher");
    await expectToFit();
    for (const control of ["#start", ".qr"]) await expect(host.locator(control)).toBeInViewport({ ratio: 1 });
    await host.request.post(`${path}/leave`);
    await host.request.post(`${path}/start`);
    await expectToFit();
  });
}

test("a contest's projector fits a task and 32 names, and an ending that five share", async ({ newVisitor }) => {
  const host = await newVisitor({ viewport: { width: 1280, height: 720 }, locale: "fr" });
  await host.route("**/python/*", () => {});
  const path = await openTournament(host, { mode: "programs", rounds: 10, task: "Battez Cycle. ".repeat(30) }, 32);
  const overflow = () => host.locator("#board-area").evaluate((box) => box.scrollHeight - box.clientHeight);
  await host.goto(path);
  expect(await overflow()).toBe(0);

  const pupil = await newVisitor();
  for (const { token } of (await (await host.request.get(`${path}/class`, AS_JSON)).json()).pupils.slice(0, 2)) {
    await pupil.request.post(`${path}/claim`, { form: { token } });
    await pupil.request.post(`${path}/program`, { form: { source: "pass" } });
  }
  await host.goto("/about");
  await host.request.post(`${path}/start`);
  const played = ["2", "3", "4", "5"].map((id) => ({ sides: ["1", id], wins: [0, 0] }));
  const race = { sides: ["1", "2"], record: "##".repeat(10) };
  await host.request.post(`${path}/results`, { form: { results: JSON.stringify({ played, faults: {}, race }) } });
  await host.goto(path);
  await expect(host.locator("#winner h2")).toContainText("5 programmes");
  await expect(host.locator("#replay .sides")).toBeVisible();
  expect(await overflow()).toBe(0);
});

test("phones left on the lobby, the challenge, the podium and an old game each play the next tournament's first game", async ({
  page: host,
  newVisitor,
}) => {
  const path = await openTournament(host, { clock: 120 });
  const phones = await Promise.all([1, 2, 3, 4].map(() => newVisitor({ reducedMotion: "reduce" })));
  for (const [index, phone] of phones.entries())
    await phone.request.post(`${path}/join`, { form: { name: `P${index}` } });
  const { games } = await (await host.request.post(`${path}/start`, AS_JSON)).json();
  await host.request.post(`${path}/finish`);
  for (const { room, players } of games) await phones[players[0] - 1].request.post(`/rooms/${room}/stop`);
  await expect.poll(async () => (await (await host.request.get(path, AS_JSON)).json()).status).toBe("over");

  const oldGame = `/rooms/${games.find(({ players }) => players.includes(4)).room}`;
  const loads = phones.map(() => 0);
  for (const [index, place] of ["/lobby", "/challenge", path, oldGame].entries()) {
    await phones[index].goto(place);
    phones[index].on("request", (request) => request.isNavigationRequest() && loads[index]++);
  }
  const { code } = await (await host.request.post(`${path}/again`, AS_JSON)).json();
  const next = await (await host.request.post(`/tournaments/${code}/start`, AS_JSON)).json();
  for (const { room, players } of next.games) {
    const pair = players.map((id) => phones[id - 1]);
    for (const phone of pair) await expect(phone).toHaveURL(`/rooms/${room}`);
  }
  await Promise.all(
    next.games.map(async ({ players }) => {
      const [winner, loser] = players.map((id) => phones[id - 1]);
      for (const turn of ["0", "1"])
        for (const [phone, weapon] of [
          [winner, "paper"],
          [loser, "rock"],
        ]) {
          await expect(phone.locator("#room")).toHaveAttribute("data-turn", turn);
          await phone.locator("#poll[data-htmx-powered]").waitFor({ state: "attached" });
          await click(phone, `#throw-${weapon}`);
        }
      await expect(winner.locator(".ending.win")).toBeVisible();
      for (const phone of [winner, loser]) phone.removeAllListeners("request");
    }),
  );
  // The game. From the podium, the new tournament first. From the old game, its podium before that.
  expect(loads).toEqual([1, 1, 2, 3]);
});

test("a finished game is left only for a page that answers", async ({ page, server }) => {
  const path = await openTournament(page, {}, 1);
  await page.request.post(`${path}/join`, { form: { name: "Ada" } });
  const { room } = await (await page.request.post(`${path}/start`, AS_JSON)).json();
  await page.request.post(`/rooms/${room}/stop`);
  await page.clock.install();
  await page.goto(`/rooms/${room}`);
  await server.kill();
  await Promise.all([
    page.waitForEvent("requestfailed", (request) => request.method() === "HEAD"),
    page.clock.fastForward(6000),
  ]);
  await expect(page).toHaveURL(`/rooms/${room}`);
  await startAgain(server, [page]);
  await expect(page).toHaveURL(path);
});

test("the host's form shows what applies, and a waiting tournament that is changed reaches open tabs", async ({
  newVisitor,
}) => {
  const [host, pupil] = [await newVisitor({ viewport: { width: 1280, height: 720 } }), await newVisitor()];
  for (const page of [host, pupil]) await page.route("**/python/*", () => {});
  const path = await openTournament(host, {});
  await pupil.goto(path);
  await pupil.request.post(`${path}/join`, { form: { name: "Ada" } });
  await expect(pupil.locator("#you h2")).toHaveText("Ada");
  await host.goto(path);
  await host.click("#settings-fold summary");
  const shown = () =>
    host.locator(".settings .field > :visible").evaluateAll((fields) => fields.map(({ name }) => name).join(" "));
  expect(await shown()).toBe("mode choice minutes clock names title");
  await host.selectOption("#host-mode", "programs");
  expect(await shown()).toBe("mode choice rounds names title task");
  await expect(host.locator('[value="tictactoe.cube"]')).toHaveCSS("display", "none");
  await host.selectOption("#host-choice", "tictactoe.classic");
  expect(await shown()).toBe("mode choice names title task");
  await host.fill("#host-task", "Never lose.");
  await click(host, "#settings-with");
  await expect(pupil.locator("#task")).toHaveText("Never lose.");
  await expect(pupil.locator(".cm-content")).toContainText("def choose(board");
  await click(host, "#to-class");
  await host.click("#slips summary");
  await expectAccessible(host);
});

test("a countdown runs on through a swap", async ({ page }) => {
  const path = await openTournament(page, {}, 2);
  await page.request.post(`${path}/start`);
  await page.goto(path);
  await expect(page.locator("#countdown")).toHaveText(/^9:5[0-6]$/);
  await page.evaluate(() =>
    htmx.swap({ text: "", target: "#notice", swap: "innerHTML", sourceElement: document.body }),
  );
  expect(await page.locator("#countdown").innerText()).toMatch(/^9:(4\d|5[0-6])$/);
});

test("the code box is a tap from a phone's first screen, and a name that is being typed survives a change of language", async ({
  page,
  newVisitor,
}) => {
  const path = await openTournament(page, {});
  await page.goto("/lobby");
  await expect(page.getByText("Type your code")).toBeInViewport();
  await page.getByText("Type your code").click();
  await expect(page.locator("#code")).toBeInViewport({ ratio: 1 });
  const pupil = await newVisitor();
  await pupil.goto(path);
  await pupil.fill("#player-name", "Zoë");
  await chooseLanguage(pupil, "Français");
  await expect(pupil.locator("#join")).toHaveText("Rejoindre");
  await expect(pupil.locator("#player-name")).toHaveValue("Zoë");
});
