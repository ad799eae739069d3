import { serialize } from "node:v8";
import { describe, expect, test } from "vitest";
import { withSave } from "../../src/engine/contest/save";
import {
  MAX_VERSIONS,
  NO_WORK,
  versionId,
  withHandIn,
  withHandInOf,
  withStarChecked,
} from "../../src/engine/contest/versions";
import { workFromFormat3 } from "../../src/objects/formats/work";

let now = 1000;
const saved = (work, ...saves) =>
  saves.reduce((before, fields) => withSave(before, fields, { game: "rps", now: now++ }), work);
const sourcesIn = ({ versions }) => versions.map(({ source }) => source);
/** Programs that have nothing in common. */
const unlike = (count) => Array.from({ length: count }, (_, index) => ({ source: versionId(`${index}`).repeat(4) }));

describe("a save", () => {
  test("rewrites only what its own run of typing wrote, until that is kept", () => {
    const typed = saved(NO_WORK, { source: "a", typing: "x" }, { source: "ab", typing: "x" });
    expect(sourcesIn(typed)).toEqual(["ab"]);
    const next = { source: "abc", typing: "x" };
    expect(sourcesIn(saved(typed, { ...next, typing: "y" }))).toEqual(["abc", "ab"]);
    expect(sourcesIn(saved(typed, { source: "abc" }))).toEqual(["abc", "ab"]);
    for (const reason of [{ keep: "yes" }, { test: "ran" }, { stars: "cycle" }, { typing: "y" }]) {
      expect(sourcesIn(saved(typed, { source: "ab", typing: "x", ...reason }, next))).toEqual(["abc", "ab"]);
    }
    const handedIn = withHandInOf(typed, versionId("ab"), { contest: 1, now });
    expect(sourcesIn(saved(handedIn, next))).toEqual(["abc", "ab"]);
  });

  test("changes nothing when it is repeated, or overtaken", () => {
    const fields = { source: "a\r\n", test: "NameError", line: "2", stars: "cycle" };
    const work = saved(NO_WORK, fields);
    expect(saved(work, fields, {})).toBe(work);
    const typed = saved(work, { source: "later", typing: "x", at: "900" });
    expect(saved(typed, { source: "earlier", typing: "x", at: "800" })).toBe(typed);
  });

  test("cannot be dated in the future, nor be too long", () => {
    expect(sourcesIn(saved(NO_WORK, { source: "a", at: "99999999" }, { source: "b" }))).toEqual(["b", "a"]);
    expect(saved(NO_WORK, { source: "#".repeat(20_001) })).toMatchObject({ refused: "too_long" });
  });

  test.each([
    [{ test: "ran" }, "ran"],
    [
      { test: "steps", line: "3" },
      { kind: "steps", error: null, line: 3 },
    ],
    [
      { test: "IndexError", line: "-1" },
      { kind: "error", error: "IndexError", line: null },
    ],
    [
      { test: "TeacherSmellsError", line: "words" },
      { kind: "error", error: null, line: null },
    ],
  ])("with %j ends its Test in one of a fixed list of ways", (fields, result) => {
    expect(saved(NO_WORK, { source: "a", ...fields }).versions[0].test).toEqual(result);
  });
});

describe("a full list", () => {
  test("drops the oldest, but not a star's, a hand-in or the latest that ran", () => {
    const starred = saved(NO_WORK, { source: "starred", stars: "cycle" }, { source: "ran", test: "ran" });
    const others = unlike(MAX_VERSIONS + 5);
    const work = saved(withHandIn(starred, "handed in", { contest: 1, now: now++ }), ...others);
    const newest = others.map(({ source }) => source).slice(1 - MAX_VERSIONS);
    expect(sourcesIn(work)).toEqual([...newest.reverse(), "handed in", "ran", "starred"]);
  });

  test("first drops one that is nearly the same as the next, unless it is recent", () => {
    const [first, second, ...rest] = unlike(MAX_VERSIONS);
    const like = ({ source }) => ({ source: `${source} ` });
    expect(sourcesIn(saved(NO_WORK, first, second, like(second), ...rest))).not.toContain(second.source);
    expect(sourcesIn(saved(NO_WORK, first, ...rest, second, like(second)))).not.toContain(first.source);
  });

  test("fits in a row, with the longest programs handed in to many contests", () => {
    let work = saved(NO_WORK, { source: "starred", stars: "cycle" });
    for (let contest = 1; contest <= 40; contest++) {
      work = withHandIn(work, String.fromCodePoint(0x1f600 + contest).repeat(20_000), { contest, now: now++ });
      expect(serialize(work).length).toBeLessThan(2_000_000);
    }
    expect(work.handIns.at(-1).contest).toBe(40);
    for (const { version } of [...work.handIns, ...work.stars])
      expect(work.versions.map(({ id }) => id)).toContain(version);
  });
});

test("a star stays with its version, and only a refuted or an old one is earned again", () => {
  const earn = (work, source) => saved(work, { source, stars: "cycle,made-up" });
  const check = (work, source, isEarned) => withStarChecked(work, "cycle", versionId(source), isEarned);
  const old = saved(NO_WORK, { stars: "cycle" });
  const waiting = earn(old, "a");
  expect(old.stars).toMatchObject([{ rung: "cycle", version: null, check: "waiting" }]);
  expect(saved(earn(waiting, "b"), { stars: "cycle" }).stars).toMatchObject([{ version: versionId("a") }]);
  expect(check(waiting, "b", true)).toBe(waiting);
  expect(check(earn(check(waiting, "a", true), "b"), "a", false).stars).toMatchObject([{ check: "confirmed" }]);

  const refuted = check(waiting, "a", false);
  expect(earn(refuted, "a").stars).toMatchObject([{ check: "refuted" }]);
  expect(earn(refuted, "b").stars).toMatchObject([{ version: versionId("b"), check: "waiting" }]);
});

test("each contest has one hand-in, and an earlier one stays in the list", () => {
  const handIns = [
    ["a", 1],
    ["b", 2],
    ["c", 2],
  ];
  const work = handIns.reduce(
    (before, [source, contest]) => withHandIn(before, source, { contest, now: now++ }),
    NO_WORK,
  );
  expect(work.handIns.map(({ version }) => version)).toEqual([versionId("a"), versionId("c")]);
  expect(sourcesIn(work)).toEqual(["c", "b", "a"]);
});

test("a row in format 3 keeps its draft, its earlier draft, its hand-in and its stars", () => {
  const row = {
    draft: "draft",
    earlierDraft: "earlier",
    stars: ["cycle"],
    test: { error: "NameError", line: 4 },
    handIn: { at: 7, isStarter: false },
    handInTest: "ran",
  };
  expect(workFromFormat3(row, "handed in", { contest: 2, now })).toMatchObject({
    versions: [
      { source: "draft", test: { error: "NameError", line: 4 } },
      { source: "handed in", test: "ran" },
      { source: "earlier", test: null },
    ],
    stars: [{ rung: "cycle", version: null, check: "waiting" }],
    handIns: [{ contest: 2, version: versionId("handed in"), at: 7 }],
  });
  expect(sourcesIn(workFromFormat3(undefined, "alone", { contest: 1, now }))).toEqual(["alone"]);
});
