import type { Entry, MatchStart } from "../../engine/contest/program";
import advice from "./recess_advice.py";
import syntaxAdvice from "./recess_advice_syntax.py";
import checks from "./recess_checks.py";
import errors from "./recess_errors.py";
import forms from "./recess_forms.py";
import match from "./recess_match.py";

/** The modules that let a pupil's Python play. Their names cannot clash with a pupil's own. */
export const PYTHON_FILES: Entry["files"] = [
  ["recess_advice.py", advice],
  ["recess_advice_syntax.py", syntaxAdvice],
  ["recess_checks.py", checks],
  ["recess_errors.py", errors],
  ["recess_forms.py", forms],
  ["recess_match.py", match],
];

/** The first message of a match, for an entry whose files are in `root`. */
export function startMessage({ path }: Entry, start: MatchStart, root: string): string {
  return JSON.stringify({ start: { ...start, path, root } });
}
