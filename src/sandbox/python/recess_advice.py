"""Advice on an error in a running program. Where none is certain, Python's own words stand."""

import ast
import builtins
import difflib
import importlib
import re
import types
from typing import Dict, Iterable, List, Optional, Tuple

# Its id in engine/contest/advice.ts, and then its subject if it has one. No advice is the empty tuple.
Advice = Tuple[str, ...]
THROWS = ["rock", "paper", "scissors", "well", "lizard", "spock"]
LETTERS = ["R", "P", "S", "X", "O"]
MODULES = ["collections", "copy", "functools", "itertools", "math", "random", "statistics", "string", "time"]


def same_letters(word: str, other: str) -> bool:
    return sorted(word.lower()) == sorted(other.lower())


def near(word: str, names: Iterable[str]) -> List[str]:
    """The names that the word may be a slip for: those with the same letters, or else with nearly the same."""
    others = sorted(set(names) - {word})
    return [name for name in others if same_letters(word, name)] or difflib.get_close_matches(word, others, cutoff=0.8)


def respell(word: str, meant: List[str]) -> Advice:
    """With a choice of names, any advice would be a guess."""
    if len(meant) != 1:
        return ()
    return ("lowerCase" if word.lower() == meant[0] else "didYouMean", meant[0])


def advise_on_name(name: str, text: str, variables: Dict[str, object], nodes: List[ast.AST]) -> Advice:
    """For a NameError on a line of this text, which could see these variables."""
    if any(isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store) for node in nodes):
        return ("unknownName", name)
    attribute = re.search(rf"\b{name}\.(\w+)", text)
    if name in MODULES and attribute and hasattr(importlib.import_module(name), attribute[1]):
        return ("importIt", name)
    if name.lower() in THROWS or name in LETTERS:
        return ("quotes", name if name in LETTERS else name.lower())
    is_called = bool(re.search(rf"\b{name}\s*\(", text))
    modules = {key: value for key, value in variables.items() if isinstance(value, types.ModuleType)}
    imported = [f"{key}.{name}" for key, module in modules.items() if is_called and hasattr(module, name)]
    own = [key for key, value in variables.items() if callable(value) or not is_called]
    pythons = dir(builtins) if is_called else ["True", "False", "None"]
    if re.match(rf"\s*{name}\s*[-(\[]", text):
        pythons.append("return")
    # With no `move`, it is more often the loop that is missing than the s.
    meant = [] if name == "move" and "move[" not in text and "in move" not in text else near(name, own)
    return respell(name, imported or meant or near(name, pythons)) or ("unknownName", name)


def advise_on_value(error: BaseException, node: Optional[ast.AST], empty_lists: List[str]) -> Advice:
    """`node` is the expression that failed, if Python says which."""
    operand = {
        ast.Subscript: lambda: node.value,
        ast.BinOp: lambda: node.right,
        ast.Call: lambda: (node.args or [node.func])[0],
    }.get(type(node))
    names = {getattr(part, "id", None) for part in ast.walk(operand())} if operand else set()
    if names & set(empty_lists) and re.search("empty|out of range|by zero", str(error)):
        return ("firstRound",)
    if isinstance(node, ast.Subscript) and isinstance(error, LookupError):
        return ("noKey",) if isinstance(error, KeyError) else ("noItem",)
    if isinstance(error, ZeroDivisionError):
        return ("zero",)
    return ("readOnly",) if isinstance(error, PermissionError) else ()
