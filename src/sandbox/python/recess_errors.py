"""Says where a program went wrong, and picks advice that is true of it. Without any, Python's own words stand."""

import ast
import keyword
import linecache
import re
import sys
import traceback
import types
from typing import Dict, List, Optional, Tuple

Advice = Tuple[str, ...]
THROWS = ["rock", "paper", "scissors", "well", "lizard", "spock", "r", "p", "s", "x", "o"]
STANDARD_MODULES = getattr(sys, "stdlib_module_names", ["random", "math", "collections"])
KINDS = {EOFError: "input", SystemExit: "exited", MemoryError: "memory", RecursionError: "recursion"}


class Fault(Exception):
    """One that we name ourselves."""

    def __init__(self, kind: str, detail: str = "", line: Optional[int] = None) -> None:
        self.kind, self.detail, self.line = kind, detail, line


def place_of(frame: Optional[types.FrameType], root: str) -> Dict[str, object]:
    """The innermost line of the pupil's own that is running."""
    while frame and not frame.f_code.co_filename.startswith(root):
        frame = frame.f_back
    return {"file": frame.f_code.co_filename[len(root) :], "line": frame.f_lineno} if frame else {}


def describe(error: BaseException, root: str, path: str, is_first_round: bool) -> Dict[str, object]:
    frames = [each for each in traceback.walk_tb(error.__traceback__) if each[0].f_code.co_filename.startswith(root)]
    frame, line = frames[-1] if frames else (None, None)
    file = frame.f_code.co_filename if frame else path
    kind = next((kind for error_type, kind in KINDS.items() if isinstance(error, error_type)), "error")
    detail, advice = "", ()
    if isinstance(error, Fault):
        kind, detail, line = error.kind, error.detail, error.line
        if kind == "nothingReturned" and "print(" in linecache.getline(file, line or 0):
            advice = ("printIsNotReturn",)
    elif isinstance(error, SyntaxError) and str(error.filename).startswith(root):
        file, line, detail = error.filename, error.lineno, f"{type(error).__name__}: {error.msg}"
        advice = advise_on_syntax(error, linecache.getline(file, line or 0), linecache.getlines(file)[: (line or 1) - 1])
    elif isinstance(error, ModuleNotFoundError):
        kind, detail = "module", (error.name or str(error)).split(".")[0]
        if detail.lower() != detail and detail.lower() in STANDARD_MODULES:
            kind, detail, advice = "error", f"ModuleNotFoundError: {error}", ("lowerCase", detail.lower())
    elif kind == "error":
        # From Python 3.12, this has "Did you mean".
        summary = traceback.TracebackException(type(error), error, error.__traceback__, limit=0)
        detail = "".join(summary.format_exception_only())[:200].strip().replace("entry.", "", 1)
        text = linecache.getline(file, line or 0)
        advice = advise(error, detail, frame.f_globals if frame else {}, text if is_first_round else None)
    fault = {"kind": kind, "detail": detail[:200], "file": file[len(root) :], "line": line}
    return {**fault, **dict(zip(("advice", "subject"), (part[:40] for part in advice)))}


def advise_on_syntax(error: SyntaxError, text: str, lines_above: List[str]) -> Advice:
    first_word = (re.findall(r"\w+", text) or [""])[0]
    strange = re.search(r"U\+([0-9A-F]+)", error.msg)
    if strange:
        return ("character", chr(int(strange[1], 16)))
    if text.lstrip().startswith("```"):
        return ("fence",)
    if re.match(r"\s*else\s+if\b", text):
        return ("elif",)
    if first_word.lower() != first_word and keyword.iskeyword(first_word.lower()) and re.match(r"\s*\w+\s*[^=\s]", text):
        return ("lowerCase", first_word.lower())
    if first_word in ("if", "elif", "while") and re.search(r"[^=!<>:]=[^=]", re.sub(r"\(.*\)|#.*", "", text) or text):
        return ("equals",)
    if "outside function" in error.msg or (isinstance(error, IndentationError) and text.startswith("return")):
        return ("outsideFunction",)
    if isinstance(error, IndentationError):
        is_first = all(re.match(r"\s*(#|$)", above) for above in lines_above)
        return ("allIndented",) if is_first else ("indentation",)
    if "expected ':'" in error.msg and ":" not in text:
        return ("colon",)
    return ("unclosed",) if re.search("never closed|unterminated", error.msg) else ()


def advise(error: BaseException, detail: str, variables: Dict[str, object], first_round_line: Optional[str]) -> Advice:
    name = (re.findall(r"'(\w+)'", detail) or [""])[0]
    meant = re.search(r"Did you mean:? '(\w+)'", detail)
    if isinstance(error, UnboundLocalError):
        return ("global", name) if name in variables else ()
    if isinstance(error, NameError):
        if name in STANDARD_MODULES:
            return ("importIt", name)
        if name.lower() in THROWS and (len(name) > 1 or name.isupper()):
            return ("quotes", name)
        return ("didYouMean", meant[1]) if meant else ("unknownName", name)
    if meant:
        return ("didYouMean", meant[1])
    if first_round_line is not None and isinstance(error, (IndexError, ValueError, ZeroDivisionError)):
        if re.search(r"\b(mine|theirs)\b", first_round_line) and re.search("empty|out of range|by zero", detail):
            return ("firstRound",)
    if isinstance(error, IndexError) and "out of range" in detail:
        return ("noItem",)
    by_type = {KeyError: "noKey", ZeroDivisionError: "zero", PermissionError: "readOnly"}
    return (by_type[type(error)],) if type(error) in by_type else ()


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
