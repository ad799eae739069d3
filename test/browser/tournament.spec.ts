import { click, confirm, expect, expectAccessible, test } from "./fixtures";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed"];

/** A host on a projector, and five phones that come by the front page. The last has no scripts. */
async function gather(newVisitor, mode) {
  const host = await newVisitor({ viewport: { width: 1280, height: 720 } });
  await host.goto("/lobby");
  await host.click("#host summary");
  await host.selectOption("#host-mode", mode);
  await host.getByLabel("Seconds a move").fill("120");
  await host.click("#open-tournament");
  const code = await host.locator("#join-code #code").innerText();
  const phones = [];
  for (const name of NAMES) {
    const phone = await newVisitor({ reducedMotion: "reduce", javaScriptEnabled: name !== "Ed" });
    await phone.goto("/");
    await phone.getByLabel("The code on the screen").fill(code.toLowerCase());
    await phone.keyboard.press("Enter");
    await phone.fill("#player-name", name);
    await phone.keyboard.press("Enter");
    await expect(phone.locator("#next")).toContainText("You’re in!");
    phones.push(phone);
  }
  await expect(host.locator("#names li")).toHaveText(NAMES.toReversed());
  for (const page of [host, phones[0]]) await expectAccessible(page);
  await click(host, "#start");
  return { host, phones };
}

/** The earlier name in the alphabet wins, two rounds to none. */
async function playGame(host, phones) {
  const link = host.locator("#games a").first();
  const [path, names] = [await link.getAttribute("href"), (await link.innerText()).split(" – ").sort()];
  const [winner, loser] = names.map((name) => phones[NAMES.indexOf(name)]);
  for (const turn of ["0", "1"]) {
    for (const [phone, weapon] of [
      [loser, "rock"],
      [winner, "paper"],
    ]) {
      await expect(phone).toHaveURL(path);
      await expect(phone.locator("#room")).toHaveAttribute("data-turn", turn);
      await expect(phone.locator("#countdown")).toHaveText(/^\d:\d\d$/);
      await phone.waitForTimeout(750);
      await phone.click(`#throw-${weapon}`);
    }
  }
  await expect(winner.locator(".ending.win")).toBeVisible();
  await expect(host.locator(`#games a[href="${path}"]`)).toHaveCount(0);
  return { winner, loser };
}

test("an arena runs with a host and five phones", async ({ newVisitor }) => {
  test.slow();
  const { host, phones } = await gather(newVisitor, "arena");
  await expect(host.locator("#games a")).toHaveCount(2);
  const { winner, loser } = await playGame(host, phones);
  await click(winner, "#ready");
  await expect(loser.locator("#next")).toContainText("Ask for your next game");
  await expect(loser.locator("#rank")).toHaveText("Rank 2");
  await expect(host.locator("#standings li").first()).toHaveText("1 Ada 2");
  for (const page of [host, phones[2]]) await expectAccessible(page);

  await confirm(host, "finish");
  for (const _ of [1, 2]) await playGame(host, phones);
  await expect(host.locator("#podium bdi")).toHaveText(["Ada", "Cy", "Bo"]);
  await expect(phones[4].locator("#next")).toHaveText("The tournament is over.");
  await expectAccessible(host);
  const [download] = await Promise.all([host.waitForEvent("download"), host.click("#csv")]);
  expect(download.suggestedFilename()).toMatch(/^recess-\w{6}\.csv$/);
});

test("a knockout runs with a host and five phones", async ({ newVisitor }) => {
  test.slow();
  const { host, phones } = await gather(newVisitor, "knockout");
  await expect(host.locator("#bracket ol")).toHaveCount(4);
  await expectAccessible(host);
  for (const _ of NAMES.slice(1)) await playGame(host, phones);
  await expect(host.locator("#podium bdi").first()).toHaveText("Ada");
  await expect(phones[0].locator("#rank")).toHaveText("Rank 1");
});
