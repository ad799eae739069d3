import { parse } from "csv-parse/browser/esm/sync";
import { expect, test } from "vitest";
import { withoutCommentsAndSpacing } from "../../src/engine/class/marks";
import { spellMoves } from "../../src/engine/contest/replay";
import { DEFAULT_LANGUAGE } from "../../src/i18n/messages";
import { programScreenOf } from "../../src/views/contest/games";
import { skip } from "./inside";
import { gather, goOn } from "./tournament";
import { textOf, Visitor } from "./visitor";

const STARTER = programScreenOf("rps").starter(DEFAULT_LANGUAGE);
const program = (text) => `def choose(mine, theirs):\n    return "${text}"\n`;
const contest = (names, fields) => gather({ mode: "programs", rounds: 10, ...fields }, names);
const csvOf = async (visitor, address) =>
  parse(await visitor.html(`${address}?format=csv`), { bom: true, columns: true });
const columns = (rows, ...names) => rows.map((row) => names.map((name) => row[name]).join("|"));

function sendResults(host, path, matches, more = {}) {
  const played = matches.map(([first, second, ...wins]) => ({
    sides: [String(first), String(second)],
    wins,
    opening: spellMoves([0, 0]),
  }));
  return host.json(`${path}/results`, { results: JSON.stringify({ played, faults: {}, race: null, ...more }) });
}

async function confirmStars(host, path, isEarned) {
  const checks = (await host.json(`${path}/stars`)).map((star) => ({ ...star, isEarned: isEarned(star) }));
  await host.json(`${path}/stars`, { checks: JSON.stringify(checks) });
}

test("a contest's CSV tells who worked, shares equal ranks, and names the same code to the host alone", async () => {
  const { host, path, players } = await contest(["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]);
  const [ada, bo, cy, di, ed, , gus] = players;
  await ada.json(`${path}/program`, { source: program("paper") });
  await bo.json(`${path}/program`, {
    source: `# Mine!\ndef choose( mine,theirs ):\n  """Wins."""\n\n  return "paper" # yes\n`,
  });
  await cy.json(`${path}/program`, { source: STARTER });
  await di.json(`${path}/work`, { source: program("scissors"), test: "ran" });
  await ed.json(`${path}/work`, { source: "oops", test: "NameError", line: 1 });
  await gus.json(`${path}/work`, { source: STARTER });
  await host.json(`${path}/start`, {});
  const { champion, players: ranked } = await sendResults(host, path, [
    [1, 2, 0, 0],
    [1, 3, 10, 0],
    [2, 3, 10, 0],
  ]);
  expect([champion, ranked.slice(0, 3).map(({ rank }) => rank)]).toEqual([null, [1, 1, 3]]);
  const rows = await csvOf(host, path);
  expect(columns(rows, "name", "rank", "mean", "work", "same_code_as", "unchanged_starter")).toEqual([
    "Ada|1|50|handed_in|Bo|no",
    "Bo|1|50|handed_in|Ada|no",
    "Cy|3|-100|handed_in||yes",
    "Di|||ran||",
    "Ed|||stuck||",
    "Flo|||none||",
    "Gus|||none||",
  ]);
  expect(Date.now() - Date.parse(rows[0].handed_in_at)).toBeLessThan(60_000);
  expect(textOf(await host.html(path), "winner")).toContain("Ada and Bo share first place!");
  expect(await host.html(`${path}/class`)).toContain("The programs of Ada and Bo are the same");
  for (const address of [path, `${path}?standings`, `${path}/players/1`])
    expect(await host.html(address)).not.toContain("are the same");
  expect(columns(await csvOf(ada, path), "work", "same_code_as").slice(0, 2)).toEqual(["handed_in|", "|"]);

  const stranger = new Visitor();
  expect((await stranger.json(path)).players).toEqual([]);
  expect((await stranger.json(`${path}?format=csv`)).refusal).toBe("403 not_a_player");
  expect(await stranger.html(`${path}?standings`)).not.toMatch(/\bAda\b/);
});

test.each([
  ['x = "a # b"', 'x = "a # c"'],
  ['x = "a b"', 'x = "ab"'],
  ['x = "\\" # b"', 'x = "\\" # c"'],
])("%s and %s are not the same code", (first, second) =>
  expect(withoutCommentsAndSpacing(first)).not.toBe(withoutCommentsAndSpacing(second)),
);

test("Start names those who have not handed in their latest work, and can enter their latest version that ran", async () => {
  const { host, path, players } = await contest(["Ada", "Bo", "Cy", "Di"]);
  const [ada, bo, cy] = players;
  await ada.json(`${path}/work`, { source: program("paper"), test: "ran" });
  await bo.json(`${path}/program`, { source: STARTER });
  await cy.json(`${path}/program`, { source: program("rock2") });
  skip(1000);
  await ada.json(`${path}/work`, { source: "half done", test: "SyntaxError" });
  await bo.json(`${path}/work`, { source: program("scissors"), test: "ran" });
  await cy.json(`${path}/work`, { source: STARTER, test: "ran" });
  expect(await host.html(path)).toContain("3 pupils have not handed in their latest work: Ada, Bo, and Cy.");
  await host.json(`${path}/start`, { latest: 1 });
  const { programs } = await host.json(`${path}/programs`);
  expect(programs.map(({ source }) => source)).toEqual([program("paper"), program("scissors"), program("rock2")]);
  await host.json(`${path}/finish`, {});
  expect(columns(await csvOf(host, path), "work", "reason")).toEqual([
    "ran|The contest ended before this program had played.",
    "handed_in|The contest ended before this program had played.",
    "handed_in|The contest ended before this program had played.",
    "none|No program was handed in.",
  ]);
});

test("after the class goes on, a result is beside the editor, and a program that was carried over says so", async () => {
  const { host, path, players } = await contest(["Ada", "Bo", "Cy"]);
  for (const player of players) await player.json(`${path}/program`, { source: program("paper") });
  await host.json(`${path}/start`, {});
  await sendResults(host, path, [[1, 2, 7, 2]], { faults: { 3: { kind: "error", detail: "KeyError: 1", line: 2 } } });
  skip(1000);
  const homework = await goOn(host, await goOn(host, path, { mode: "arena" }), { mode: "programs" });
  expect(await players[1].html(homework)).toMatch(/data-carried.*id="last-result".*Rank 2.*id="watch-0"/s);
  expect(await players[2].html(homework)).toMatch(/id="last-result".*Line 2: KeyError: 1.*<mark>/s);
  await players[0].json(`${homework}/program`, { source: program("rock") });
  expect(await host.html(homework)).toContain("3 joined · 1 handed in · 2 ↻ from last time");
  expect(columns(await csvOf(host, homework), "work", "carried_over")).toEqual([
    "handed_in|no",
    "none|yes",
    "none|yes",
  ]);
});

test.each([
  [{ latest: 1 }, "paper"],
  [{ overrule: 1 }, "scissors"],
])("Start replaces a pupil's own hand-in only on request: %j", async (fields, plays) => {
  const { host, path, players } = await contest();
  for (const player of players) await player.json(`${path}/program`, { source: program("paper") });
  skip(1000);
  await players[0].json(`${path}/work`, { source: program("scissors"), test: "ran" });
  expect(await host.html(path)).toMatch(/name="overrule" value="1" hx-morph-skip="\w*"\/> Replace what Ada handed in/);
  await host.json(`${path}/start`, fields);
  expect(await players[0].json(`${path}/program`)).toEqual({ source: program(plays) });
  await sendResults(host, path, [[1, 2, 7, 2]]);
  expect((await players[0].html(path)).includes("The host entered")).toBe(plays === "scissors");
});

test("a slip after a program of the pupil's own has run is not stuck, and one after the starter is", async () => {
  const { host, path, players } = await contest();
  await players[0].json(`${path}/work`, { source: program("paper"), test: "ran" });
  await players[1].json(`${path}/work`, { source: STARTER, test: "ran" });
  skip(1000);
  for (const player of players) await player.json(`${path}/work`, { source: "oops", test: "NameError" });
  expect(columns(await csvOf(host, path), "work")).toEqual(["ran", "stuck"]);
  expect(await players[0].html("/program")).toContain("Nothing that you do here reaches your class.");
});

test("a version from last week that the host enters does not count as this week's work", async () => {
  const { host, path, players } = await contest();
  for (const player of players) await player.json(`${path}/work`, { source: program("paper"), test: "ran" });
  skip(1000);
  const next = await goOn(host, path);
  await host.json(`${next}/start`, { latest: 1 });
  expect(columns(await csvOf(host, next), "work", "handed_in_at")).toEqual(["none|", "none|"]);
});

test("a stuck pupil stays flagged until a Test runs, with the kind of fault", async () => {
  const { host, path, players } = await contest();
  await players[0].json(`${path}/work`, { source: "while True: pass", test: "steps", line: 1 });
  skip(1000);
  await players[0].json(`${path}/work`, { source: "while True: pass " });
  expect(await host.html(path)).toMatch(/needs help \(1\).*Too many steps on line 1/s);
  skip(1000);
  await players[0].json(`${path}/work`, { source: program("rock"), test: "ran" });
  expect(await host.html(path)).not.toContain("needs help (");
});

test("only confirmed stars count, a contest's marks never change, and the class's CSV counts later stars too", async () => {
  const { host, path, players } = await contest(["Cy", "ada", "Bo"]);
  const [cy, ada, bo] = players;
  await ada.json(`${path}/work`, { source: program("paper"), test: "ran", stars: "always-rock" });
  await bo.json(`${path}/work`, { source: program("rock"), test: "ran", stars: "always-rock,cycle,everyone" });
  const wins = ({ source, rung }) => source === program("paper") && rung === "always-rock";
  expect((await bo.json(`${path}/stars`, { checks: "[]" })).refusal).toBe("403 not_the_host");
  await host.json(`${path}/start`, { latest: 1 });
  await confirmStars(host, path, wins);
  await sendResults(host, path, [[2, 3, 10, 0]]);
  const frozen = await csvOf(host, path);
  expect(columns(frozen, "name", "stars", "unconfirmed_stars")).toEqual(["ada|1|0", "Bo|0|0", "Cy|0|0"]);

  const board = await goOn(host, path, { game: "tictactoe" });
  expect(await cy.html(board)).toContain(`href="${path}?workshop"`);
  expect(await cy.html(`${path}?workshop`)).toMatch(/^(?!.*data-follow).*id="workshop"/s);
  await cy.json(`${path}/work`, { source: program("paper"), test: "ran", stars: "always-rock" });
  const marks = async () =>
    columns(
      await csvOf(host, `${board}/class`),
      "name",
      "stars",
      "rps always-rock",
      "1 rps programs rank",
      "1 rps programs work",
    );
  expect((await marks())[2]).toBe("Cy|0|unconfirmed||none");
  expect(await host.html(`${board}/class`)).toContain('id="star-check"');
  await confirmStars(host, board, wins);
  expect(await marks()).toEqual(["ada|1|1|1|ran", "Bo|0|0|2|ran", "Cy|1|1||none"]);
  expect(await csvOf(host, path)).toEqual(frozen);
});

test("at tic-tac-toe the proof parts equal means, and the ending says whose program cannot be beaten", async () => {
  const { host, path, players } = await contest(["Ada", "Bo"], { game: "tictactoe" });
  for (const player of players) await player.json(`${path}/program`, { source: "# A program" });
  await host.json(`${path}/start`, {});
  const results = {
    played: [{ sides: ["1", "2"], wins: [0, 0] }],
    faults: {},
    race: null,
    proofs: { 1: "beatable", 2: "unbeatable" },
  };
  expect((await host.json(`${path}/results`, { results: JSON.stringify(results) })).champion).toBe(2);
  const page = await host.html(path);
  expect([textOf(page, "unbeatable"), textOf(page, "winner")]).toEqual([
    "Cannot be beaten: Bo.",
    expect.stringMatching(/^Bo wins!.*worse in the proof/),
  ]);
  expect(columns(await csvOf(host, path), "proof")).toEqual(["unbeatable", "beatable"]);
});

test("a page that is out of date saves and hands in nothing as the browser's next pupil", async () => {
  const { path, players } = await contest();
  await players[0].json(`${path}/claim`, { token: (await players[1].json(path)).token });
  for (const action of ["work", "program"])
    expect((await players[0].json(`${path}/${action}`, { source: "# Ada's", player: 1 })).refusal).toBe(
      "403 not_a_player",
    );
  expect(await players[0].json(`${path}/versions`)).toEqual([]);
});
