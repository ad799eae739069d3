"""Plays one match for a student's Python program. program.ts describes the conversation."""

import importlib.machinery
import importlib.util
import inspect
import json
import operator
import os
import random
import sys
import traceback
from typing import Callable, Dict, List

CLASSIC = ["rock", "paper", "scissors"]
LETTERS = ["R", "P", "S"]

Thrower = Callable[[List[str], List[str]], object]


class Problem(Exception):
    """Something to tell the teacher in our own words."""


class Record(dict):
    """Kaggle's observation and configuration can be read by key or by attribute."""

    def __getattr__(self, name: str) -> object:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def load(path: str) -> Dict[str, object]:
    # After the standard library, which a classmate's random.py must not hide, and before any installed package.
    standard = [folder for folder in sys.path[1:] if "-packages" not in folder]
    sys.path[:] = standard + [os.path.dirname(path)] + [folder for folder in sys.path if "-packages" in folder]
    loader = importlib.machinery.SourceFileLoader("entry", path)
    module = sys.modules["entry"] = importlib.util.module_from_spec(importlib.util.spec_from_loader("entry", loader))
    loader.exec_module(module)
    return vars(module)


def parameters(function: object) -> List[inspect.Parameter]:
    return list(inspect.signature(function).parameters.values()) if inspect.isfunction(function) else []


def required(function: object) -> int:
    return sum(parameter.default is parameter.empty for parameter in parameters(function))


def free_code_camp(player: Callable) -> Thrower:
    return lambda _mine, theirs: player(LETTERS[CLASSIC.index(theirs[-1])] if theirs else "")


def kaggle(agent: Callable, rounds: int) -> Thrower:
    configuration = Record(signs=3, episodeSteps=rounds + 1, tieRewardThreshold=20)
    configuration.update(actTimeout=1, agentTimeout=60, runTimeout=1200)
    observation = Record(reward=0, remainingOverageTime=60)
    count = len(parameters(agent))

    def throw(mine: List[str], theirs: List[str]) -> str:
        observation["step"] = len(mine)
        if mine:
            observation["lastOpponentAction"] = CLASSIC.index(theirs[-1])
            observation["reward"] += [0, 1, -1][CLASSIC.index(mine[-1]) - CLASSIC.index(theirs[-1])]
        action = agent(*[Record(observation), configuration][:count])
        if not hasattr(action, "__index__") or action not in (0, 1, 2):
            raise Problem(f"it returned {action!r:.40}, and a Kaggle agent must return 0, 1 or 2")
        return CLASSIC[operator.index(action)]

    return throw


def find_thrower(names: Dict[str, object], weapons: List[str], rounds: int) -> Thrower:
    last = ([None] + [value for value in names.values() if inspect.isfunction(value)])[-1]
    observes = any(parameter.name.lstrip("_").startswith("obs") for parameter in parameters(last)[:1])
    choose, player = names.get("choose"), names.get("player")
    if len(parameters(choose)) >= 2 and not observes:
        return lambda mine, theirs: choose(list(mine), list(theirs))

    if callable(player) and required(player) <= 1 and not observes:
        thrower = free_code_camp(player)
    elif observes or required(last) == 2:
        thrower = kaggle(last, rounds)
    else:
        raise Problem("it has no choose(mine, theirs), player(prev_play) or Kaggle agent")
    if weapons != CLASSIC:
        raise Problem("freeCodeCamp and Kaggle programs play only the classic weapons")
    return thrower


def describe(error: BaseException, folder: str) -> Dict[str, object]:
    if isinstance(error, SyntaxError):
        return {"problem": f"{type(error).__name__}: {error.msg}", "file": error.filename or None, "line": error.lineno}
    if isinstance(error, Problem):
        problem = str(error)
    elif isinstance(error, (EOFError, SystemExit)):
        problem = "it waits for input" if isinstance(error, EOFError) else "it exited before the match was over"
    else:
        problem = f"{type(error).__name__}: {error}"[:200]
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if frame.filename.startswith(folder) and frame.filename != __file__]
    return {"problem": problem, **({"file": theirs[-1].filename, "line": theirs[-1].lineno} if theirs else {})}


def main() -> None:
    start = json.loads(sys.argv.pop())
    weapons, seed = start["weapons"], start["seed"]
    requests = open(3, "rb", closefd=False)

    def reply(message: Dict[str, object]) -> None:
        known = {key: value for key, value in message.items() if value is not None}
        os.write(3, json.dumps(known).encode() + b"\n")

    try:
        random.seed(seed)
        thrower = find_thrower(load(start["path"]), weapons, start["rounds"])
        if "numpy" in sys.modules:
            importlib.import_module("numpy.random").seed(seed)
        mine, theirs = [], []
        for request in requests:
            for throws, last in zip((mine, theirs), map(int, request.split())):
                if last >= 0:
                    throws.append(weapons[last])
            thrown = thrower(mine, theirs)
            if thrown is None:
                raise Problem("it returned None, which is not a throw")
            reply({"throw": str(thrown)[:40] if isinstance(thrown, (str, int)) else f"<{type(thrown).__name__}>"})
    except BaseException as error:
        reply(describe(error, os.path.dirname(start["path"])))


main()
