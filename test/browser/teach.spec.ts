import { click, expect, expectAccessible, expectNothingCut, test } from "./fixtures";

test("from the front page, lesson two's code is on the projector in two presses", async ({ newVisitor }) => {
  const page = await newVisitor({ viewport: { width: 1280, height: 720 } });
  await page.goto("/");
  await page.getByRole("banner").getByRole("link", { name: "Teach" }).click();
  await page.getByRole("button", { name: "Open lesson two" }).click();
  await expect(page.locator("#join-code #code")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("main")).toContainText("Contest of programs");
});

test("the static front page links to the lessons before the lobby has come", async ({ page }) => {
  await page.route("**/lobby", () => {});
  await page.goto("/");
  await click(page, "header a[href='/teach']");
  await expect(page.locator("h1")).toHaveText("Teach with Recess");
});

for (const locale of ["en", "fr", "es", "ar", "zh"])
  test(`in ${locale}, the link fits a phone's header, and each plan prints on one page`, async ({ newVisitor }) => {
    const page = await newVisitor({ locale, viewport: { width: 320, height: 640 } });
    await page.request.post("/tournaments", { form: { game: "rps" } });
    await page.goto("/teach");
    await expect(page.locator("header a[href='/teach']")).toBeInViewport();
    expect((await page.locator("header").boundingBox()).height).toBeLessThan(50);
    await expectNothingCut(page);
    if (locale === "ar") await expectAccessible(page);
    const pdf = (await page.pdf({ format: "Letter", margin: { top: 40, right: 40, bottom: 40, left: 40 } })).toString();
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(4);
  });
