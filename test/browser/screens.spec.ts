import { expect, expectAccessible, openRoom, REFUSALS, tap, test } from "./fixtures";

test.use({ expectedErrors: [[REFUSALS], { scope: "test" }] });

const LOOKS = {
  "a light phone": { colorScheme: "light" },
  "a dark phone in French": { colorScheme: "dark", locale: "fr" },
  "a dark desktop": { colorScheme: "dark", viewport: { width: 1280, height: 800 } },
};

for (const [name, look] of Object.entries(LOOKS)) {
  test(`every screen passes axe and fits the width of ${name}`, async ({ newVisitor }) => {
    test.slow();
    const page = await newVisitor({ ...look, reducedMotion: "reduce" });
    await page.request.post("/preferences", { form: { name: "Maximiliana-Wilhelmina-Wolkenstein-Rode" } });

    await openRoom(page, { game: "rps", variant: "spock", opponent: "expert", best_of: 9 });
    await tap(page, "#throw-rock");
    await page.fill("#typed", "banana");
    await page.keyboard.press("Enter");
    await expect(page.locator("#alert")).not.toBeEmpty();
    await expectAccessible(page);
    await tap(page, "#stop");
    await expectAccessible(page);

    for (const variant of ["classic", "cube"]) {
      await openRoom(page, { game: "tictactoe", variant, opponent: "local" });
      await tap(page, ".cell >> nth=0");
      await expectAccessible(page);
      await tap(page, "#resign");
      await expectAccessible(page);
    }

    await openRoom(page, { game: "rps", opponent: "friend" });
    await expectAccessible(page);
    const guest = await newVisitor(look);
    await guest.goto(page.url());
    await expectAccessible(guest);

    for (const path of [
      "/lobby",
      "/lab",
      "/lab/match",
      "/lab/match?rounds=0",
      "/analysis?moves=00,01",
      "/analysis?variant=cube&moves=000,100,003,201,033",
      "/rooms/gone",
    ]) {
      await page.goto(path);
      await expectAccessible(page);
    }
  });
}

test("the static front page passes axe under a strict CSP, and the lobby's buttons take its buttons' places", async ({
  page,
}) => {
  const places = () =>
    page
      .locator(".primary:visible")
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
  expect(await places()).toEqual(before);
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
    const page = await newVisitor({ isMobile: true, locale: "fr", reducedMotion: "reduce" });
    await openRoom(page, { game, variant });
    const boxesOf = (selector) =>
      page.locator(selector).evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
    const layout = () =>
      boxesOf(".cell, .throw, #stop, #scoreboard").then((boxes) => boxes.map(({ y, height }) => [y, height]));
    const before = await layout();

    for (const { bottom } of await boxesOf(".cell, .throw, #status")) expect(bottom).toBeLessThanOrEqual(640);
    for (const { width, height } of await boxesOf("button:visible, summary:visible, input:visible"))
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    await tap(page, move);
    await page.locator("#typed-form").evaluate((form) => form.requestSubmit());
    await expect(page.locator("#alert")).not.toBeEmpty();
    await page.evaluate(() => scrollTo(0, 0));
    expect(await layout()).toEqual(before);
  });
}
