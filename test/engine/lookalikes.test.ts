import { expect, test } from "vitest";
import { mendPython } from "../../src/engine/contest/lookalikes";

test.each([
  ['if last == "rock”: return “paper"', 'if last == "rock": return "paper"'],
  ['if last == "rock”: return "paper"', 'if last == "rock": return "paper"'],
  ['if last == “rock": return “paper"', 'if last == "rock": return "paper"'],
  ["if last == 'rock’: return ‘paper'", "if last == 'rock': return 'paper'"],
  ['return "rock”', 'return "rock"'],
  ["return ”rock”", 'return "rock"'],
  ["return „rock“", 'return "rock"'],
  ["return « rock »", 'return "rock"'],
  ["return [«\u00a0rock\u202f»，“ ”]", 'return ["rock"," "]'],
  ["“““Plays rock.”””", '"""Plays rock."""'],
  ["return “rock\u200b”", 'return "rock"'],
])("%s is mended", (typed, meant) => {
  expect(mendPython(typed)).toBe(meant);
});

test.each([
  'print("She said “rock” twice", "« paper »")',
  'print("5” tall", "x")',
  "print('it’s the boys’ turn', 'x')",
  'print("„rock”", "x")  # “rock”',
])("%s is left alone", (line) => {
  expect(mendPython(line)).toBe(line);
});
