import { execSync } from "node:child_process";
import {
  changing,
  chooseLanguage,
  click,
  confirm,
  expect,
  expectAccessible,
  expectPlayed,
  fromMenu,
  isOver,
  openRoom,
  pause,
  REFUSALS,
  tap,
  test,
} from "./fixtures";

for (const javaScriptEnabled of [true, false]) {
  test.describe(`by mouse, with scripts ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled, expectedErrors: [[REFUSALS], { scope: "test" }] });

    test("rock-paper-scissors is one tap from the front page, and plays to a farewell", async ({ page }) => {
      await page.goto("/");
      await page.waitForSelector("#heading");
      await page.getByRole("button", { name: "Play Rock Paper Scissors" }).click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Welcome Jon, to our Rock Paper Scissors Game!");
      for (const weapon of ["rock", "paper", "scissors"]) {
        await tap(page, `#throw-${weapon}`);
        await expect(page.locator("#status")).toContainText(`You chose ${weapon}. Computer chose`);
      }

      if (javaScriptEnabled) await click(page, "#typing");
      await page.fill("#typed", "banana");
      await page.click("#typed-form button");
      await expect(page.locator("#alert")).toContainText("not a throw");
      await expect(page.locator("#typed")).toHaveValue("banana");
      await page.fill("#typed", "RoCk");
      await tap(page, "#typed-form button");
      await expect(page.locator("#typed")).toHaveValue("");
      await expectPlayed(page, 4);
      await expect(page.locator("#strip")).toHaveText(/^[●×○]{4}$/);

      await tap(page, "#stop");
      await expect(page.locator("#farewell")).toContainText(/Goodbye Jon.*%/);
      await tap(page, "#again");
      await expectPlayed(page, 4);
    });

    test("tic-tac-toe plays from the lobby to its end, and on to the next game", async ({ page }) => {
      await page.goto("/lobby");
      const form = page.getByRole("form", { name: "Tic-tac-toe", exact: true });
      await form.getByText("Options").click();
      await form.getByRole("radio", { name: "Expert" }).check();
      await page.click("#play-tictactoe");
      await tap(page, "#cell-01");
      await click(page, "#cell-01");
      await expect(page.locator("#alert")).toHaveText("Row 0, column 1 is already taken.");
      await tap(page, "#undo");
      await page.click("#hint");
      await expect(page.locator(".suggested")).toHaveId("cell-00");

      while (!(await isOver(page))) await tap(page, ".cell:not(.taken) >> nth=0");
      await expect(page.locator("#status")).toContainText("Computer wins! Play again?");
      await expect(page.locator(".strike").first()).toBeVisible();
      await tap(page, "#again");
      await confirm(page, "resign");
      await expectPlayed(page, 2);
      await tap(page, "#stop");
      await expect(page.locator("#farewell")).toContainText("0%");
    });

    test("a name and a language are chosen and remembered", async ({ page }) => {
      await page.goto("/lobby");
      await page.getByText("Not Jon?").click();
      await page.getByLabel("Your name").fill("<b>Zoë</b>");
      await page.getByRole("button", { name: "Save" }).click();
      await page.click("#play-rps");
      await tap(page, "#throw-rock");
      await chooseLanguage(page, "Français");
      await expect(page).toHaveTitle("Pierre-papier-ciseaux · Recess");
      await click(page, ".logo");
      await expect(page.getByRole("heading", { level: 1 })).toContainText("Bienvenue <b>Zoë</b>,");
      await expect(page.locator('a[href^="/rooms/"]')).toHaveCount(1);
    });
  });
}

async function tabTo(page, selector) {
  for (let presses = 0; presses < 40 && !(await page.locator(`${selector}:focus`).count()); presses++)
    await page.keyboard.press("Tab");
  await expect(page.locator(`${selector}:focus`)).toHaveCount(1);
}

const press = (page, ...keys) =>
  changing(page, async () => {
    await pause(page);
    for (const key of keys) await page.keyboard.press(key);
  });

test.describe("by keyboard", () => {
  test("tic-tac-toe keeps the focus where it was, and announces the reply", async ({ page }) => {
    await page.goto("/lobby");
    await tabTo(page, "#play-tictactoe");
    await page.keyboard.press("Enter");
    await page.waitForSelector("#board[data-htmx-powered]");
    const liveRegion = await page.locator("#status").elementHandle();
    await tabTo(page, ".cell");
    await press(page, "ArrowRight", "ArrowDown", "Enter");
    await expect(page.locator("#cell-11")).toBeFocused();
    expect(await liveRegion.evaluate((node) => node.isConnected && node.textContent)).toMatch(
      /You played centre\. Computer played .*Your turn/,
    );

    await page.keyboard.press("Tab");
    await expect(page.locator("#hint")).toBeFocused();
    await tabTo(page, "#typing");
    await page.keyboard.press("Space");
    await expect(page.locator("#typed")).toBeFocused();
    while (!(await isOver(page))) {
      const [row, column] = await page.locator(".cell:not(.taken)").first().getAttribute("value");
      await press(page, row, " ", column, "Enter");
    }
    await expect(page.locator("#status")).toBeFocused();
    await tabTo(page, "#again");
    await press(page, "Enter");
    await expect(page.locator("#typed")).toBeFocused();
  });

  test("a rock-paper-scissors match plays to a winner and a farewell", async ({ page }) => {
    await openRoom(page, { game: "rps", best_of: 3 });
    await tabTo(page, ".throw");
    await press(page, "ArrowRight", "Enter");
    await expect(page.locator("#throw-paper")).toBeFocused();
    while (!(await isOver(page))) await press(page, "Space");
    await expect(page.locator("#status")).toContainText("the match, 2–");
    await tabTo(page, "#stop");
    await press(page, "Enter");
    await expect(page.locator("#farewell h2")).toBeFocused();
  });

  test("the arrow keys cross the cube's layers", async ({ page }) => {
    await openRoom(page, { game: "tictactoe", variant: "cube", opponent: "expert" });
    await tabTo(page, ".cell");
    await press(page, ...Array(5).fill("ArrowRight"), ...Array(6).fill("ArrowDown"), "Enter");
    await expect(page.locator("#cell-321")).toHaveAccessibleName("layer 3, row 2, column 1, X");
  });
});

test("the shell command on the page gives the commitment shown before the round", async ({ page }) => {
  await openRoom(page, { game: "rps", opponent: "expert" });
  await fromMenu(page, "text=Chosen before you threw");
  const commitment = await page.locator("#commitment").innerText();
  await tap(page, "#throw-rock");
  await expect(page.locator("#proof")).toContainText("The computer cannot cheat.");
  const command = await page.locator("#check").innerText();
  expect(
    String(execSync(process.platform === "darwin" ? command.replace("sha256sum", "shasum -a 256") : command)),
  ).toContain(commitment);

  await tap(page, "#throw-rock");
  await expect(page.locator("#thinking .bars li")).toHaveCount(3);
  await expect(page.locator("#thinking .bars")).toBeVisible();
  await expectAccessible(page);
});

test("the front page comes in the browser's language", async ({ newVisitor }) => {
  const page = await newVisitor({ locale: "fr-FR" });
  await page.goto("/");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Bienvenue Jon");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page.locator(".languages summary")).toContainText("Français");
});

test("with scripts off, the front page leads to the visitor's own lobby", async ({ newVisitor }) => {
  const page = await newVisitor({ javaScriptEnabled: false });
  await page.request.post("/preferences", { form: { name: "Zoë", lang: "fr" } });
  await page.goto("/");
  await expect(page.locator("h1")).toContainText("Bienvenue Zoë");
});

test("the options just picked are kept through a change of language", async ({ page }) => {
  await page.goto("/lobby");
  await page.click("#options-rps > summary");
  await page.check("#rps-expert");
  await page.selectOption("#rps-variant", "spock");
  await chooseLanguage(page, "Français");
  await expect(page.locator("h1")).toContainText("Bienvenue");
  await expect(page.locator("#rps-expert")).toBeChecked();
  await expect(page.locator("#rps-variant")).toHaveValue("spock");
});

test("the hands shake before the throws show, but not under reduced motion", async ({ page }) => {
  await page.clock.install();
  await openRoom(page, { game: "rps" });
  await page.clock.pauseAt(Date.now() + 5000);
  await tap(page, "#throw-rock");
  await expect(page.locator("#fists")).toBeVisible();
  await expect(page.locator("#words")).toHaveCSS("opacity", "0");
  await expect(page.locator("#score")).toHaveAttribute("data-was", "0–0");
  await page.clock.runFor(1000);
  await expect(page.locator("#words")).toHaveCSS("opacity", "1");

  await page.emulateMedia({ reducedMotion: "reduce" });
  await tap(page, "#throw-paper");
  await expect(page.locator("#fists")).toBeHidden();
});

test("sound is off until it is switched on, and is then remembered", async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  await openRoom(page, { game: "tictactoe" });
  await tap(page, "#cell-11");
  expect(await page.evaluate("notes")).toBe(0);
  await fromMenu(page, "#sound");
  await openRoom(page, { game: "tictactoe" });
  await expect(page.locator("#sound")).toBeChecked();
  await tap(page, "#cell-11");
  await expect.poll(() => page.evaluate("notes")).toBe(1);
});

test("the cube shows the lines through a cell, and draws the winning one", async ({ page }) => {
  await openRoom(page, { game: "tictactoe", variant: "cube", opponent: "local" });
  await page.focus("#cell-000");
  await expect(page.locator(".cell.pointed")).toHaveCount(1 + 7 * 3);
  await page.hover("#cell-001");
  await expect(page.locator(".cell.pointed")).toHaveCount(1 + 4 * 3);
  for (const cell of ["000", "001", "111", "002", "222", "010", "333"]) await tap(page, `#cell-${cell}`);
  await expect(page.locator("#cube .won")).toHaveAttribute("d", "M48 7L81 133");
});
