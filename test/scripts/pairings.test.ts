import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("one game's state, options, rules, bot or screen do not compile as another's", () => {
  const lines = readFileSync("test/types/pairings.ts", "utf8").split("\n");
  const { stdout } = spawnSync("npx tsc -p test/types --pretty false", { shell: true, encoding: "utf8" });
  const failing = [...stdout.matchAll(/pairings\.ts\((\d+),/g)].map(
    ([, line]) => lines[line - 1].match(/const (\w+)/)[1],
  );
  expect(failing).toEqual(["wrongState", "wrongOptions", "wrongRules", "wrongBot", "wrongStep", "wrongScreen"]);
});
