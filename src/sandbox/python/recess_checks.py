"""What can be told of a program before it runs: a gap from a hint, and a comparison that is never true."""

import ast
import contextlib
import io
import tokenize
from typing import Dict, Iterator, Optional, Tuple

from recess_advice import THROWS, Advice
from recess_errors import Fault

# The kind of thing that each parameter of `choose` is, and the kind of each one's items.
PARAMETERS = {"mine": "throws", "theirs": "throws", "board": "board", "me": "mark", "moves": "moves"}
ITEMS = {"throws": "throw", "board": "row", "row": "mark", "moves": "move"}
VALUES = {"throw": THROWS, "mark": ["X", "O", ""]}
# The end of the starter's `last_of`, which gives a throw for as long as it is left alone.
LAST_OF = b'return "rock"\n    return throws[-1]'


def check(source: bytes, path: str) -> Dict[str, object]:
    """Raises a Fault for a gap, and otherwise returns any warning."""
    gap = b"___" in source and line_of_gap(source)
    if gap:
        raise Fault("error", line=gap, advice=("gap",))
    for function in ast.parse(source, path).body if b"def choose" in source else []:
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
            return ITEMS.get(kind_of(node.args[0]))
        return kinds.get(node.id) if isinstance(node, ast.Name) and changes.count(node.id) == 1 else None

    for node in nodes:
        # Each is the kind of one side of a comparison, that side, and the other side.
        comparisons = []
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            kinds[node.targets[0].id] = kind_of(node.value)
        elif isinstance(node, ast.For) and isinstance(node.target, ast.Name):
            kinds[node.target.id] = ITEMS.get(kind_of(node.iter))
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", None) == "count":
            comparisons = [(ITEMS.get(kind_of(node.func.value)), node.func.value, item) for item in node.args]
        elif isinstance(node, ast.Compare):
            left = node.left
            right = node.comparators[0]
            if isinstance(node.ops[0], (ast.Eq, ast.NotEq)):
                comparisons = [(kind_of(left), left, right), (kind_of(right), right, left)]
            elif isinstance(node.ops[0], (ast.In, ast.NotIn)):
                comparisons = [(kind_of(left), left, item) for item in getattr(right, "elts", [])]
                comparisons.append((ITEMS.get(kind_of(right)), right, left))
        for kind, side, other in comparisons:
            if kind == "move" and isinstance(other, ast.List):
                yield node.lineno, ("moveIsTuple", "")
            # This fails for a side that is not written out in full.
            with contextlib.suppress(ValueError, TypeError):
                value = ast.literal_eval(other)
                if kind == "throws" and isinstance(value, str) and isinstance(side, ast.Name):
                    yield node.lineno, ("listIsNotThrow", side.id)
                elif kind in VALUES and value not in VALUES[kind]:
                    yield node.lineno, ("neverThrow" if kind == "throw" else "neverMark", repr(value).replace("'", '"'))
