import { type Fault, OWN_FAULT } from "./fault";

/** A program can name an error anything, so only these names reach the projector. */
const PYTHON_ERRORS = [
  "AttributeError",
  "ImportError",
  "IndentationError",
  "IndexError",
  "KeyError",
  "NameError",
  "SyntaxError",
  "TabError",
  "TypeError",
  "UnboundLocalError",
  "ValueError",
  "ZeroDivisionError",
] as const;

/** How a Test ended, by the word of the pupil's browser. */
export type TestResult =
  "ran" | { kind: Fault["kind"]; error: (typeof PYTHON_ERRORS)[number] | null; line: number | null };

/** `test` is "ran", a fault's kind, or Python's name for an error. Any other word is an error with no name. */
export function parseTestResult(test: string, line: unknown): TestResult {
  if (test === "ran") return test;
  return {
    kind: OWN_FAULT.entries.kind.options.find((kind) => kind === test) ?? "error",
    error: PYTHON_ERRORS.find((name) => name === test) ?? null,
    line: /^[1-9]\d{0,4}$/.test(String(line)) ? Number(line) : null,
  };
}
