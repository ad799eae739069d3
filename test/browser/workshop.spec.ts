import { readFileSync } from "node:fs";
import { BEATS_CASUAL, solutionsOf } from "../workshop/solutions";
import { click, expect, expectAccessible, pause, test } from "./fixtures";
import { choose, runTest, SLOWLY, sourceOn, write } from "./workshop";

const CHROMEBOOK = { width: 1366, height: 657 };
test.use({ viewport: CHROMEBOOK });

/** Follows the hint as far as it goes, writes the rest, and takes the star. */
async function climb(page, { given, fills, source }, expected = "You won") {
  await click(page, "#hint > summary");
  if (given) {
    await page.click("#hint-code > summary");
    await click(page, "#add-hint");
    expect(await sourceOn(page)).toBe(given);
    await page.keyboard.insertText(fills[0]);
    expect(await sourceOn(page)).toBe(given.replace("___", fills[0]));
  } else {
    await expect(page.locator("#hint-code")).toHaveCount(0);
  }
  await runTest(page, source, expected);
  await expect(page.locator("#test-results")).toContainText("A star!");
  await expect(page.locator("#hint > p").first()).toBeVisible();
}

async function expectStarsAfterReload(page, count) {
  const source = await sourceOn(page);
  await page.reload();
  await expect(page.locator("#ladder .star")).toHaveCount(count);
  expect(await sourceOn(page)).toBe(source);
}

test("a pupil climbs the whole ladder of rock-paper-scissors, and is led on to the next game", async ({
  newVisitor,
  baseURL,
}) => {
  const page = await newVisitor({ reducedMotion: "reduce" });
  const origins = new Set();
  page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto("/program");
  await expect(page.locator(".cm-content")).toContainText(/# The last throw in a list.*def last_of\(throws\):…$/);
  for (const [index, step] of solutionsOf("rps").entries()) {
    if (index > 0) await click(page, "#next-rung");
    await climb(page, step);
  }
  await expect(page.locator("#matches button")).toHaveCount(10);
  await expectAccessible(page);
  for (const id of ["editor", "test", "goal > p", "test-results", "matches", "arena"])
    await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 0.99 });
  await click(page, "#next-rung");
  await expect(page.locator("#goal")).toContainText(/Casual.*no hints.*Next game: Tic-tac-toe/i);
  await runTest(page, BEATS_CASUAL, "A star!");
  await expect(page.locator("#frame")).toBeInViewport({ ratio: 0.99 });
  await click(page, "#rung-random");
  await runTest(page, solutionsOf("rps").at(-1).source, /Draw.*only luck/);
  await click(page, "#rung-expert");
  await runTest(page, choose("return random.randint(1, 3)", "import random"), /Draw.*A star!.*every star/);
  await expect(page.locator("#test-results a")).toHaveAttribute("href", "/program?game=tictactoe");
  await expectStarsAfterReload(page, 10);
  expect([...origins]).toEqual([baseURL]);
});

test("Python comes compressed, and its sandbox may make no request", async ({ request }) => {
  expect((await request.get("/assets/python/pyodide.asm.wasm")).headers()["content-encoding"]).toBe("gzip");
  const { "content-security-policy": policy } = (await request.get("/assets/sandbox.js")).headers();
  expect(policy).toBe("default-src 'none'; script-src 'wasm-unsafe-eval'");
});

test("and the proof in tic-tac-toe, after the shortest game that beats it", async ({ newVisitor }) => {
  const page = await newVisitor({ reducedMotion: "reduce" });
  await page.goto("/program?game=tictactoe");
  const steps = solutionsOf("tictactoe");
  for (const step of steps.slice(0, -1)) {
    await climb(page, step);
    await click(page, "#next-rung");
  }
  await runTest(page, "", /It can be beaten.*Move \d lost the game: O played/);
  await expect(page.locator(".sides")).toContainText("Your program (O)");
  await expect(page.locator(".call")).toContainText(/It was given:.*me = "O"/s);
  await expectAccessible(page);
  await climb(page, steps.at(-1), "Nobody can beat it");
  const proven = await sourceOn(page);
  await runTest(
    page,
    proven.replace("    for move", "    import random; random.shuffle(moves)\n$&"),
    "with other luck",
  );
  await runTest(
    page,
    "def choose(board, me, moves):\n    return (1, 1)\n",
    "Line 2: It returned (1, 1), which is not a cell",
  );
  await expect(page.locator("#replay #cell-11")).toHaveClass(/taken/);
  await expectStarsAfterReload(page, 6);

  await write(page, proven);
  await click(page, "#play-against");
  for (const cell of ["00", "01", "22", "10"]) {
    await expect(page.locator("#test-results")).toContainText("Your turn", SLOWLY);
    await pause(page);
    await page.press(`#cell-${cell}`, "Enter");
    await expect(page.locator(`#cell-${cell}`)).toHaveClass(/taken/);
    if (await page.isVisible("#duel-again")) break;
  }
  await expect(page.locator("#test-results")).toContainText("You lost");
});

test("a match can be watched, skipped, stepped through and played, and the editor behaves", async ({ page }) => {
  await page.addInitScript(() => localStorage.draft ?? localStorage.setItem("draft", JSON.stringify("# kept\n")));
  await page.clock.install();
  await page.goto("/program");
  await expect(page.locator(".cm-content")).toHaveText("# kept");
  // The replay then waits to be skipped, however slow this machine is.
  await page.clock.pauseAt(Date.now() + 10_000);
  await runTest(page, choose('print("<b>", len(mine)); return "paper"'), "Playing");
  await page.click("#skip", SLOWLY);
  await page.clock.resume();
  await expect(page.locator("#test-results")).toContainText("You won");
  await page.locator("#step").fill("3");
  await expect(page.locator(".turn b")).toHaveText("Round 3");
  await expect(page.locator(".call pre")).toHaveText([
    'mine = ["paper", "paper"] theirs = ["rock", "rock"]',
    "'paper'",
    "<b> 2",
  ]);
  await click(page, "#play-against");
  await click(page, "#throw-scissors");
  await expect(page.locator("#bench")).toContainText(/You won.*You 1–0 Your program/);

  await runTest(
    page,
    choose("print('at', len(mine))\n    while len(mine) == 2: pass\n    return 1"),
    /Line 4: .*round 3/,
  );
  await expect(page.locator(".cm-lintRange-error").first()).toContainText("while");
  await expect(page.locator(".call pre").last()).toHaveText("at 0 at 1 at 2");
  await runTest(
    page,
    choose("return f(1)", "import functools; f = functools.cache(lambda n: f(n + 1))"),
    "Line 1: Its functions",
  );

  await write(
    page,
    "  ```python\n  def choose（mine，theirs）：\n  \u00a0\u00a0  return “paper”\u200b  # 布，“好”\n  ```",
  );
  expect(await sourceOn(page)).toBe('def choose(mine,theirs):\n    return "paper"  # 布，“好”\n');
  await page.keyboard.press("Tab");
  await page.keyboard.type("if mine:\npass\nelse:");
  expect(await sourceOn(page)).toMatch(/\n {4}if mine:\n {8}pass\n {4}else:$/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.locator("#test")).toBeFocused();

  const fromMenu = async (id) => {
    await click(page, "#more summary");
    await click(page, id);
  };
  const own = await sourceOn(page);
  const [download] = await Promise.all([page.waitForEvent("download"), fromMenu("#save-file")]);
  expect(readFileSync(await download.path(), "utf8")).toBe(own);
  await page.setInputFiles("#file", "examples/entries/counter.py");
  await expect(page.locator(".cm-content")).toContainText("Counter");

  const tab = await page.context().newPage();
  await tab.route("**/python/*", (route) => route.fulfill({ body: "" }));
  await tab.goto("/lab?variant=spock&mine=rules.spock.my-last.beat-their-last.random");
  await tab.click("#to-workshop");
  await expect(page.locator(".cm-content")).toContainText('return "spock"');
  await expect(tab.locator("#test-results")).toContainText("did not download");
});

test("with scripts off the workshop says what it needs", async ({ newVisitor }) => {
  const page = await newVisitor({ javaScriptEnabled: false });
  await page.goto("/program");
  await expect(page.locator("noscript .alert")).toBeVisible();
  expect(await page.content()).toContain("needs JavaScript");
});
