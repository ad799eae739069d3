import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { COMMAND } from "../../scripts/harness/launch";
import { click, expect, expectAccessible, OUTAGES, test } from "./fixtures";

test.use({ viewport: { width: 1280, height: 720 }, expectedErrors: [[OUTAGES], { scope: "test" }] });

const SLOWLY = { timeout: 90_000 };
const choose = (body, top = "") => `${top}\ndef choose(mine, theirs):\n    ${body}\n`;

async function write(page, source) {
  await page.click(".cm-content");
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(source);
}

async function runTest(page, source, expected) {
  if (source) await write(page, source);
  await page.keyboard.press("Control+Enter");
  await expect(page.locator("#test-results")).toContainText(expected, SLOWLY);
}

test("the workshop tests a program, marks an error, survives a loop, and keeps the draft", async ({ page }) => {
  test.slow();
  await page.goto("/program");
  await page.click("#test");
  await expect(page.locator("#ladder > li")).toHaveCount(10, SLOWLY);
  await page.locator("#ladder summary").first().click();
  await expect(page.locator(".rounds").first().locator("li")).toHaveCount(300);
  await expectAccessible(page);

  await runTest(page, choose("return theirs[-1]"), "Line 3: The list has no item there.");
  await expect(page.locator(".cm-lintRange-error").first()).toContainText("return");
  await runTest(page, choose("return 1", "import numpy"), "The module numpy isn’t available");
  await runTest(
    page,
    choose("while len(mine) == 2: pass\n    print('at', len(mine)); return 'rock'"),
    "did not return within 2 seconds",
  );
  await expect(page.locator("#test-fault")).toContainText("round 3");
  await expect(page.locator("#test-fault pre")).toHaveText("at 0 at 1");
  const stdlib =
    "import datetime, decimal, hashlib, json, re, secrets, statistics, time, typing, uuid\ntime.sleep(0.01); datetime.datetime.now(); secrets.token_hex()";
  await runTest(page, choose('print("<b>", len(mine)); return "paper"', stdlib), "Your program beats 1 of the 10");
  await expect(page.locator("#ladder pre").first()).toContainText("<b> 0\n<b> 1");

  await page.keyboard.press("Tab");
  await expect(page.locator("#test")).toBeFocused();
  await page.reload();
  await expect(page.locator(".cm-content")).toContainText("<b>");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "#save-file")]);
  expect(readFileSync(await download.path(), "utf8")).toContain('return "paper"');
  await page.setInputFiles("#file", "examples/entries/counter.py");
  await expect(page.locator(".cm-content")).toContainText("Counter");
  await click(page, "#earlier-draft");
  await expect(page.locator(".cm-content")).toContainText("<b>");

  await page.goto("/lab?variant=spock&mine=rules.spock.my-last.beat-their-last.random");
  await page.click("#to-workshop");
  await page.click(".cm-content");
  await runTest(page, "", "Your program beats");
  await expect(page.locator("#ladder .rounds li").first()).toHaveText("Spock against rock: won");
});

test("a program that reaches for JavaScript or the network is ended, and the next one runs", async ({
  page,
  baseURL,
}) => {
  test.slow();
  await page.goto("/program");
  for (const top of [
    "import _pyodide_core\n_pyodide_core.to_js([]).constructor.prototype.push = 1",
    `import socket\nsocket.create_connection(("127.0.0.1", ${new URL(baseURL).port}))`,
  ]) {
    await runTest(page, choose('return "rock"', top), "It exited");
    await runTest(page, choose('return "rock"'), "Your program beats");
  }
});

test("with scripts off the workshop says what it needs", async ({ newVisitor }) => {
  const page = await newVisitor({ javaScriptEnabled: false });
  await page.goto("/program");
  await expect(page.locator("#workshop .alert")).toBeVisible();
  expect(await page.content()).toContain("needs JavaScript");
});

const ENTRIES = {
  Cycler: choose('return ["rock", "paper", "scissors"][len(mine) % 3]'),
  Looper: choose("while True: pass"),
  Eater: choose("while True: kept.append(bytearray(10**7))", "kept = []"),
  Patcher: choose(
    'return "rock"',
    'import builtins, random\nrandom.choice = lambda _: "banana"\nbuiltins.left_behind = 1',
  ),
  Writer: choose('return "rock"', 'open("random.py", "w")'),
  Fetcher: choose('return "rock"', 'import js\njs.fetch("/lobby?from=python")'),
  Checker: choose(
    'return random.choice(["paper"])',
    'import builtins, random\nassert not hasattr(builtins, "left_behind")',
  ),
};

test("a contest goes from the projector's code to the podium, and the command gives the same figures", async ({
  page: host,
  newVisitor,
}) => {
  test.slow();
  await host.goto("/lobby");
  await host.click("#host summary");
  await host.selectOption("#host-mode", "programs");
  await host.click("#open-tournament");
  const code = await host.locator("#join-code #code").innerText();
  const path = `/tournaments/${code}`;
  const others = await newVisitor();
  async function enter(name, source) {
    await others.context().clearCookies();
    await others.request.post(`${path}/join`, { form: { name } });
    await others.request.post(`${path}/program`, { form: { source } });
  }
  for (const [name, source] of Object.entries(ENTRIES)) await enter(name, source);

  const pupil = await newVisitor();
  await pupil.goto(`/t/${code}`);
  await pupil.fill("#player-name", "Ada");
  await pupil.keyboard.press("Enter");
  await runTest(pupil, "def choose(mine, theirs)\n    return 1\n", "Line 1: Python can’t read this.");
  await runTest(pupil, readFileSync("examples/entries/counter.py", "utf8"), "Your program beats");
  await click(pupil, "#hand-in");
  await expect(pupil.locator("#hand-in-status")).toHaveText("Version 1 is in: exactly what you see here.");
  await write(pupil, "# later");
  await expect(pupil.locator("#hand-in-status")).toContainText("is different");
  // Each program that hangs costs a new worker. This one plays last, so no match waits for that.
  await enter("Printer", choose('while True: print("x" * 1000)'));
  await expect(host.locator("#field h2")).toHaveText("9 joined · 9 handed in");

  const requests = [];
  host.context().on("request", (request) => requests.push(request.url()));
  await click(host, "#start");
  await expect(host.locator("#contest-run #standings li").first()).toBeVisible(SLOWLY);
  await host.reload();
  // The page loads itself again once it has sent the results, and a pushed podium can show just before that.
  await host.waitForEvent("load", SLOWLY);
  await expect(host.locator("#podium bdi").first()).toHaveText("Ada");
  await expect(host.locator(".race figcaption")).toContainText("In 300 rounds");
  await expectAccessible(host);
  await expect(pupil.locator("#own-matches tr")).toHaveCount(5);
  expect(requests.join()).not.toContain("from=python");

  const { players } = await (await host.request.get(path, { headers: { Accept: "application/json" } })).json();
  expect(Object.fromEntries(players.filter(({ failed }) => failed).map(({ name, failed }) => [name, failed]))).toEqual({
    Looper: expect.stringContaining("did not return"),
    Eater: expect.stringContaining("out of memory"),
    Printer: expect.stringContaining("did not return"),
    Writer: expect.stringContaining("can’t write files"),
    Fetcher: expect.stringContaining("The module js"),
  });

  // The command has no sandbox, so only the harmless entries go to it.
  for (const { id } of players.filter(({ failed }) => failed))
    await host.request.post(`${path}/remove`, { form: { player: id } });
  const [download] = await Promise.all([host.waitForEvent("download"), click(host, "#zip")]);
  const args = [
    COMMAND,
    "contest",
    await download.path(),
    "--rounds",
    "300",
    "--json",
    "--out",
    test.info().outputPath(),
  ];
  const { ranking } = JSON.parse(execFileSync(process.execPath, args, { stdio: "pipe" }));
  for (const { name, mean } of players.filter(({ failed }) => !failed))
    expect(ranking.find(({ id }) => id === name).classMean).toBeCloseTo(mean, 9);

  await click(host, "#again");
  await expect(pupil.locator("#hand-in-status")).toContainText("Version 1 is in, but");
});
