"""Says what went wrong in a program, and on which of the pupil's lines."""

import ast
import builtins
import linecache
import re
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

# What each line has printed in this call of the pupil's function. It tells a `print` for `return` from debugging.
printed: Dict[Place, Tuple[object, ...]] = {}
pythons_print = print


def noted_print(*values: object, **options: object) -> None:
    caller = sys._getframe(1)
    if caller.f_code.co_name == "choose":
        printed[caller, caller.f_lineno] = values
    pythons_print(*values, **options)


builtins.print = noted_print


class Fault(Exception):
    """A fault that Python has no error for."""

    def __init__(self, kind: str, detail: str = "", line: Optional[int] = None, advice: Advice = ()) -> None:
        self.kind = kind
        self.detail = detail
        self.line = line
        self.advice = advice


def lines_of(file: str) -> List[str]:
    return [text.rstrip("\n") for text in linecache.getlines(file)]


def nodes_of(file: str) -> List[ast.AST]:
    try:
        return list(ast.walk(ast.parse("\n".join(lines_of(file)))))
    except (SyntaxError, RecursionError):
        return []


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
    if not isinstance(value, str) or value in THROWS or not near(value, THROWS):
        return line
    lines = [at + 1 for at, text in enumerate(lines_of(file)) if f'"{value}"' in text or f"'{value}'" in text]
    return lines[0] if len(lines) == 1 else line


def line_of_key(key: object, nodes: List[ast.AST]) -> Optional[int]:
    """A KeyError is the fault of a table that has a misspelling of that throw."""
    for table in nodes if isinstance(key, str) else []:
        for node in table.keys + table.values if isinstance(table, ast.Dict) else []:
            word = getattr(node, "value", None)
            if isinstance(word, str) and word not in THROWS and near(word, THROWS) and key in (word, *near(word, THROWS)):
                return node.lineno
    return None


def print_for_return(file: str) -> Optional[int]:
    """The line of a `print` that ended its block by showing a throw or a move."""
    last_lines = {block[-1].lineno for node in nodes_of(file) for block in blocks_of(node)}
    for (frame, line), values in reversed(list(printed.items())):
        answers = frame.f_locals.get("moves", THROWS)
        value = values[0].lower() if values and isinstance(values[0], str) else values[0] if values else None
        is_answer = len(values) == 1 and isinstance(value, (str, tuple)) and isinstance(answers, list) and value in answers
        if is_answer and line in last_lines and re.search(r"(^|:)\s*print\b", linecache.getline(file, line)):
            return line
    return None


def blocks_of(node: ast.AST) -> List[List[ast.stmt]]:
    return [block for block in (getattr(node, "body", None), getattr(node, "orelse", None)) if isinstance(block, list) and block]


def explain_name(error: NameError, places: List[Place], nodes: List[ast.AST]) -> Tuple[int, Advice]:
    frame, line = places[-1]
    name = (re.findall(r"'(\w+)'", str(error)) or [""])[0]
    if isinstance(error, UnboundLocalError) or not name:
        return line, ("global", name) if name in frame.f_globals and not callable(frame.f_globals[name]) else ()
    variables = {**frame.f_globals, **frame.f_locals}
    code = frame.f_code
    for outer, _ in reversed(places):
        if code in outer.f_code.co_consts:
            code = outer.f_code
            variables = {**outer.f_locals, **variables}
    lines = lines_of(frame.f_code.co_filename)
    text = lines[line - 1]
    # A comprehension's variable has gone by the time that its error is caught.
    variables = {**dict.fromkeys(re.findall(r"\S.*?\bfor (\w+) in\b", text)), **variables}
    advice = advise_on_name(name, text, variables, nodes)
    # Where the unknown name is the usual spelling, the slip is in the line that should have defined it.
    meant = advice[-1]
    words = [(word, at + 1) for at, each in enumerate(lines) for word in re.findall(r"\w+", each)]
    places_meant = [at for word, at in words if word == meant]
    is_usual = name in HELPERS + ["mine", "theirs", "board", "me", "moves"] or sum(word == name for word, _ in words) > 1
    if meant != name and meant in variables and same_letters(name, meant) and len(places_meant) == 1 and is_usual:
        return places_meant[0], respell(meant, [name])
    return line, advice


def explain(error: BaseException, places: List[Place], is_first_round: bool) -> Tuple[int, Advice]:
    """The line to blame for an error that Python raised as the program ran, and the advice."""
    frame, line = places[-1]
    nodes = nodes_of(frame.f_code.co_filename)
    if isinstance(error, NameError):
        return explain_name(error, places, nodes)
    # From Python 3.11, a traceback has the columns of the expression that failed.
    summary = [each for each in traceback.extract_tb(error.__traceback__) if each.filename == frame.f_code.co_filename][-1]
    span = (line, getattr(summary, "colno", -1), getattr(summary, "end_colno", -1))
    spans = {tuple(getattr(node, key, None) for key in ("lineno", "col_offset", "end_col_offset")): node for node in nodes}
    empty_lists = [name for name in ("mine", "theirs") if is_first_round and frame.f_locals.get(name) == []]
    table_line = isinstance(error, KeyError) and error.args and line_of_key(error.args[0], nodes)
    return table_line or line, advise_on_value(error, spans.get(span), empty_lists)


def describe(error: BaseException, root: str, path: str, is_first_round: bool) -> Dict[str, object]:
    all_places = [each for each in traceback.walk_tb(error.__traceback__) if each[0].f_code.co_filename.startswith(root)]
    # No argument can make a name unknown.
    places = all_places if isinstance(error, NameError) else without_helpers(all_places)
    file, line = (places[-1][0].f_code.co_filename, places[-1][1]) if places else (path, None)
    kind = next((kind for error_type, kind in KINDS.items() if isinstance(error, error_type)), "error")
    detail, advice = "", ()
    if isinstance(error, Fault):
        kind, detail, line, advice = error.kind, error.detail, error.line, error.advice
        print_line = kind == "nothingReturned" and print_for_return(file)
        if print_line:
            line, advice = print_line, ("printIsNotReturn",)
    elif isinstance(error, SyntaxError) and str(error.filename).startswith(root):
        file, detail = error.filename, f"{type(error).__name__}: {error.msg}"
        at, advice = advise_on_syntax(error, lines_of(file))
        line = at + 1
    elif isinstance(error, ModuleNotFoundError):
        kind, detail = "module", (error.name or str(error)).split(".")[0]
        advice = respell(detail, [name for name in near(detail, MODULES) if same_letters(name, detail)])
        if advice:
            kind, detail = "error", f"ModuleNotFoundError: {error}"
    elif kind == "error":
        # From Python 3.12 this ends with "Did you mean", which for an attribute is one that exists.
        summary = traceback.TracebackException(type(error), error, error.__traceback__, limit=0)
        detail = "".join(summary.format_exception_only())[:200].strip().replace("entry.", "", 1)
        meant = isinstance(error, AttributeError) and re.search(r"Did you mean:? '(\w+)'", detail)
        if isinstance(error, NameError):
            detail = f"{type(error).__name__}: {error}"
        if places != all_places:
            advice = ("inHelper", all_places[len(places)][0].f_code.co_name)
        elif meant:
            advice = ("didYouMean", meant[1])
        elif places:
            line, advice = explain(error, places, is_first_round)
    fault = {"kind": kind, "detail": detail[:200], "file": file[len(root) :], "line": line}
    return {**fault, **dict(zip(("advice", "subject"), (part[:40] for part in advice)))}


def never_equal(source: bytes, parameters: List[str]) -> Dict[str, object]:
    """A warning for `theirs == "rock"`, which raises nothing and is never true."""
    if not re.search(rb"\b(mine|theirs)\s*[=!]=|[=!]=\s*(mine|theirs)\b", source):
        return {}
    for function in ast.parse(source).body:
        if isinstance(function, ast.FunctionDef) and function.name == "choose":
            nodes = list(ast.walk(function))
            assigned = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
            for node in nodes:
                if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.Eq, ast.NotEq)):
                    sides = [node.left, node.comparators[0]]
                    lists = {side.id for side in sides if isinstance(side, ast.Name)} & set(parameters) - assigned
                    if lists and any(isinstance(getattr(side, "value", None), str) for side in sides):
                        return {"warning": {"kind": "neverEqual", "detail": lists.pop(), "line": node.lineno}}
    return {}
