import { AS_JSON, jsonOf, openContest, podiumOn, withOneCore } from "./contests";
import { click, expect, expectAccessible, OUTAGES, test } from "./fixtures";

test.use({ viewport: { width: 1280, height: 720 }, expectedErrors: [[OUTAGES], { scope: "test" }] });

const SLOWLY = { timeout: 60_000 };
const choose = (body) => `def choose(mine, theirs):\n    ${body}\n`;

async function openOnOneCore(host, server, programs = {}) {
  await withOneCore(host);
  return openContest(host, server, { game: "rps" }, programs);
}

async function resultsOn(host, path) {
  await podiumOn(host);
  return (await jsonOf(host, path)).players;
}

/** Runs a script in each worker before the sandbox's own. */
const beforeSandbox = (page, script) =>
  page.route("**/sandbox.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `{${script}};\n${await response.text()}` });
  });

test("the host sees who holds up the class, sets them aside, and can tell a whole match from its opening", async ({
  page: host,
  server,
}) => {
  const slow = choose('for _ in range(30_000): sum(range(20))\n    return "rock"');
  const path = await openOnOneCore(host, server, {
    Ann: choose('return "paper"'),
    Slow: slow,
    Cy: choose('return "rock"'),
  });
  await host.emulateMedia({ reducedMotion: "reduce" });
  await host.goto(path);
  await host.click("#start");
  await expect(host.locator("#contest-progress")).toContainText("slowest: Slow · running now: Slow", SLOWLY);
  await click(host, "#set-aside summary");
  await expect(host.locator("#set-aside-program option:checked")).toHaveText("Slow");
  await expectAccessible(host);
  await click(host, "#set-aside-now");
  expect(await resultsOn(host, path)).toMatchObject([
    { name: "Ann", mean: 100 },
    { name: "Cy", mean: -100 },
    { name: "Slow", failed: expect.stringContaining("The host set it aside") },
  ]);
  expect(await (await host.request.get(`${path}/program?player=2`, AS_JSON)).json()).toEqual({ source: slow });

  await host.goto(`${path}/players/1`);
  await host.route("**/python/*", (route) => route.abort());
  await click(host, "#watch-1");
  await expect(host.locator("#only-opening")).toContainText(/only the opening.* ended 300–0\. Python did not download/);
  await host.unrouteAll();
  await click(host, "#watch-1");
  await expect(host.locator(".sides")).toContainText("300–0", SLOWLY);
  await expect(host.locator("#only-opening")).toHaveCount(0);

  // Another seed gives the Expert other dice, as another version of Recess would.
  await host.route("**/programs", async (route) =>
    route.fulfill({
      json: {
        ...(await (await route.fetch()).json()),
        programSeed: 7,
        conditions: { game: "rps", variant: "well", rounds: 300 },
      },
    }),
  );
  await click(host, "#watch-0");
  await expect(host.locator("#only-opening")).toContainText("would now go differently", SLOWLY);
});

test("a program that hangs gets its verdict on an iPhone, whose page's timers run once a minute", async ({
  page: host,
  server,
}) => {
  const path = await openOnOneCore(host, server, {
    Ann: choose("return 1"),
    Hangs: choose("return sum(range(10**12))"),
  });
  await host.addInitScript(() => {
    const { setInterval } = window;
    window.setInterval = (work) => setInterval(work, 60_000);
    Object.defineProperty(navigator, "userAgent", { value: "iPhone" });
  });
  await beforeSandbox(
    host,
    `WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, [module, imports]) {
        if (WebAssembly.Module.exports(module).some(({ name }) => name === "trampoline_call")) throw new Error("iOS crashed");
        return new Instance(module, imports);
      },
    })`,
  );
  await host.goto(path);
  await host.click("#start");
  expect((await resultsOn(host, path))[1].failed).toContain("It took too long");
});

const OUT_OF_MEMORY = 'async () => { throw new RangeError("Out of memory") }';
const FAILURES = {
  "WebAssembly is turned off": (page) => page.addInitScript(() => delete window.WebAssembly),
  "Firefox from 119": (page) => page.addInitScript(() => delete String.prototype.toWellFormed),
  "Python did not download. Check": (page) => page.route("**/sandbox.js", (route) => route.abort()),
  "did not download": (page) => page.route("**/python_stdlib.zip", (route) => route.fulfill({ body: "Blocked" })),
  "not enough memory": (page) => beforeSandbox(page, `WebAssembly.instantiate = ${OUT_OF_MEMORY}`),
  "not enough memory for Python": (page) =>
    beforeSandbox(
      page,
      `const { instantiate } = WebAssembly;
      WebAssembly.instantiate = (module, imports) => (imports?.env?.fd_write ? ${OUT_OF_MEMORY} : instantiate)(module, imports)`,
    ),
};

for (const [cause, arrange] of Object.entries(FAILURES)) {
  test(`a host whose Python cannot start is told why: ${cause}`, async ({ page: host, server }) => {
    const path = await openOnOneCore(host, server);
    await arrange(host);
    await host.goto(path);
    await expect(host.locator("#python-problem")).toContainText(cause, SLOWLY);
  });
}
