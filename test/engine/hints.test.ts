import { describe, expect, test } from "vitest";
import { withHint } from "../../src/client/program/hint";
import { programmingOf } from "../../src/engine/contest/games";
import { parseConditions } from "../../src/engine/contest/settings";
import { earnsStar } from "../../src/engine/contest/stars";
import { GAME_IDS } from "../../src/engine/games";
import { LANGUAGES, DEFAULT_LANGUAGE as t } from "../../src/i18n/messages";
import { programScreenOf } from "../../src/views/contest/games";
import { isStarter } from "../../src/views/contest/python";
import { solutionsOf } from "../workshop/solutions";

describe.each(GAME_IDS)("the ladder of %s", (game) => {
  const screen = programScreenOf(game);
  const { ladder } = programmingOf(game);
  const rungs = screen.rungs(t, "classic").filter(({ id }) => ladder.includes(id));
  const hinted = rungs.filter(({ hint }) => hint);

  test("has a rung for each star, and ends with words only and then two bonus rungs", () => {
    expect(rungs.map(({ id }) => id)).toEqual(ladder);
    expect(hinted.at(-1).hint.code).toBeUndefined();
    expect(rungs.slice(hinted.length).map(({ id }) => id)).toEqual(["casual", "expert"]);
  });

  test("names a new piece of Python at each rung, in two lines", () => {
    expect(new Set(hinted.map(({ hint }) => hint.python.about)).size).toBe(hinted.length);
    for (const { hint } of hinted) expect(hint.python.example.split("\n")).toHaveLength(2);
  });

  test("has gaps that widen, and an answer for each", () => {
    const steps = solutionsOf(game).filter(({ given }) => given);
    const widest = steps.map(({ fills }) => Math.max(...fills.map((fill) => fill.length)));
    expect(widest).toEqual(widest.toSorted((a, b) => a - b));
    for (const { given, fills } of steps) expect(given.match(/___/g)).toHaveLength(fills.length);
  });

  test("has a starter that is known in any language, but not once it is changed", () => {
    for (const language of LANGUAGES) expect(isStarter(game, screen.starter(language))).toBe(true);
    expect(isStarter(game, solutionsOf(game)[1].source)).toBe(false);
    expect(isStarter(game, `${screen.starter(t)}\nchoose = max\n`)).toBe(false);
  });
});

test("the starters of earlier releases are still starters", () => {
  expect(isStarter("rps", 'def choose(mine, theirs):\n    # Change it.\n    return "rock"\n')).toBe(true);
  const helper = 'def other(mark):\r\n    return "O" if mark == "X" else "X"\r\n';
  expect(isStarter("tictactoe", `def choose(board, me, moves):\r\n    return moves[0]\r\n\r\n${helper}`)).toBe(true);
});

describe("a hint's code", () => {
  const hint = { code: "if ___ in moves:\n    return ___" };
  const ownPart = (game, source, given = hint) => withHint(t, game, source, given).split(/\n+# /)[0];

  test.each([
    [
      "above the function's own return, and not an inner one",
      "def choose(board, me, moves):\n    for m in moves:\n        return m\n    return max(\n        moves)\n",
      "def choose(board, me, moves):\n    for m in moves:\n        return m\n    if ___ in moves:\n        return ___\n    return max(\n        moves)",
    ],
    [
      "in the pupil's own indent and names",
      "def choose(b, me, cells):\n\treturn cells[0]",
      "def choose(b, me, cells):\n\tif ___ in cells:\n\t\treturn ___\n\treturn cells[0]",
    ],
    [
      "into a function of one line",
      "def choose(board, me, moves): return moves[0]\nx = 1",
      "def choose(board, me, moves):\n    if ___ in moves:\n        return ___\n    return moves[0]\nx = 1",
    ],
    [
      "at the end of a function with no return",
      "def choose(board, me, moves):\n  print(me)\n\nx = 1",
      "def choose(board, me, moves):\n  print(me)\n  if ___ in moves:\n    return ___\n\nx = 1",
    ],
  ])("goes %s", (_, source, expected) => expect(ownPart("tictactoe", source)).toBe(expected));

  test("is not added twice, and brings the helpers or the whole starter where they are missing", () => {
    for (const source of ["", "x = 1", "def choose(board, me, moves):\n    return moves[0]"]) {
      const once = withHint(t, "tictactoe", source, hint);
      expect(once.match(/^def \w+/gm)).toEqual(["def choose", "def other", "def after", "def free", "def wins"]);
      expect(once).toContain("\n    if ___ in moves:\n        return ___\n    return moves[0]");
      expect(withHint(t, "tictactoe", once, hint)).toBe(once);
    }
  });

  test("replaces only choose in a match of throws, and keeps a table that the pupil has filled", () => {
    const source = "BEATS = {1: 2}\n\ndef choose(a, b):\n    return 1\n\n# mine\ndef own():\n    pass\n";
    expect(withHint(t, "rps", source, { table: "BEATS = ___", code: "return ___" })).toMatch(
      /^BEATS = \{1: 2\}\n\ndef choose\(mine, theirs\):\n {4}#.*\n {4}return ___\n\n# mine\ndef own\(\):\n {4}pass\n/,
    );
  });
});

describe("a star", () => {
  async function decide(fields, rung, resultOf) {
    const played = [];
    const play = async (_source, opponent, { rounds }) => {
      played.push([opponent, rounds]);
      return { faults: [null, null], record: "", ...resultOf(opponent) };
    };
    return { hasStar: await earnsStar({ play, conditions: parseConditions(fields), source: "", rung }), played };
  }
  const wins = () => ({ wins: [90, 0] });

  test("is played over at least 100 rounds, and only for a rung of the ladder", async () => {
    expect(await decide({ rounds: "10" }, "cycle", wins)).toEqual({ hasStar: true, played: [["cycle", 100]] });
    expect(await decide({}, "random", wins)).toEqual({ hasStar: false, played: [] });
  });

  test("is not earned by a program that led and then failed", async () => {
    const fails = () => ({ wins: [90, 0], faults: [{ kind: "error" }, null] });
    for (const rung of ["cycle", "everyone", "expert"]) expect((await decide({}, rung, fails)).hasStar).toBe(false);
  });

  test("against everyone takes six wins, and no more matches than that needs", async () => {
    expect((await decide({}, "everyone", wins)).played).toHaveLength(7);
    const five = programmingOf("rps").field.slice(1, 6);
    expect((await decide({}, "everyone", (id) => ({ wins: [five.includes(id) ? 90 : 0, 0] }))).hasStar).toBe(false);
  });

  test("for a draw is only for an expert that cannot be beaten", async () => {
    const stars = await Promise.all(GAME_IDS.map((game) => decide({ game }, "expert", () => ({ wins: [0, 0] }))));
    expect(GAME_IDS.filter((_, index) => !stars[index].hasStar)).toEqual(["ultimate"]);
  });
});

test("a hint replaces all of a choose that has a slip in it", () => {
  const { hint } = programScreenOf("rps").rungs(t, "classic")[1];
  const withBody = (condition) =>
    `def choose(mine, theirs):\n    if ${condition}:\n        return "rock"\n    return "paper"\n\n\nLATER = 1\n`;
  expect(withHint(t, "rps", withBody('last_of(theirs) = "rock"'), hint)).toBe(
    withHint(t, "rps", withBody("mine"), hint),
  );
});
