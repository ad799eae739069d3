import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { COMMAND } from "../../scripts/harness/launch";
import { jsonOf, openContest, podiumOn, withOneCore } from "./contests";
import { click, expect, expectAccessible, OUTAGES, REFUSALS, test } from "./fixtures";
import { choose, runTest, SLOWLY, sourceOn, write } from "./workshop";

test.use({ viewport: { width: 1280, height: 720 }, expectedErrors: [[OUTAGES, REFUSALS], { scope: "test" }] });

/** Longer than the clock allows. Set RECESS_SUSPEND_SECONDS to try more. */
const SUSPEND_MS = 1000 * Number(process.env.RECESS_SUSPEND_SECONDS ?? 5);

test("a contest survives unruly programs and a suspended browser, and the command gives the same figures", async ({
  page: host,
  server,
  browser,
}) => {
  const path = await openContest(
    host,
    server,
    { game: "rps" },
    {
      Ada: readFileSync("examples/entries/counter.py", "utf8"),
      Cycler: choose('for _ in range(30_000): pass\n    return ["rock", "paper", "scissors"][len(mine) % 3]'),
      Patcher: choose(
        'return "rock"',
        'import builtins, random\nrandom.choice = lambda _: "banana"\nbuiltins.left = 1',
      ),
      Checker: choose(
        'return random.choice(["paper"])',
        'import builtins, random\nassert not hasattr(builtins, "left")',
      ),
      Looper: choose('while True: print("x" * 1000)'),
      Giant: choose('return type("x" * 400, (), {})()'),
      Reader: choose("return 1", 'import glob\n[own, classmates] = glob.glob("/hand-in*/**/*.py", recursive=True)'),
      Writer: choose("return 1", 'open("random.py", "w")'),
      Fetcher: choose("return 1", 'import js\njs.fetch("/lobby?from=python")'),
      Caller: choose("return 1", `import socket\nsocket.create_connection(("127.0.0.1", ${new URL(server.url).port}))`),
    },
  );
  const requests = [];
  host.context().on("request", (request) => requests.push(request.url()));
  await host.goto(path);
  await host.click("#start");
  await expect(host.locator("#contest-run")).toContainText(/about \d+ s left/, SLOWLY);
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  for (const { id } of renderers) process.kill(id, "SIGSTOP");
  await sleep(SUSPEND_MS);
  const { status } = await jsonOf(host, path);
  for (const { id } of renderers) process.kill(id, "SIGCONT");
  expect(status).toBe("playing");

  await podiumOn(host);
  await expect(host.locator("#podium bdi").first()).toHaveText("Ada");
  await expect(host.locator(".race figcaption")).toContainText("In 300 rounds");
  await expectAccessible(host);
  expect(requests.join()).not.toContain("from=python");

  const { players } = await jsonOf(host, path);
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
  const { ranking, failed } = JSON.parse(execFileSync(process.execPath, args, { stdio: "pipe" }));
  expect(failed.map(({ id }) => id)).toEqual(["Caller", "Fetcher", "Giant", "Looper", "Reader", "Writer"]);
  for (const player of players) {
    if (player.failed)
      expect(failed.find(({ id }) => id === player.name).reason).toContain(player.failed.split(" That was")[0]);
    else expect(ranking.find(({ id }) => id === player.name).classMean).toBeCloseTo(player.mean, 9);
  }
});

test("a host is told of a browser that cannot run Python, and of results that are refused", async ({
  page: host,
  server,
}) => {
  const path = await openContest(
    host,
    server,
    { game: "rps", rounds: 10 },
    { A: choose("return 1"), B: choose("return 2") },
  );
  await withOneCore(host);
  await host.route("**/python/*", (route) => route.fulfill({ body: "" }));
  await host.goto(path);
  await expect(host.locator("#python-problem")).toContainText("Python did not download");
  await host.unrouteAll();
  await host.route("**/results", (route) => route.continue({ postData: '{"results": "{"}' }));
  await host.click("#start");
  await expect(host.locator("#contest-run")).toContainText("Those results can’t be read", SLOWLY);
});

test("a class's contest of each board game reaches its podium, and the host replays a pairing", async ({
  page: host,
  server,
}) => {
  const onBoard = (move) => `def choose(board, me, moves):\n    return ${move}\n`;
  await withOneCore(host);
  for (const game of ["tictactoe", "ultimate"]) {
    const path = await openContest(
      host,
      server,
      { game },
      { First: onBoard("moves[0]"), Middle: onBoard("moves[len(moves) // 2]"), Stuck: onBoard("0, 0") },
    );
    await host.goto(path);
    await host.click("#start");
    await podiumOn(host);
    // They may share a step, since the secret seed deals ultimate's openings.
    await expect(host.locator("#podium bdi")).toHaveCount(2);
    expect((await jsonOf(host, path)).players[2].failed).toContain("Line 2: It returned (0, 0), which is not a cell");
  }
  await host.emulateMedia({ reducedMotion: "reduce" });
  await host.locator("#podium a").first().click();
  await host.waitForURL(/players/);
  await host.route("**/python/*", (route) => route.abort());
  // With no Python it shows the stored opening, whose games depend on the secret seed.
  await host.click("#watch-1");
  await expect(host.locator(".turn b")).toContainText(/Game [2-6], move/);
  await host.unrouteAll();
  await click(host, "#watch-1");
  await expect(host.locator(".turn b")).toContainText("Game 10, move", SLOWLY);
});

test("two pupils share a laptop, one goes on at home, and the host changes machine", async ({
  page: host,
  server,
  newVisitor,
}) => {
  const path = await openContest(host, server, { game: "rps", rounds: 10 }, {});
  const [laptop, home, hostsDesk] = [
    await newVisitor({ reducedMotion: "reduce" }),
    await newVisitor(),
    await newVisitor(),
  ];
  const [AMYS, BENS] = [choose('return "paper"  # Amy’s'), choose("return theirs[0]  # Ben’s")];
  // Only the pages that need Python wait for it.
  for (const page of [host, home]) await page.route("**/python/*", () => {});
  async function join(name) {
    await laptop.fill("#player-name", name);
    await laptop.keyboard.press("Enter");
    await expect(laptop.locator(".cm-content")).toContainText("Change the next line");
  }
  await laptop.addInitScript(() => localStorage.setItem("draft", JSON.stringify("# somebody’s practice")));
  await laptop.goto(path);
  await host.goto(path);
  await join("Amy");
  await runTest(laptop, AMYS, "A star!");
  await click(laptop, "#hand-in");
  await expect(laptop.locator("#hand-in-status")).toHaveText("Handed in: exactly what you see here.");
  await write(laptop, `${AMYS}# not tested`);
  await click(laptop, "#sign-out");
  const [token] = /\w{3}-\w{3}-\w{3}/.exec(await laptop.locator("#sign-out-question p").innerText());
  await click(laptop, "#sign-out-confirmed");

  await join("Ben");
  expect((await laptop.content()) + (await laptop.evaluate(() => JSON.stringify(localStorage)))).not.toMatch(
    new RegExp(`Amy’s|${token}`),
  );
  await expect(laptop.locator("#ladder .star")).toHaveCount(0);
  await write(laptop, BENS);
  await click(laptop, "#hand-in");
  await expect(laptop.locator("#next")).toContainText("IndexError on line 3", SLOWLY);
  await expectAccessible(laptop);
  await expect(host.locator("#names li")).toHaveText([
    "Ben!IndexError on line 3 · handed in · what is handed in failed its Test",
    "Amy★1✓handed in · has newer work",
  ]);
  await expect(host.getByText("IndexError")).toBeHidden();
  await host.check("#show-details");
  await expect(host.getByText("IndexError")).toBeVisible();
  await expectAccessible(host);

  await home.goto(path);
  await home.click("#have-token summary");
  await home.fill("#token", token.toLowerCase());
  await home.keyboard.press("Enter");
  await expect(home.locator("#ladder .star")).toHaveCount(1);
  expect(await sourceOn(home)).toBe(`${AMYS}# not tested`);
  await home.click("#more summary");
  await click(home, '#versions button:has-text("handed in")');
  await expect(home.locator("#hand-in-status")).toContainText("exactly what you see here");

  await write(laptop, choose("return 1  # Ben’s"));
  await click(laptop, "#hand-in");
  await expect(laptop.locator("#hand-in-status")).toContainText("exactly what you see here");
  await laptop.request.post(`${path}/work`, { form: { source: choose("return 1  # Ben’s"), stars: "cycle" } });
  await click(host, "#save-link");
  await withOneCore(hostsDesk);
  await hostsDesk.goto(await host.locator("#claim-link").inputValue());
  await hostsDesk.click("#move-seat");
  await expect(hostsDesk.locator("#names li")).toHaveText([/^Ben✓/, /^Amy★1✓/], SLOWLY);
  await hostsDesk.request.post(`${path}/start`);
  expect((await jsonOf(host, path)).isHost).toBe(false);

  await expect(home.locator("#last-result summary")).toContainText("Rank 1", SLOWLY);
  await home.locator(".cm-content").waitFor();
  await home.click("#last-result summary");
  await click(home, "#watch-1");
  await expect(home.locator(".sides")).toHaveText("Amy 10–0 Ben");
  expect(await home.content()).not.toContain("Ben’s");
  await expectAccessible(home);

  // A star that is earned after the contest is confirmed by the teacher's list.
  await laptop.request.post(`${path}/work`, { form: { source: choose('return "paper"'), stars: "always-rock" } });
  await podiumOn(hostsDesk);
  await hostsDesk.goto(`${path}/class`);
  await expect(hostsDesk.locator("#pupils td a")).toHaveText(["1 star", "1 star"], SLOWLY);
});
