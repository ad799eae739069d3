import { click, expect, expectAccessible, OUTAGES, REFUSALS, test } from "./fixtures";
import { choose, sourceOn, write } from "./workshop";

test.use({ viewport: { width: 360, height: 640 }, expectedErrors: [[OUTAGES, REFUSALS], { scope: "test" }] });

const AS_JSON = { headers: { Accept: "application/json" } };
const MINE = choose('return "paper"  # Amy’s');
const withoutPython = (page) => page.context().route("**/python/*", () => {});

async function fromMore(page, selector) {
  await click(page, "#more > summary");
  await click(page, selector);
}

test("Start again twice, and typing before the editor has loaded, lose nothing", async ({ page }) => {
  await withoutPython(page);
  const typeFirst = (route) => page.fill("#source", MINE).then(() => route.continue());
  await page.route("**/workshop*.js*", typeFirst, { times: 1 });
  await page.goto("/program");
  await expect(page.locator(".cm-content")).toContainText("Amy’s");

  await fromMore(page, "#start-again");
  await page.press(".cm-content", "Space");
  await fromMore(page, "#start-again");
  await page.reload();
  await click(page, "#more > summary");
  await expect(page.locator("#versions li")).toHaveCount(3);
  await expectAccessible(page);
  await click(page, '#versions button:has-text("Amy’s")');
  expect(await sourceOn(page)).toBe(MINE);
  await expect(page.locator("#save-status")).toHaveText("Kept in this browser only.");
});

test("a browser that refuses to store work says so, and asks before the page is closed", async ({ page }) => {
  await withoutPython(page);
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.goto("/program");
  await page.click(".cm-content");
  await write(page, MINE);
  await expect(page.locator("#work-warning")).toContainText("Not saved, and this browser can’t keep it");
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.accept();
});

test("unsent work leaves the screen with its pupil, and is saved when they come back", async ({ page, newVisitor }) => {
  const [host, other] = [await newVisitor(), await newVisitor()];
  const post = async (who, path, form) => (await who.request.post(path, { form, ...AS_JSON })).json();
  const path = `/tournaments/${(await post(host, "/tournaments", { mode: "programs", game: "rps" })).code}`;
  const amy = await post(page, `${path}/join`, { name: "Amy" });
  const ben = await post(other, `${path}/join`, { name: "Ben" });
  const versionsOf = async (id) => (await host.request.get(`${path}/versions?player=${id}`, AS_JSON)).json();
  await withoutPython(page);
  await page.goto(path);
  await write(page, MINE);
  await expect(page.locator("#save-status")).toHaveText("Not saved yet…");

  await post(page, `${path}/claim`, { token: ben.token });
  await expect(page.locator("#left-behind")).toContainText("They are kept in this browser");
  await expect(page.locator("#left-behind")).toBeInViewport();
  expect(await page.content()).not.toContain("Amy’s");
  await click(page, "#left-behind a");
  await expect(page.locator(".cm-content")).toContainText("def choose");
  expect([await sourceOn(page), await versionsOf(2)]).toEqual([expect.not.stringContaining("Amy’s"), []]);

  await post(page, `${path}/claim`, { token: amy.token });
  await expect(page.locator(".cm-content")).toContainText("Amy’s");
  await expect(page.locator("#save-status")).toContainText("Saved");
  expect(await versionsOf(1)).toMatchObject([{ source: MINE }]);
  await click(page, "#hand-in");
  await expect(page.locator("#hand-in-status")).toHaveText("Handed in: exactly what you see here.");
});
