import { expect, openRoom, test } from "./fixtures";

test.use({ viewport: { width: 360, height: 640 }, locale: "fr" });

for (const settings of [
  { game: "rps", opponent: "expert", best_of: "5" },
  { game: "tictactoe", opponent: "expert" },
]) {
  test(`French names are whole on a phone's scoreboard in ${settings.game}`, async ({ page }) => {
    await page.request.post("/preferences", { form: { name: "Joueur 1", lang: "fr" } });
    await openRoom(page, settings);
    const names = page.locator(".player b");
    await expect(names).toHaveText(["Joueur 1", "Ordinateur"]);
    expect(await names.evaluateAll((all) => all.map((name) => name.scrollWidth - name.clientWidth))).toEqual([0, 0]);
  });
}
