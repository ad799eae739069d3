import { changing, click, expect, expectAccessible, gather, isOver, openRoom, REFUSALS, tap, test } from "./fixtures";

test.use({ pausesBeforeClicks: false, expectedErrors: [[REFUSALS], { scope: "test" }] });

const previewed = (page) =>
  page
    .locator(".small")
    .evaluateAll((boards) =>
      boards.filter((board) => getComputedStyle(board).outlineStyle === "dashed").map(({ id }) => id),
    );

for (const javaScriptEnabled of [true, false])
  test(`a finger chooses a cell and then plays it, with scripts ${javaScriptEnabled ? "on" : "off"}`, async ({
    newVisitor,
  }) => {
    const page = await newVisitor({ javaScriptEnabled, hasTouch: true, isMobile: true });
    await page.goto((await page.request.post("/rooms", { form: { game: "ultimate", opponent: "local" } })).url(), {
      waitUntil: "networkidle",
    });
    async function touch(cell) {
      const { x, y, width, height } = await page.locator(`#cell-${cell}`).boundingBox();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
    }
    await touch("44");
    await touch("45");
    await expect(page.locator("#small-5")).toHaveCSS("outline-style", "dashed");
    await expect(page.locator(".taken")).toHaveCount(0);
    await touch("45");
    await expect(page.locator(".active")).toHaveCount(1);
    await touch("00");
    await expect(page.locator("#alert")).toContainText("you have to play in the middle right board");
    await expect(page.locator(".taken")).toHaveId("cell-45");
  });

test("by keyboard there is one tab stop, which follows the play to the end of the game", async ({ page }) => {
  await openRoom(page, { game: "ultimate", opponent: "casual" });
  await expect(page.locator('#board [tabindex="0"]')).toHaveCount(1);
  await page.focus("#cell-00");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect(page.locator("#cell-13")).toBeFocused();
  expect(await previewed(page)).toEqual(["small-3"]);
  await expectAccessible(page);
  while (!(await isOver(page))) {
    await expect(page.locator(".active [data-sends]:focus")).toHaveCount(1);
    await page.keyboard.press("Shift");
    await changing(page, () => page.keyboard.press("Enter"));
  }
  await expect(page.locator(".small > .icon").first()).toBeVisible();
  await expectAccessible(page);
});

test("a friend's move is pushed, and pointing shows where a cell would send them", async ({
  page: host,
  newVisitor,
}) => {
  const { guest } = await gather(host, newVisitor, { game: "ultimate" });
  await tap(host, "#cell-35");
  await expect(guest.locator(".active")).toHaveId("small-2");
  await guest.hover("#cell-28");
  expect(await previewed(guest)).toEqual(["small-8"]);
  await click(guest, "#cell-28");
  await expect(host.locator("#status")).toContainText("The next mark goes in the bottom right board.");
});
