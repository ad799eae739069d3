"""Says what went wrong in a program, and on which of the pupil's lines."""

import ast
import builtins
import linecache
import re
import reprlib
import sys
import traceback
import types
from typing import Dict, List, Optional, Tuple

from recess_advice import MODULES, THROWS, Advice, advise_on_name, advise_on_value, near, respell, same_letters
from recess_advice_syntax import advise_on_syntax, code_lines, margin

# A frame of the pupil's, and the line that it had reached.
Place = Tuple[types.FrameType, int]
KINDS = {EOFError: "input", SystemExit: "exited", MemoryError: "memory", RecursionError: "recursion"}
# The functions that come with the starters. When one fails, it was given something wrong.
HELPERS = ["last_of", "other", "free", "after", "wins", "has_line", "takes", "sends_to"]
GIVEN_NAMES = [*HELPERS, "mine", "theirs", "board", "me", "moves", "move", "BEATS"]

# What each line has printed in this call of the pupil's function. It tells a `print` for `return` from debugging.
printed: Dict[int, Tuple[types.FrameType, Tuple[object, ...]]] = {}
pythons_print = print


def noted_print(*values: object, **options: object) -> None:
    caller = sys._getframe(1)
    if caller.f_code.co_name == "choose":
        printed[caller.f_lineno] = (caller, values)
    pythons_print(*values, **options)


builtins.print = noted_print


def shown(value: object) -> str:
    """Addresses differ from run to run, so they go before the text is cut."""
    short = reprlib.Repr()
    short.maxother = sys.maxsize
    return re.sub(r" at 0x\w+", "", short.repr(value))[:60]


class Fault(Exception):
    """A fault that Python has no error for."""

    def __init__(self, kind: str, detail: str = "", line: Optional[int] = None, advice: Advice = ()) -> None:
        self.kind = kind
        self.detail = detail
        self.line = line
        self.advice = advice


def lines_of(file: str) -> List[str]:
    return [text.rstrip("\n") for text in linecache.getlines(file)]


def without_helpers(places: List[Place]) -> List[Place]:
    """The places, outermost first, as far as the first call of a helper."""
    names = [frame.f_code.co_name for frame, _ in places]
    return places[: next((depth for depth, name in enumerate(names) if depth > 0 and name in HELPERS), None)]


def while_around(file: str, line: int) -> Optional[int]:
    lines = lines_of(file)[:line]
    depth = sys.maxsize
    for at in reversed(code_lines(lines)):
        if len(margin(lines[at])) < depth:
            depth = len(margin(lines[at]))
            if re.match(r"\s*while\b", lines[at]):
                return at + 1
    return None


def place_of(frame: Optional[types.FrameType], root: str) -> Dict[str, object]:
    """Where a program was stopped: at the innermost `while` that is running, or else at the pupil's innermost line."""
    places = [each for each in traceback.walk_stack(frame) if each[0].f_code.co_filename.startswith(root)][::-1]
    running = list(dict.fromkeys((frame.f_code.co_filename, line) for frame, line in reversed(without_helpers(places))))
    loops = [(file, while_around(file, line)) for file, line in running]
    return next(({"file": file[len(root) :], "line": line} for file, line in loops + running if line), {})


def line_of_answer(value: object, file: str, line: Optional[int]) -> Optional[int]:
    """An answer that is no throw may have been misspelt in a table, far from its `return`."""
    is_odd_word = isinstance(value, str) and len(value) > 1 and value not in THROWS
    return (is_odd_word and misspelt_in_table(value, file)) or line


def misspelt_in_table(value: str, file: str) -> Optional[int]:
    """The line of a dictionary that misspells a throw, where this value is that throw or that misspelling."""
    for line, text in enumerate(lines_of(file), 1):
        for pair in re.findall(r"""["'](\w+)["']: *["'](\w+)["']""", text):
            if any(value in (word, throw) for word in pair for throw in near(word, THROWS)):
                return line
    return None


def print_for_return() -> Optional[int]:
    """The line of a `print` that ended its block by showing a throw or a move."""
    for line, (frame, values) in reversed(list(printed.items())):
        lines = lines_of(frame.f_code.co_filename)
        below = next((lines[at] for at in code_lines(lines) if at >= line), "")
        ends_block = re.match(r"\s*print\b", lines[line - 1]) and len(margin(below)) < len(margin(lines[line - 1]))
        answers = frame.f_locals.get("moves", THROWS)
        is_answer = isinstance(answers, list) and repr(values).lower() in [repr((each,)) for each in answers]
        if is_answer and (ends_block or re.search(r":\s*print\b", lines[line - 1])):
            return line
    return None


def explain_name(name: str, frame: types.FrameType, line: int) -> Tuple[int, Advice]:
    lines = lines_of(frame.f_code.co_filename)
    # A function or a module has a __name__, and `global` would let the pupil write over it.
    if name in frame.f_globals and not hasattr(frame.f_globals[name], "__name__"):
        return line, ("global", name)
    # A comprehension's variable has gone by the time that its error is caught.
    variables = {**dict.fromkeys(re.findall(r"\S +for (\w+) in\b", lines[line - 1])), **frame.f_globals, **frame.f_locals}
    # Where the unknown name is the usual spelling, the slip is in the line that should have defined it.
    words = [(word, number) for number, text in enumerate(lines, 1) for word in re.findall(r"\w+", text)]
    twins = [(word, number) for word, number in words if word in variables and same_letters(word, [name])]
    if len(twins) == 1 and (name in GIVEN_NAMES or sum(word == name for word, _ in words) > 1):
        return twins[0][1], respell(twins[0][0], [name])
    advice = advise_on_name(name, lines[line - 1], "\n".join(lines), variables)
    # Python does know a function's own variable, whose line was only not reached.
    return line, advice or (() if name in frame.f_code.co_varnames else ("unknownName", name))


def explain(error: BaseException, frame: types.FrameType, line: int, is_first_round: bool) -> Tuple[int, Advice]:
    """The line to blame for an error that Python raised as the program ran, and the advice."""
    file = frame.f_code.co_filename
    unknown = isinstance(error, NameError) and re.search(r"'(\w+)'", str(error))
    if unknown:
        return explain_name(unknown[1], frame, line)
    # From Python 3.11, a traceback has the columns of the expression that failed.
    place = [each for each in traceback.extract_tb(error.__traceback__) if each.filename == file][-1]
    try:
        failed = ast.parse(lines_of(file)[line - 1].encode()[place.colno : place.end_colno], mode="eval").body
    except (AttributeError, SyntaxError):
        failed = ast.Pass()
    empty_lists = [name for name in ("mine", "theirs") if is_first_round and frame.f_locals.get(name) == []]
    table_line = isinstance(error, KeyError) and misspelt_in_table(str(error).strip("'"), file)
    return table_line or line, advise_on_value(error, failed, empty_lists)


def describe(error: BaseException, root: str, path: str, is_first_round: bool) -> Dict[str, object]:
    all_places = [each for each in traceback.walk_tb(error.__traceback__) if each[0].f_code.co_filename.startswith(root)]
    # No argument can make a name unknown.
    places = all_places if isinstance(error, NameError) else without_helpers(all_places)
    file, line = (places[-1][0].f_code.co_filename, places[-1][1]) if places else (path, None)
    kind = next((kind for error_type, kind in KINDS.items() if isinstance(error, error_type)), "error")
    if kind == "recursion" and not places:
        # It was the compiler that went too deep, and no function of the pupil's.
        kind = "error"
    detail, advice = "", ()
    if isinstance(error, Fault):
        kind, detail, line, advice = error.kind, error.detail, error.line, error.advice
        print_line = kind == "nothingReturned" and print_for_return()
        if print_line:
            line, advice = print_line, ("printIsNotReturn",)
    elif isinstance(error, SyntaxError) and str(error.filename).startswith(root):
        file, detail = error.filename, f"{type(error).__name__}: {error.msg}"
        at, advice = advise_on_syntax(error, lines_of(file))
        line = at + 1 if error.lineno else None
    elif isinstance(error, ModuleNotFoundError):
        kind, detail = "module", (error.name or str(error)).split(".")[0]
        advice = respell(detail, same_letters(detail, MODULES))
        if advice:
            kind, detail = "error", f"ModuleNotFoundError: {error}"
    elif kind == "error":
        # From Python 3.12 this ends with "Did you mean", which for an attribute is one that exists.
        summary = traceback.TracebackException(type(error), error, error.__traceback__, limit=0)
        detail = "".join(summary.format_exception_only())[:200].strip().replace("entry.", "", 1)
        meant = isinstance(error, AttributeError) and re.search(r"Did you mean:? '(\w+)'", detail)
        if isinstance(error, NameError):
            # For a name, Python's guess is often one of its own, such as min for mien.
            detail = f"{type(error).__name__}: {error}"
        if places != all_places:
            advice = ("inHelper", all_places[len(places)][0].f_code.co_name)
        elif meant:
            advice = ("didYouMean", meant[1])
        elif places:
            line, advice = explain(error, *places[-1], is_first_round)
    fault = {"kind": kind, "detail": detail[:200], "file": file[len(root) :], "line": line}
    return {**fault, **dict(zip(("advice", "subject"), (part[:40] for part in advice)))}
