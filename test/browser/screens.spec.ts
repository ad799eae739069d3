import {
  changing,
  click,
  confirm,
  expect,
  expectAccessible,
  expectNothingCut,
  fromMenu,
  gather,
  joinAs,
  openRoom,
  REFUSALS,
  tap,
  test,
} from "./fixtures";

test.use({ expectedErrors: [[REFUSALS], { scope: "test" }] });

test("questions, refusals and endings pass axe on a dark desktop", async ({ newVisitor }) => {
  const page = await newVisitor({
    colorScheme: "dark",
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
  });
  await openRoom(page, { game: "rps", variant: "spock", opponent: "expert", best_of: 9 });
  await tap(page, "#throw-rock");
  await click(page, "#typing");
  await page.fill("#typed", "banana");
  await page.keyboard.press("Enter");
  await expect(page.locator("#alert")).not.toBeEmpty();
  await expectAccessible(page);
  await confirm(page, "stop");
  await expectAccessible(page);
  await openRoom(page, { game: "tictactoe", variant: "cube" });
  await confirm(page, "resign");
  await expectAccessible(page);
  for (const path of ["/lobby", "/challenge", "/lab", "/lab/match?rounds=0", "/analysis?moves=00,01"]) {
    await page.goto(path);
    await expectAccessible(page);
  }
});

test("the static front page passes axe under a strict CSP, and the lobby's buttons take its buttons' places", async ({
  page,
}) => {
  const places = () =>
    page
      .locator(".primary")
      .evaluateAll((buttons) => buttons.map((button) => Math.round(button.getBoundingClientRect().y)));
  const held = [];
  await page.route("/lobby", (route) => held.push(route));
  const response = await page.goto("/");
  expect(response.headers()["content-security-policy"]).toBe(
    (await page.request.get("/lobby")).headers()["content-security-policy"],
  );
  await expectAccessible(page);
  const before = await places();
  await held[0].continue();
  await expect(page.locator("h1")).toContainText("Jon");
  expect((await places()).slice(0, before.length)).toEqual(before);
});

const ROOMS = [
  ["rps", "classic", "#throw-rock"],
  ["rps", "well", "#throw-well"],
  ["rps", "spock", "#throw-spock"],
  ["tictactoe", "classic", "#cell-11"],
  ["tictactoe", "cube", "#cell-111"],
];

for (const [game, variant, move] of ROOMS) {
  test(`${game} ${variant} fits a small phone with large targets, and nothing moves for a message`, async ({
    newVisitor,
  }) => {
    const page = await newVisitor({ isMobile: true, hasTouch: true, locale: "fr", reducedMotion: "reduce" });
    await openRoom(page, { game, variant });
    const boxesOf = (selector) =>
      page.locator(selector).evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
    const layout = () =>
      boxesOf(".cell, .throw, #stop, #scoreboard").then((boxes) => boxes.map(({ y, height }) => [y, height]));
    const before = await layout();

    for (const { bottom } of await boxesOf(".cell, .throw, #status")) expect(bottom).toBeLessThanOrEqual(640);
    // Eight of the cube's cells lie side by side, and are measured with its margins below.
    for (const { width, height } of await boxesOf(":is(button, summary, .switch):not(.layers *):visible"))
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    await tap(page, move);
    await expect(page.locator("#typed")).toBeHidden();
    await page.locator("#typed-form").evaluate((form) => form.requestSubmit());
    await expect(page.locator("#alert")).not.toBeEmpty();
    await page.evaluate(() => scrollTo(0, 0));
    expect(await layout()).toEqual(before);
  });
}

for (const viewport of [
  { width: 1366, height: 657 },
  { width: 1280, height: 720 },
])
  test(`at ${viewport.width} px the game fills the height, with all that play needs in view`, async ({
    newVisitor,
  }) => {
    const page = await newVisitor({ viewport, reducedMotion: "reduce" });
    for (const [game, variant, move] of [...ROOMS.slice(2), ["ultimate", "classic", "#cell-44"]]) {
      await openRoom(page, { game, variant, opponent: "casual" });
      await tap(page, move);
      const [stage, controls] = [
        await page.locator("#stage").boundingBox(),
        await page.locator("#actions").boundingBox(),
      ];
      expect(controls.x).toBeGreaterThan(stage.x + stage.width);
      if (game !== "rps") expect((await page.locator("#stage .board").boundingBox()).height).toBeGreaterThan(480);
      for (const part of await page.locator("#stage .board, #throws, #face, #score, #status, #actions").all())
        await expect(part).toBeInViewport({ ratio: 1 });
      await expect(page.locator("#menu > summary")).toBeInViewport({ ratio: 1 });
    }
  });

const TIGHT = {
  "320 px": { viewport: { width: 320, height: 568 } },
  "a phone on its side": { viewport: { width: 740, height: 300 }, fitsHeight: true },
  "200% zoom": { viewport: { width: 640, height: 330 }, fitsHeight: true },
  "a 24 px font": { viewport: { width: 360, height: 640 }, fontSize: 24 },
};

for (const [name, { viewport, fitsHeight, fontSize }] of Object.entries(TIGHT)) {
  test(`with ${name}, every move is in reach and nothing scrolls sideways`, async ({ newVisitor }) => {
    const page = await newVisitor({ viewport, locale: "fr", reducedMotion: "reduce" });
    const session = await page.context().newCDPSession(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: fontSize ?? 16 } });
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    for (const [game, variant, move] of ROOMS) {
      await openRoom(page, { game, variant, opponent: "casual" });
      await tap(page, move);
      await page.evaluate(() => scrollTo(0, 0));
      const boxes = await page
        .locator(".cell, .throw, #status b")
        .evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
      expect(Math.min(...boxes.map(({ left }) => left)), variant).toBeGreaterThanOrEqual(0);
      if (fitsHeight)
        expect(Math.max(...boxes.map(({ bottom }) => bottom)), variant).toBeLessThanOrEqual(viewport.height);
      expect(await overflow(), variant).toBeLessThanOrEqual(0);
    }
    for (const path of ["/lobby", "/challenge", "/lab", "/lab/match", "/analysis?variant=cube"]) {
      await page.goto(path);
      expect(await overflow(), path).toBeLessThanOrEqual(0);
    }
  });
}

const PHONE = { isMobile: true, hasTouch: true, locale: "fr", reducedMotion: "reduce" };

test("on a small phone the cube has margins, a key to its shading, and its buttons in view", async ({ newVisitor }) => {
  const page = await newVisitor(PHONE);
  await openRoom(page, { game: "tictactoe", variant: "cube" });
  await tap(page, "#cell-111");
  const first = await page.locator("#cell-000").boundingBox();
  const last = await page.locator("#cell-333").boundingBox();
  expect([first.x, 360 - last.x - last.width]).toEqual([12, 12]);
  expect(first.width).toBeGreaterThanOrEqual(41);
  await expect(page.locator(".shading span")).toHaveText(["Dernier coup", "Cases alignées avec lui"]);
  for (const part of ["#cell-000", ".shading", "#hint", "#undo", "#resign", "#stop"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
});

test("on a small phone the menu opens in view, and changes a name after the first move", async ({ newVisitor }) => {
  const page = await newVisitor(PHONE);
  await openRoom(page, { game: "tictactoe" });
  await tap(page, "#cell-11");
  await click(page, "#menu > summary");
  await expect(page.locator("#menu")).toBeInViewport({ ratio: 0.99 });
  await page.fill("#menu-name", "Zoé");
  await page.keyboard.press("Enter");
  await expect(page.locator(".player b").first()).toHaveText("Zoé");
  await expect(page.locator(".taken")).toHaveCount(2);
});

test("the panel that asks for a second tap has no text showing round it", async ({ newVisitor }) => {
  const page = await newVisitor(PHONE);
  await openRoom(page, { game: "ultimate" });
  await page.locator(".spot:has(#cell-44)").tap();
  await expect(page.locator("#words")).toHaveCSS("opacity", "0");
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1366, height: 657 },
])
  test(`at ${viewport.width} px the farewell has its chart in view, and the lab its table`, async ({ newVisitor }) => {
    const page = await newVisitor({ viewport, locale: "fr", reducedMotion: "reduce" });
    await openRoom(page, { game: "rps" });
    for (const move of "1231231") await page.request.post(`${page.url()}/move`, { form: { move } });
    await page.reload();
    await tap(page, "#stop");
    for (const part of ["#farewell", "#farewell .chart", "#again"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    if (viewport.width > 1000) expect((await page.locator("#farewell").boundingBox()).height).toBeGreaterThan(550);

    await page.goto("/lab");
    await expect(page.locator(".edge").first()).toBeInViewport({ ratio: 1 });
    const hasMore = await page.locator(".heat-map").evaluate((map) => map.scrollWidth > map.clientWidth);
    expect([hasMore, await page.locator(".slide").isVisible()]).toEqual(Array(2).fill(viewport.width < 1000));
  });

test("the cube's cells have borders in forced colours", async ({ newVisitor }) => {
  const page = await newVisitor({ forcedColors: "active" });
  await openRoom(page, { game: "tictactoe", variant: "cube" });
  await expect(page.locator("#cell-111")).toHaveCSS("border-right", /^1px solid rgb\(/);
});

test("our own words are never cut, and a long name stays recognisable", async ({ newVisitor }) => {
  const page = await newVisitor({ locale: "fr" });
  const clipped = () =>
    page
      .locator(".player b, #rename summary")
      .evaluateAll(
        (all) =>
          all.filter((node) => node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight + 2).length,
      );
  await page.request.post("/preferences", { form: { name: "Marie-Françoise" } });
  await openRoom(page, { game: "rps", opponent: "expert", best_of: 5 });
  await expect(page.locator(".player b")).toHaveText(["Marie-Françoise", "Ordinateur"]);
  expect(await clipped()).toBe(0);

  await openRoom(page, { game: "tictactoe", opponent: "friend" });
  await joinAs(await newVisitor(), page.url(), "Christophe de la Tournée");
  await expect(page.locator(".player b")).toHaveCount(2);
  expect(await clipped()).toBe(0);
});

test("a long name stays on the screen, at 320 px", async ({ newVisitor }) => {
  const page = await newVisitor({ locale: "fr", viewport: { width: 320, height: 640 } });
  for (const name of ["Marie-Charlotte Dubois", "Wolfeschlegelsteinhau"]) {
    await page.request.post("/preferences", { form: { name } });
    await openRoom(page, { game: "rps" });
    await expectNothingCut(page);
    await tap(page, "#stop");
    await expectNothingCut(page);
  }
});

for (const viewport of [
  { width: 640, height: 360 },
  { width: 360, height: 640 },
])
  test(`the end of a cube game shows its line and its buttons at ${viewport.width} px`, async ({ newVisitor }) => {
    const page = await newVisitor({ viewport, hasTouch: true, isMobile: true, reducedMotion: "reduce" });
    await openRoom(page, { game: "tictactoe", variant: "cube", opponent: "local" });
    const numberOn = (cell) => page.locator(cell).evaluate((node) => getComputedStyle(node, "::after").content);
    expect([await numberOn("#cell-003"), await numberOn("#cell-020")]).toEqual(['"3" / ""', '"2" / ""']);
    for (const cell of ["000", "001", "100", "101", "200", "201", "300"]) await tap(page, `#cell-${cell}`);
    const card = await page.locator(".ending").boundingBox();
    for (const selector of ["#cell-000", "#cell-333", "#again", "#stop"]) {
      await expect(page.locator(selector)).toBeInViewport({ ratio: 0.95 });
      const { y, height } = await page.locator(selector).boundingBox();
      expect(y + height <= card.y + 1 || y + 1 >= card.y + card.height, selector).toBe(true);
    }
  });

test("typing on the cube on a phone keeps all four layers in view", async ({ newVisitor }) => {
  const page = await newVisitor({ hasTouch: true, isMobile: true, reducedMotion: "reduce" });
  await openRoom(page, { game: "tictactoe", variant: "cube" });
  await click(page, "#typing");
  await changing(page, () => page.keyboard.type("1 1 1\n"));
  for (const part of ["#cell-000", "#cell-333", "#typed"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.95 });
});

test("on a phone, an offer of another game shows where it was made, and the game opens in view", async ({
  page: host,
  newVisitor,
}) => {
  const { guest } = await gather(host, newVisitor, { game: "tictactoe", variant: "cube" });
  await confirm(guest, "resign");
  await click(host, "#other-games summary");
  await tap(host, "#other-games button >> nth=-1");
  await expect(host.locator(".offered")).toBeInViewport();
  await tap(guest, "[id^=accept]");
  await expect(host.locator("#scoreboard")).toBeInViewport();
});

test("a push that comes before the first tap queues no notes", async ({ page: host, newVisitor }) => {
  const { guest } = await gather(host, newVisitor, { game: "tictactoe" });
  await fromMenu(guest, "#sound");
  // As on iOS, where a page may make no sound until it has been tapped.
  await guest.addInitScript(() => {
    Object.defineProperty(AudioContext.prototype, "state", { value: "suspended" });
    Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
  });
  await guest.reload({ waitUntil: "networkidle" });
  await changing(guest, () => tap(host, "#cell-11"));
  expect(await guest.evaluate(() => window.notes)).toBe(0);
});
