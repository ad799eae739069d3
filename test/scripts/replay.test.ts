import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { examplesOf, fit } from "../../scripts/expert/fit";
import { parseMatches } from "../../scripts/expert/matches";
import { edgeOf, replayMatch } from "../../scripts/expert/score";
import { seededRandom } from "../../src/engine/random";
import { makeExpert } from "../../src/engine/rps/expert/expert";
import { STRATEGIES } from "../../src/engine/rps/strategies";

const HEADER = "match_id,round,move,opponent_move";
const PLAIN = `${HEADER}\n1,1,R,P\n1,2,S,S\n2,1,P,R\n`;
const MATCHES = [
  [
    [0, 1],
    [2, 2],
  ],
  [[1, 0]],
];

const folder = mkdtempSync(join(tmpdir(), "recess-replay-"));
afterAll(() => rmSync(folder, { recursive: true }));

function replay(contents) {
  const path = join(folder, "rounds.csv");
  writeFileSync(path, contents);
  return spawnSync("npm", ["run", "-s", "replay", "--", path], {
    encoding: "utf8",
    shell: process.platform === "win32",
  });
}

test.each([
  ["plain", PLAIN],
  ["CRLF, a BOM and semicolons", `\ufeff${PLAIN.replaceAll("\n", "\r\n").replaceAll(",", ";")}`],
  ["tabs and quotes", PLAIN.replace(/\w+/g, '"$&"').replaceAll(",", "\t")],
  ["a title, blank rows, spaces and lower case", `My games\n\n${PLAIN.toLowerCase().replaceAll(",", " , ")},,,\n`],
  [
    "other orders of columns and rows",
    "Round,Opponent move,Move,Match ID,note\n2,S,S,1,x\n1,R,P,2,\n1,paper,rock,1,\n",
  ],
])("a file with %s is read", (_name, text) => {
  expect(parseMatches(text)).toEqual(MATCHES);
});

test.each([
  [`${HEADER}\n1,1,R,P\n\n1,2,X,P\n`, 'line 4: move is "X"'],
  [`${HEADER}\r\n1,1,R\r\n`, "line 2: opponent_move is missing"],
  [`${HEADER}\n1,one,R,P\n`, 'line 2: round is "one"'],
  [`${HEADER}\n1,1,R,P\n1,1,R,P\n`, "line 3: match 1 already has a round 1"],
  [`${HEADER}\n1,1,R,P,S\n`, "line 2: there are more values"],
  ["1,1,R,P\n", "expected the header"],
  ["match_id,round,move\n1,1,R\n", "no column opponent_move"],
  [`${HEADER}\n1,1E+00,R,P\n1,1,R,P\n`, "already has a round 1"],
  [`${HEADER}\n1,1.5E+00,R,P\n`, "should be a whole number"],
  [HEADER, "no rounds"],
])("%j is refused with %j", (text, message) => {
  expect(() => parseMatches(text)).toThrow(message);
});

test("a replay scores each mix before the throw is seen", () => {
  const rocks = Array(40).fill([0, 0]);
  expect(edgeOf([replayMatch(STRATEGIES.casual, rocks)])).toEqual({ first20: 90, whole: 95 });
  expect(edgeOf([replayMatch(STRATEGIES.random, rocks)])).toEqual({ first20: 0, whole: 0 });
});

test("the command prints the expert's figures last, as JSON", () => {
  const rows = Array.from({ length: 60 }, (_, round) => `1,${round + 1},${"RPS"[round % 3]},R`);
  const { status, stdout } = replay(Buffer.from(`\ufeff${[HEADER, ...rows].join("\r\n")}`, "utf16le"));
  const figures = JSON.parse(stdout.trim().split("\n").at(-1));
  expect([status, Object.keys(figures)]).toEqual([0, ["first20", "whole"]]);
  expect(figures.whole).toBeGreaterThan(80);
  expect(stdout).toMatch(/random.*casual.*expert.*clear habit in 1 of 1/s);
});

test("the command names a bad line, without a stack trace", () => {
  const { status, stderr } = replay(`${HEADER}\n1,1,R,Q\n`);
  expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining("line 2")]]);
});

test("training is seeded, and learns what its players do from the first round", () => {
  const examples = Array(200)
    .fill([[2, 0]])
    .flatMap(examplesOf);
  const weights = fit(examples, seededRandom(1));
  expect(fit(examples, seededRandom(1))).toEqual(weights);
  expect(replayMatch(makeExpert(weights), [[2, 0]])[0]).toBeGreaterThan(0.95);
});
