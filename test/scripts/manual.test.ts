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

test("each step of Follow one move links to a file that has its lines", () => {
  const [section] = /## Follow one move.*?(?=\n## )/s.exec(readFileSync("docs/architecture.md", "utf8"));
  const steps = [...section.matchAll(/\]\(\.\.\/(\S+)\):\s+```tsx?\s(.*?)```/gs)];
  const unindented = (code) => code.replace(/\s*\n\s*/g, "\n").trim();
  expect(steps).toHaveLength(6);
  for (const [, path, lines] of steps)
    expect(unindented(readFileSync(path, "utf8")), path).toContain(unindented(lines));
});

test.each(PAGES)("every command in %s can be typed in PowerShell, cmd and a POSIX shell", (page) => {
  const text = readFileSync(page, "utf8");
  const blocks = [...text.matchAll(/```sh\s+(.*?)```/gs)].flatMap(([, block]) => block.split(/\r?\n/));
  const inline = [...text.matchAll(/`((?:npm|npx|node|curl|python3) [^`]+)`/g)].map(([, command]) => command);
  expect([...blocks, ...inline].filter((command) => NOT_PORTABLE.test(command.replace(/"[^"$]*"/g, "")))).toEqual([]);
});
