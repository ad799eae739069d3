import { solutionsOf } from "../workshop/solutions";
import { click, expect, expectAccessible, OUTAGES, test } from "./fixtures";
import { choose, runTest, SLOWLY, sourceOn, write } from "./workshop";

const onBoard = (body, top = "") => `${top}\ndef choose(board, me, moves):\n    ${body}\n`;
const ENDLESS = onBoard("while True: sorted(moves * 9)");

test.describe(() => {
  test.use({ expectedErrors: [OUTAGES] });

  test("on a phone the task comes first, Test shows its result, and the faces need no network", async ({ page }) => {
    await page.clock.install();
    await page.goto("/program");
    await expect(page.locator("#goal")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#rung-always-rock")).toHaveText("Always rock");
    await expect(page.locator("#python-ready")).toBeAttached(SLOWLY);

    await page.context().setOffline(true);
    await write(page, choose("return theirs[5]"));
    await click(page, "#test");
    for (const part of [".alert", ".call"]) await expect(page.locator(`#bench ${part}`)).toBeInViewport({ ratio: 1 });

    // The replay then stands still until something ends it.
    await write(page, choose('return "paper"'));
    await page.clock.pauseAt(Date.now() + 60_000);
    await click(page, "#test");
    await expect(page.locator("#arena")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#skip")).toBeVisible();
    await click(page, "#play-against");
    await expect(page.locator("#ladder .star")).toHaveCount(1);
    await page.clock.resume();
    await expectAccessible(page);
    await click(page, "#more > summary");
    await expect(page.locator("#more .card")).toBeInViewport({ ratio: 0.99 });
    const widths = await page.locator("#ladder use").evaluateAll((uses) => uses.map((use) => use.getBBox().width));
    expect(Math.min(...widths)).toBeGreaterThan(0);
  });
});

test("a long think shows that it is alive, and Stop or a new Test ends it", async ({ newVisitor }) => {
  const page = await newVisitor({ reducedMotion: "reduce" });
  await page.goto("/program?game=tictactoe");
  await runTest(page, ENDLESS, /Game 1 · Still thinking, after \d+ s/);
  await click(page, "#stop");
  await expect(page.locator("#test-results")).toContainText("Stopped.");
  await expect(page.locator("#test")).toBeFocused();

  await runTest(page, "", "Playing");
  await runTest(page, onBoard("global turn\n    turn += 1\n    return moves[0]", "turn = 0"), "You won");
  await expect(page.locator("#test-results .alert")).toContainText(/Line 3: .*starts afresh for each move/);

  const cs50 = "def minimax(board):\n    return [(r, c) for r in range(3) for c in range(3) if not board[r][c]][0]\n";
  await runTest(page, cs50, "It can be beaten");
  await expect(page.locator("#test-results")).toContainText("Sort them to get the same game");
  await expect(page.locator(".call pre").first()).toHaveText(/^board = [^=]*None[^=]*$/);
  await expect(page.locator("#rung-every-reply")).toHaveAttribute("aria-current", "step");
});

test("a game against the program explains a wrong tap, an edit and a wait", async ({ newVisitor }) => {
  const page = await newVisitor({ reducedMotion: "reduce", viewport: { width: 1366, height: 657 } });
  await page.goto("/program?game=ultimate");
  await runTest(
    page,
    onBoard("for _ in range(900_000 * (len(moves) == 81)): pass\n    return moves[0]"),
    "could run out",
  );
  await write(page, solutionsOf("ultimate")[0].source);
  await click(page, "#play-against");
  await expect(page.locator("#test-results")).toContainText("Your turn", SLOWLY);
  await page.press("#cell-44", "Enter");
  await expect(page.locator("#duel .taken")).toHaveCount(2);
  await click(page, "#duel .small:not(.active) .cell >> nth=0");
  await expect(page.locator("#test-results .alert")).toContainText("board");

  await expect(page.locator("#edited")).toBeHidden();
  await write(page, ENDLESS);
  await expect(page.locator("#edited")).toContainText("still against the old one");

  await page.goto("/program?game=tictactoe");
  await write(page, ENDLESS);
  await click(page, "#play-against");
  await expect(page.locator("#test-results")).toContainText("Your turn", SLOWLY);
  await click(page, "#cell-11");
  await expect(page.locator("#stop")).toBeVisible();
  await expect(page.locator("#cell-11")).toHaveClass(/taken/);
});

test("nothing that the workshop downloads holds an answer", async ({ page }) => {
  const downloads = [];
  page.on("response", (response) => /\.js$|\/program/.test(response.url()) && downloads.push(response.text()));
  await page.goto("/program");
  await expect(page.locator("#hint")).toBeVisible();
  const text = (await Promise.all(downloads.map((download) => download.catch(() => "")))).join();
  expect(text).toContain("BEATS[___]");
  const fills = ["rps", "tictactoe", "ultimate"].flatMap((game) =>
    solutionsOf(game).flatMap((step) => step.fills ?? []),
  );
  const isAnswer = (fill) => fill.length > 15 && !text.includes(`def ${fill}`);
  expect(fills.filter((fill) => isAnswer(fill) && text.includes(fill))).toEqual([]);
});

test("a click or Tab selects a gap, and a line after a slip is still indented", async ({ page }) => {
  await page.route("**/python/*", () => {});
  await page.goto("/program");
  await write(page, "x = ___\ny = ___\n");
  await page.locator(".gap").first().click();
  await page.keyboard.type("1");
  await page.keyboard.press("Tab");
  await page.keyboard.type("2\nif x = y:\nz = 3\nif z\nz = 4");
  expect(await sourceOn(page)).toBe("x = 1\ny = 2\nif x = y:\n    z = 3\n    if z\n        z = 4\n");
});
