import { readdirSync, readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { expect, test } from "vitest";
import { GAME_IDS } from "../../src/engine/games";
import english from "../../src/i18n/languages/en";
import { programScreenOf } from "../../src/views/contest/games";
import { solutionsOf } from "../workshop/solutions";

// Beginners' slips in the workshop's solutions, in the Python that pupils get. slips.py makes them and judges the advice.

const SEED = 1;
/** Set RECESS_SLIPS to try more. */
const SLIPS_OF_EACH_KIND = Number(process.env.RECESS_SLIPS ?? 100);

const SANDBOX = "src/sandbox/python";
const pyodide = await loadPyodide();
for (const name of readdirSync(SANDBOX).filter((name) => /^recess_.*\.py$/.test(name)))
  pyodide.FS.writeFile(name, readFileSync(`${SANDBOX}/${name}`));
pyodide.FS.writeFile("slips.py", readFileSync("test/scripts/slips.py"));
const slips = pyodide.pyimport("slips");

const helpersOf = (game) =>
  [
    ...programScreenOf(game)
      .starter(english)
      .matchAll(/^def (?!choose)(\w+)/gm),
  ].map(([, name]) => name);

test("at least 95% of slips are blamed on their own line, and no advice is false", () => {
  const programs = GAME_IDS.flatMap((game) => solutionsOf(game).map(({ source }) => [game, source, helpersOf(game)]));
  const all = JSON.parse(slips.try_slips(pyodide.toPy(programs), SEED, SLIPS_OF_EACH_KIND));
  // A moved line can be good Python, and a misspelt one may never be reached.
  const noticed = all.filter(({ said }) => said);
  const blamed = noticed.filter(({ said, line }) => said.line === line);
  const advised = noticed.filter(({ said }) => said.advice);
  console.info(
    `${all.length} slips, ${noticed.length} noticed, ${blamed.length} on the right line, ${advised.length} with advice`,
  );
  expect(all.filter(({ isFalse }) => isFalse)).toEqual([]);
  expect(all.filter(({ said, breaks }) => breaks && !said)).toEqual([]);
  expect(blamed.length / noticed.length).toBeGreaterThanOrEqual(0.95);
  expect(advised.length / noticed.length).toBeGreaterThanOrEqual(0.9);
});

test("the judge of advice calls it false where following it does not help", () => {
  const source = "def choose(mine, theirs):\n    return mien[-1] if mine else 'rock'\n";
  const isTrue = (advice, subject) => slips.is_true(pyodide.toPy({ advice, subject, line: 2 }), source, "rps");
  expect(isTrue("didYouMean", "mine")).toBe(true);
  expect([isTrue("didYouMean", "min"), isTrue("colon", ""), isTrue("firstRound", "")]).toEqual([false, false, false]);
});

test.each(GAME_IDS)("%s: a hint as it is given is stopped at its first gap", (game) => {
  for (const { given } of solutionsOf(game).filter(({ given }) => given)) {
    const said = slips.what_recess_says(given, game).toJs({ dict_converter: Object.fromEntries });
    const line = 1 + given.split("\n").findIndex((text) => text.includes("___"));
    expect(said).toMatchObject({ advice: "gap", line });
  }
});

test("the starter's last_of is known to give a throw", () => {
  const source = programScreenOf("rps")
    .starter(english)
    .replace('    return "rock"', '    if last_of(mine) == "Rock":\n        pass\n$&');
  expect(slips.what_recess_says(source, "rps").get("advice")).toBe("neverThrow");
});

test("the sandbox knows the name of each of the starters' helpers", () => {
  const known = pyodide.pyimport("recess_errors").HELPERS.toJs();
  expect(new Set(known)).toEqual(new Set(GAME_IDS.flatMap(helpersOf)));
});
