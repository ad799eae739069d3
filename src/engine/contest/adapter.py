"""Lets a pupil's Python program play, in the browser and under the command. program.ts describes the replies."""

import difflib
import importlib.util
import inspect
import operator
import random
import re
import sys
import traceback
import types
from typing import Callable, Dict, List, Optional, Tuple

CLASSIC = ["rock", "paper", "scissors"]
LETTERS = ["R", "P", "S"]

Thrower = Callable[[List[str], List[str]], object]
Reply = Dict[str, object]


class Fault(Exception):
    """A fault that we name ourselves. Its arguments are its kind, and perhaps a detail."""


class Record(dict):
    """Kaggle's observation and configuration can be read by key or by attribute."""

    def __getattr__(self, name: str) -> object:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def get_score(left: int, right: int) -> int:
    """Kaggle's: 1 if the left throw wins, -1 if it loses, and 0 on a tie."""
    return [0, 1, -1][(left - right) % 3]


def stand_in_for_kaggle() -> None:
    """Agents import get_score from a package that few machines have."""
    if importlib.util.find_spec("kaggle_environments"):
        return
    name, parent = "", None
    for part in ("kaggle_environments", "envs", "rps", "utils"):
        name = f"{name}.{part}".lstrip(".")
        module = sys.modules[name] = types.ModuleType(name)
        module.__path__ = []
        if parent:
            setattr(parent, part, module)
        parent = module
    module.get_score = get_score


def load(source: bytes, path: str) -> Dict[str, object]:
    # A notebook's cell is often copied together with its %%writefile line.
    source = re.sub(rb"\A(\xef\xbb\xbf)?(\s*)%%writefile", rb"\2#", source)
    if b"kaggle_environments" in source:
        stand_in_for_kaggle()
    module = sys.modules["entry"] = types.ModuleType("entry")
    module.__file__ = path
    exec(compile(source, path, "exec"), vars(module))
    return vars(module)


def parameters(function: object) -> List[inspect.Parameter]:
    try:
        return list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):
        return []


def required(function: object) -> int:
    return sum(each.default is each.empty and each.kind <= each.POSITIONAL_OR_KEYWORD for each in parameters(function))


def free_code_camp(player: Callable) -> Thrower:
    return lambda _mine, theirs: player(LETTERS[CLASSIC.index(theirs[-1])] if theirs else "")


def kaggle(name: str, agent: Callable, rounds: int) -> Thrower:
    configuration = Record(signs=3, episodeSteps=rounds + 1, tieRewardThreshold=20)
    configuration.update(actTimeout=1, agentTimeout=60, runTimeout=1200)
    observation = Record(reward=0, remainingOverageTime=60)
    count = sum(each.kind <= each.POSITIONAL_OR_KEYWORD for each in parameters(agent))

    def throw(mine: List[str], theirs: List[str]) -> str:
        observation["step"] = len(mine)
        if mine:
            observation["lastOpponentAction"] = CLASSIC.index(theirs[-1])
            observation["reward"] += get_score(CLASSIC.index(mine[-1]), CLASSIC.index(theirs[-1]))
        action = agent(*[Record(observation), configuration][:count])
        if not hasattr(action, "__index__") or action not in (0, 1, 2):
            raise Fault("notKaggleAction", name)
        return CLASSIC[operator.index(action)]

    return throw


def find_thrower(names: Dict[str, object], weapons: List[str], rounds: int) -> Tuple[str, Thrower]:
    """The function to play, as its name and parameters, and a way to ask it for a throw."""
    callables = {name: value for name, value in names.items() if parameters(value) and not inspect.isclass(value)}
    last = ([""] + list(callables))[-1]
    observes = any(each.name.lstrip("_").startswith("obs") for each in parameters(names.get(last))[:1])

    def spelt(name: str) -> str:
        return f"{name}({', '.join(each.name for each in parameters(names[name]))})"

    choose = names.get("choose")
    if len(parameters(choose)) >= 2 and not observes:
        return spelt("choose"), lambda mine, theirs: choose(list(mine), list(theirs))

    misspelt = [
        name
        for name, value in callables.items()
        if [each.name for each in parameters(value)] == ["mine", "theirs"]
        or (name != "choose" and difflib.SequenceMatcher(None, name.lower(), "choose").ratio() > 0.8)
    ]
    if "player" in callables and required(names["player"]) <= 1 and not observes:
        name, thrower = "player", free_code_camp(names["player"])
    elif misspelt and not observes:
        raise Fault("misspelt", misspelt[-1])
    elif observes or (last not in ("", "choose") and required(names[last]) in (1, 2)):
        name, thrower = last, kaggle(last, names[last], rounds)
    else:
        raise Fault("noFunction")
    if weapons != CLASSIC:
        raise Fault("classicOnly")
    return spelt(name), thrower


def describe(error: BaseException, is_theirs: Callable[[str], bool]) -> Reply:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if is_theirs(frame.filename)]
    place = {"file": frames[-1].filename, "line": frames[-1].lineno} if frames else {}
    kind, detail = "error", f"{type(error).__name__}: {error}"
    if isinstance(error, Fault):
        kind, detail = (*error.args, "")[:2]
    elif isinstance(error, SyntaxError):
        detail, place = f"{type(error).__name__}: {error.msg}", {"file": error.filename, "line": error.lineno}
    elif isinstance(error, ModuleNotFoundError):
        kind, detail = "module", (error.name or str(error)).split(".")[0]
    elif isinstance(error, (EOFError, SystemExit, MemoryError)):
        kind = "input" if isinstance(error, EOFError) else "exited" if isinstance(error, SystemExit) else "memory"
    return {"fault": {"kind": kind, "detail": detail[:200], **{key: value for key, value in place.items() if value}}}


class Match:
    """One match of one program. `folder` holds the pupil's own files, for saying where an error is."""

    def __init__(self, source: bytes, path: str, folder: str, start: Dict) -> None:
        self.source, self.path, self.folder, self.start = source, path, folder, start
        self.mine: List[str] = []
        self.theirs: List[str] = []
        self.thrower: Optional[Thrower] = None

    def throw(self, my_last: int, their_last: int) -> Reply:
        """The first call loads the program. The last throws are indexes of weapons, or -1 before the first round."""
        try:
            reply = {} if self.thrower else {"plays": self.load()}
            if my_last >= 0:
                self.mine.append(self.start["weapons"][my_last])
                self.theirs.append(self.start["weapons"][their_last])
            thrown = self.thrower(self.mine, self.theirs)
            if thrown is None:
                raise Fault("nothingReturned", "None")
            return {**reply, "throw": str(thrown)[:40] if isinstance(thrown, (str, int)) else f"<{type(thrown).__name__}>"}
        except BaseException as error:
            return describe(error, lambda file: file.startswith(self.folder) and file != __file__)

    def load(self) -> str:
        random.seed(self.start["seed"])
        plays, self.thrower = find_thrower(load(self.source, self.path), self.start["weapons"], self.start["rounds"])
        if "numpy" in sys.modules:
            importlib.import_module("numpy.random").seed(self.start["seed"])
        return plays
