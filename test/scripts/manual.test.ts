import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** Each of these fails, or means something else, in PowerShell or cmd. */
const NOT_PORTABLE = /&&|[|#$\\']|^\w+=| -- |^(curl|python3|printf|cp|export) /;

test.each(PAGES)("every command in %s can be typed in PowerShell, cmd and a POSIX shell", (page) => {
  const text = readFileSync(page, "utf8");
  const blocks = [...text.matchAll(/```sh\s+(.*?)```/gs)].flatMap(([, block]) => block.split(/\r?\n/));
  const inline = [...text.matchAll(/`((?:npm|npx|node|curl|python3) [^`]+)`/g)].map(([, command]) => command);
  expect([...blocks, ...inline].filter((command) => NOT_PORTABLE.test(command.replace(/"[^"$]*"/g, "")))).toEqual([]);
});
