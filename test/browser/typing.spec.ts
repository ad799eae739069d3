import { changing, expect, expectPlayed, openRoom, REFUSALS, test } from "./fixtures";

test.use({ expectedErrors: [[REFUSALS], { scope: "test" }] });

/** Playwright presses only the keys of a US keyboard. */
async function typeKeys(page, text) {
  const session = await page.context().newCDPSession(page);
  for (const key of text) await session.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key });
}

test("with the box closed, a word in any language is one throw, and a number needs no Enter", async ({ page }) => {
  await openRoom(page, { game: "rps" });
  await expect(page.locator("#typed")).toBeHidden();
  const words = {
    paper: "paper",
    SCISSORS: "scissors",
    pierre: "rock",
    tijeras: "scissors",
    ورقة: "paper",
    石头: "rock",
  };
  let played = 0;
  for (const [word, weapon] of Object.entries(words)) {
    await typeKeys(page, word);
    await page.keyboard.press("Enter");
    await expectPlayed(page, ++played);
    await expect(page.locator("#status")).toContainText(`You chose ${weapon}.`);
    await page.focus("#throw-rock");
  }

  await page.keyboard.type("s\n");
  await expectPlayed(page, ++played);
  await page.keyboard.press("2");
  await expectPlayed(page, ++played);
  await page.keyboard.type("\nrock\n");
  await expectPlayed(page, ++played);
  await expect(page.locator("#notice")).toBeEmpty();

  await page.keyboard.type("r2d2\n");
  await expect(page.locator("#alert")).toContainText("not a throw");
  await expect(page.locator("#typed")).toHaveValue("r2d2");
  await expectPlayed(page, played);
});

test("a name that is being typed throws nothing", async ({ page }) => {
  await openRoom(page, { game: "rps" });
  await page.getByText("Not Jon?").click();
  await page.locator("#own-name").pressSequentially("R2");
  await expect(page.locator("#own-name")).toHaveValue("R2");
  await expect(page.locator("#typed")).toBeHidden();
});

for (const [form, text, cell] of [
  [{ game: "tictactoe" }, "0 1", "01"],
  [{ game: "tictactoe", variant: "cube" }, "1,2,3", "123"],
  [{ game: "ultimate" }, "48", "48"],
]) {
  test(`with the box closed, ${text} is a move on its board`, async ({ page }) => {
    await openRoom(page, form);
    await page.focus('.cell[tabindex="0"]');
    await changing(page, () => page.keyboard.type(`${text}\n`));
    await expect(page.locator(`#cell-${cell}`)).toHaveClass(/taken/);
    await expect(page.locator(".cell.taken")).toHaveCount(2);
  });
}

test("with scripts off, the box is open from the start, and keeps the focus", async ({ newVisitor }) => {
  const page = await newVisitor({ javaScriptEnabled: false, hasTouch: true, isMobile: true });
  await page.goto((await page.request.post("/rooms", { form: { game: "rps" } })).url());
  await page.fill("#typed", "rock");
  await page.keyboard.press("Enter");
  await expectPlayed(page, 1);
  await expect(page.locator("#typed")).toBeFocused();
});
