"""Advice on an error in a running program. Where none is certain, Python's own words stand."""

import ast
import builtins
import difflib
import importlib
import re
import types
from typing import Dict, Iterable, List, Tuple

# Its id in engine/contest/advice.ts, and then its subject if it has one. No advice is the empty tuple.
Advice = Tuple[str, ...]
THROWS = ["rock", "paper", "scissors", "well", "lizard", "spock"]
LETTERS = ["R", "P", "S", "X", "O"]
MODULES = ["collections", "copy", "functools", "itertools", "math", "random", "statistics", "string", "time"]


def same_letters(word: str, names: Iterable[str]) -> List[str]:
    """The other names that differ from the word only in the order or the case of their letters."""
    return [name for name in names if name != word and sorted(name.lower()) == sorted(word.lower())]


def near(word: str, names: List[str]) -> List[str]:
    """The names that the word may be a slip for."""
    return same_letters(word, names) or difflib.get_close_matches(word, set(names) - {word}, cutoff=0.8)


def respell(word: str, meant: List[str]) -> Advice:
    """With several names to choose from, any advice would be a guess."""
    return ("lowerCase" if word.lower() == meant[0] else "didYouMean", meant[0]) if len(meant) == 1 else ()


def advise_on_name(name: str, text: str, source: str, variables: Dict[str, object]) -> Advice:
    """For an unknown name in a line of this text, which could see these variables."""
    if re.search(rf"\b{name} *[-+]?=(?!=)|\bfor {name}\b", source):
        # The name is given a value somewhere, so it is a variable, and neither a throw nor a module.
        return respell(name, same_letters(name, variables))
    attribute = re.search(rf"\b{name}\.(\w+)", text)
    if name in MODULES and attribute and hasattr(importlib.import_module(name), attribute[1]):
        return ("importIt", name)
    if name.lower() in THROWS or name in LETTERS:
        return ("quotes", name if name in LETTERS else name.lower())
    if re.search(rf"\b{name} *\(", text):
        modules = [key for key, value in variables.items() if isinstance(value, types.ModuleType)]
        own = [f"{key}.{name}" for key in modules if hasattr(variables[key], name)]
        own = own or near(name, [key for key, value in variables.items() if callable(value)])
        pythons = dir(builtins) + (["return"] if text.lstrip().startswith(name) else [])
    else:
        # Where one move is wanted, it is the loop that is missing, and not an s.
        wants_one_move = name == "move" and not re.search(r"\bin move\b|\bmove\[", text)
        own = near(name, [key for key in variables if not (wants_one_move and key == "moves")])
        pythons = ["True", "False", "None"]
    return respell(name, own or near(name, pythons))


def advise_on_value(error: BaseException, failed: ast.AST, empty_lists: List[str]) -> Advice:
    """`failed` is the expression that raised the error."""
    # What was indexed, divided by, or given to a function.
    operands = [getattr(failed, "value", None), getattr(failed, "right", None), *getattr(failed, "args", [])]
    names = [getattr(part, "id", None) for operand in operands if isinstance(operand, ast.AST) for part in ast.walk(operand)]
    if set(names) & set(empty_lists) and re.search("empty|out of range|by zero", str(error)):
        return ("firstRound",)
    if isinstance(failed, ast.Subscript) and isinstance(error, LookupError):
        return ("noKey",) if isinstance(error, KeyError) else ("noItem",)
    if isinstance(failed, ast.Call) and isinstance(failed.func, ast.Name) and len(failed.args) == 1:
        if re.fullmatch("'(dict|list)' object is not callable", str(error)):
            return ("squareBrackets", failed.func.id)
    if isinstance(failed, ast.Subscript) and isinstance(failed.slice, ast.Name) and "unhashable type: 'list'" in str(error):
        return ("listIsNotKey", failed.slice.id)
    return {ZeroDivisionError: ("zero",), PermissionError: ("readOnly",)}.get(type(error), ())
