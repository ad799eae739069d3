"""What can be told of a program before it runs: a gap from a hint, and a comparison that is never true."""

import ast
import contextlib
import io
import tokenize
from typing import Dict, Iterator, Optional, Tuple

from recess_advice import THROWS, Advice
from recess_errors import Fault

# What the game gives to `choose`. The lists have no names of their own, and are known by what they hold.
PARAMETERS = {"mine": "throws", "theirs": "throws", "board": "board", "me": "cell", "moves": "moves"}
ITEMS = {"throws": "throw", "board": "row", "row": "cell", "moves": "move"}
VALUES = {"throw": THROWS, "cell": ["X", "O", ""]}
# The end of the starter's `last_of`, which gives a throw for as long as it is left alone.
LAST_OF = b'return "rock"\n    return throws[-1]\n'


def check(source: bytes, path: str) -> Dict[str, object]:
    """Raises a Fault for a gap, and otherwise returns any warning."""
    gap = b"___" in source and line_of_gap(source)
    if gap:
        raise Fault("error", line=gap, advice=("gap",))
    for function in ast.parse(source, path).body if b"choose" in source else []:
        if isinstance(function, ast.FunctionDef) and function.name == "choose":
            for line, (advice, subject) in sorted(never_true(function, LAST_OF in source)):
                return {"warning": {"kind": "neverEqual", "advice": advice, "subject": subject, "line": line}}
    return {}


def line_of_gap(source: bytes) -> Optional[int]:
    lines = {}
    with contextlib.suppress(SyntaxError, tokenize.TokenError, UnicodeError):
        for token in tokenize.tokenize(io.BytesIO(source).readline):
            lines.setdefault(token.string, token.start[0])
    # Some people call the values that they do not need _, __ and ___.
    return None if "__" in lines else lines.get("___")


def never_true(function: ast.FunctionDef, has_last_of: bool) -> Iterator[Tuple[int, Advice]]:
    nodes = list(ast.walk(function))
    # Nothing is known of a variable that is given a second value, or is changed in place.
    changes = [node.arg for node in nodes if isinstance(node, ast.arg)]
    for node in nodes:
        if isinstance(getattr(node, "ctx", None), ast.Store) or getattr(node, "attr", "count") not in ("count", "index"):
            while isinstance(node, (ast.Subscript, ast.Attribute)):
                node = node.value
            changes.append(getattr(node, "id", None))
    kinds = {each.arg: PARAMETERS.get(each.arg) for each in function.args.args}

    def kind_of(node: ast.AST) -> Optional[str]:
        if isinstance(node, ast.Subscript):
            return kind_of(node.value) if isinstance(node.slice, ast.Slice) else ITEMS.get(kind_of(node.value))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "last_of" and has_last_of and node.args:
            return "throw" if kind_of(node.args[0]) == "throws" else None
        if isinstance(node, ast.IfExp) and literal(node.orelse) in THROWS:
            return "throw" if kind_of(node.body) == "throw" else None
        return kinds.get(node.id) if isinstance(node, ast.Name) and changes.count(node.id) == 1 else None

    for node in nodes:
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            kinds[node.targets[0].id] = kind_of(node.value)
        elif isinstance(node, ast.For) and isinstance(node.target, ast.Name):
            kinds[node.target.id] = ITEMS.get(kind_of(node.iter))
    for node in nodes:
        pairs = []
        if isinstance(node, ast.Call) and getattr(node.func, "attr", None) == "count" and node.args:
            pairs = [(ITEMS.get(kind_of(node.func.value)), node.func.value, node.args[0])]
        elif isinstance(node, ast.Compare):
            left, right = node.left, node.comparators[0]
            if isinstance(node.ops[0], (ast.Eq, ast.NotEq)):
                pairs = [(kind_of(left), left, right), (kind_of(right), right, left)]
            elif isinstance(node.ops[0], (ast.In, ast.NotIn)):
                pairs = [(ITEMS.get(kind_of(right)), right, left)]
                pairs += [(kind_of(left), left, item) for item in getattr(right, "elts", [])]
        for kind, known, other in pairs:
            value = literal(other)
            if kind == "throws" and isinstance(value, str) and isinstance(known, ast.Name):
                yield node.lineno, ("listIsNotThrow", known.id)
            elif kind == "move" and isinstance(other, ast.List):
                yield node.lineno, ("moveIsTuple", "")
            elif kind in VALUES and value is not ... and value not in VALUES[kind]:
                shown = f'"{value}"' if isinstance(value, str) else str(value)
                yield node.lineno, ("neverThrow" if kind == "throw" else "neverMark", shown)


def literal(node: ast.AST) -> object:
    """The node's value, or the Ellipsis if that has to be worked out."""
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return ...
