"""Lets a pupil's Python play. `handle` takes and returns JSON, which engine/contest/program.ts describes."""

import contextlib
import functools
import importlib
import json
import operator
import os
import random
import re
import sys
import types
from typing import Callable, Dict, List

from recess_checks import check
from recess_errors import Fault, describe, line_of_answer, place_of, printed, shown
from recess_forms import find_function, stand_in_for_kaggle

Said = Dict[str, object]
STANDARD_MODULES = getattr(sys, "stdlib_module_names", [])


class Match:
    """One match of one program."""

    def __init__(self, start: Dict) -> None:
        self.start = start
        self.root = os.path.join(start["root"], "")
        self.path = os.path.normpath(self.root + start["path"])
        self.lists: List[List[str]] = [[], []]
        self.notes: Said = {}
        self.returned_at = -1
        # After the standard library, which a pupil's random.py must not hide, and before any installed package.
        packages = [each for each in sys.path if "-packages" in each]
        sys.path[:] = [each for each in sys.path if each not in packages] + [os.path.dirname(self.path)] + packages
        self.modules = set(sys.modules)
        self.failure = ""
        try:
            self.compile()
        except Exception as error:
            self.failure = self.explain(error, False)

    def compile(self) -> None:
        with open(self.path, "rb") as file:
            # A notebook's cell is often copied together with its %%writefile line.
            source = re.sub(rb"\A(\xef\xbb\xbf)?(\s*)%%writefile", rb"\2#", file.read())
        if b"kaggle_environments" in source:
            stand_in_for_kaggle()
        self.notes.update(check(source, self.path))
        self.code = compile(source, self.path, "exec")
        self.late_imports = {name.decode() for name in re.findall(rb"(?m)^[ \t]+(?:import|from) +(\w+)", source)}

    def explain(self, error: BaseException, is_first_round: bool) -> str:
        fault = describe(error, self.root, self.path, is_first_round)
        if fault["kind"] == "module" and fault["detail"] in STANDARD_MODULES:
            fault["kind"] = "moduleLeftOut"
        return json.dumps({**self.notes, "fault": fault})

    def load(self, seed: str) -> None:
        """Runs the file from its top."""
        for name in set(sys.modules) - self.modules:
            if str(getattr(sys.modules[name], "__file__", "")).startswith(self.root):
                del sys.modules[name]
        module = sys.modules["entry"] = types.ModuleType("entry")
        module.__file__ = self.path
        exec(self.code, vars(module))
        self.notes["plays"], self.function, self.call = find_function(vars(module), self.start)
        self.watch_returns()
        if "numpy" in sys.modules:
            importlib.import_module("numpy.random").seed(random.Random(seed).getrandbits(32))

    def import_ahead(self) -> None:
        """A library that a function imports would otherwise be imported again for every move."""
        for name in sorted(self.late_imports.intersection(STANDARD_MODULES)):
            with contextlib.suppress(Exception):
                importlib.import_module(name)

    def watch_returns(self) -> None:
        """A wrong answer raises nothing, so this is the only way to know its line. It needs Python 3.12."""
        if hasattr(sys, "monitoring") and hasattr(self.function, "__code__"):
            watch, returns = sys.monitoring, sys.monitoring.events.PY_RETURN
            if not watch.get_tool(watch.PROFILER_ID):
                watch.use_tool_id(watch.PROFILER_ID, "recess")
            watch.register_callback(watch.PROFILER_ID, returns, self.on_return)
            watch.set_local_events(watch.PROFILER_ID, self.function.__code__, returns)

    def on_return(self, _code: types.CodeType, offset: int, _value: object) -> None:
        self.returned_at = offset

    def answer(self, question: Dict) -> str:
        if "seed" in question:
            random.seed(question["seed"])
            self.random_state = random.getstate()
            if not question.get("isLoaded"):
                self.load(question["seed"])
        printed.clear()
        if "append" in question:
            mine, theirs = self.lists
            if question["append"]:
                mine.append(question["append"][0])
                theirs.append(question["append"][1])
            value = self.call(mine, theirs)
            if type(value) is str and "seed" not in question:
                return self.plain_reply(value[:40], self.returned_at)
            return json.dumps({**self.notes, **self.reply(value, self.returned_at)})

        said: Said = {}
        if "args" in question:
            board, me, moves = question["args"]
            value = self.call([list(row) for row in board], me, [tuple(move) for move in moves])
            said = self.reply(value, self.returned_at)
        else:
            self.import_ahead()
        return json.dumps({**self.notes, **said, "usedChance": self.used_chance()})

    def used_chance(self) -> bool:
        return random.getstate() != self.random_state or "numpy" in sys.modules

    # Nearly every reply is one of a few, and JSON costs more than most throws.
    @functools.lru_cache(64)
    def plain_reply(self, value: str, offset: int) -> str:
        return json.dumps(self.reply(value, offset))

    def reply(self, value: object, offset: int) -> Said:
        ranges = self.function.__code__.co_lines() if offset >= 0 else []
        line = next((line for start, end, line in ranges if start <= offset < end), None)
        if value is None:
            raise Fault("nothingReturned", "None", line)
        return {"answer": plain(value), "shown": shown(value), "line": line_of_answer(value, self.path, line)}


def plain(value: object) -> object:
    """Text, a whole number or a pair of them, and None for anything else."""
    is_whole: Callable[[object], bool] = lambda item: hasattr(item, "__index__") and not isinstance(item, bool)
    if isinstance(value, str):
        return value[:40]
    if isinstance(value, (tuple, list)):
        return [plain(item) for item in value] if len(value) == 2 and all(map(is_whole, value)) else None
    return max(-99, min(99, operator.index(value))) if is_whole(value) else None


parse = functools.lru_cache(64)(json.loads)


def handle(text: str) -> str:
    global match
    message = parse(text)
    if "start" in message:
        match = Match(message["start"])
        return "{}"
    if "locate" in message:
        return json.dumps({**match.notes, "fault": {"kind": message["locate"], **place_of(sys._getframe(), match.root)}})
    try:
        return match.failure or match.answer(message)
    except BaseException as error:
        if "args" in message:
            match.notes["usedChance"] = match.used_chance()
        return match.explain(error, message.get("append") == [] and "plays" in match.notes)
