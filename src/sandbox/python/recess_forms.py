"""Finds the function to play: our own `choose`, freeCodeCamp's `player`, a Kaggle agent, or CS50's `minimax`."""

import difflib
import importlib.util
import inspect
import operator
import re
import sys
import types
from typing import Callable, Dict, List, Optional, Tuple

from recess_errors import Fault, shown

CLASSIC = ["rock", "paper", "scissors"]
LETTERS = ["R", "P", "S"]


class Record(dict):
    """Kaggle's observation and configuration can be read by key or by attribute."""

    def __getattr__(self, name: str) -> object:
        if name not in self:
            raise AttributeError(name)
        return self[name]

    def __eq__(self, other: object) -> bool:
        if other is not None:
            raise TypeError("An observation is not a throw.")
        return False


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
    # Notebooks also import these, to try the agent out.
    sys.modules["kaggle_environments"].make = sys.modules["kaggle_environments"].evaluate = missing_from_kaggle


def missing_from_kaggle(*_arguments: object, **_options: object) -> None:
    raise ModuleNotFoundError(name="kaggle_environments")


def parameters(function: object) -> List[inspect.Parameter]:
    try:
        return list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):
        return []


def accepts(function: object, count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
        return True
    except (TypeError, ValueError):
        return False


def free_code_camp(player: Callable) -> Callable:
    def throw(_mine: List[str], theirs: List[str]) -> object:
        letter = player(LETTERS[CLASSIC.index(theirs[-1])] if theirs else "")
        # The course's game takes back the empty text that it gives in round 1, so a copycat returns it.
        return "rock" if letter == "" else letter

    return throw


def cs50(minimax: Callable) -> Callable:
    def mark(board: List[List[str]], _me: str, moves: List[Tuple[int, int]]) -> object:
        action = minimax([[cell or None for cell in row] for row in board])
        if not isinstance(action, (tuple, list)) or tuple(action) not in moves:
            raise Fault("notCs50Action", shown(action))
        return action

    return mark


def kaggle(name: str, agent: Callable, rounds: int, if_none: Optional[int] = 0) -> Callable:
    """Kaggle plays None as rock."""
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
        action = if_none if action is None else action
        if not hasattr(action, "__index__") or action not in (0, 1, 2):
            raise Fault("notKaggleAction", name)
        return CLASSIC[operator.index(action)]

    return throw


def on_trial(throw: Callable) -> Callable:
    """A function with no sign of being an agent, which fails as one at once, is a beginner's helper."""

    def tried(mine: List[str], theirs: List[str]) -> str:
        try:
            return throw(mine, theirs)
        except Exception as error:
            raise error if mine else Fault("noFunction")

    return tried


def find_function(names: Dict[str, object], start: Dict) -> Tuple[str, Callable, Callable]:
    """The function as its author spelt it, the function, and a way to call it with the game's own arguments."""
    wanted = start["parameters"]
    is_rps = wanted == ["mine", "theirs"]

    def parameter_names(name: str) -> List[str]:
        return [each.name for each in parameters(names.get(name))]

    def found(name: str, call: Callable) -> Tuple[str, Callable, Callable]:
        if name != "choose" and start["variant"] != "classic":
            raise Fault("classicOnly")
        return f"{name}({', '.join(parameter_names(name))})", names[name], call

    choose = names.get("choose")
    ours = (lambda mine, theirs: choose(list(mine), list(theirs))) if is_rps else choose
    if parameter_names("choose") == wanted:
        return found("choose", ours)

    if start["game"] == "tictactoe" and choose is None and accepts(names.get("minimax"), 1):
        return found("minimax", cs50(names["minimax"]))

    def could_play(name: str, value: object) -> bool:
        is_bare_agent = inspect.isfunction(value) and "agent" in name.lower()
        return is_bare_agent or (bool(parameters(value)) and not inspect.isclass(value))

    functions = [name for name, value in names.items() if could_play(name, value)]
    last = functions[-1] if is_rps and functions else ""
    observes = re.fullmatch(r"_*obs(erv|ervations?)?_*", "".join(parameter_names(last)[:1]), re.I)
    if observes and parameter_names("choose")[:2] != wanted:
        return found(last, kaggle(last, names[last], start["rounds"]))
    if accepts(choose, len(wanted)):
        return found("choose", ours)
    if is_rps and "player" in functions and accepts(names["player"], 1):
        return found("player", free_code_camp(names["player"]))
    if "agent" in last.lower():
        return found(last, kaggle(last, names[last], start["rounds"]))
    if inspect.isfunction(choose):
        raise Fault("parameters", f"choose({', '.join(parameter_names('choose'))})", choose.__code__.co_firstlineno)
    for name in reversed(functions):
        if parameter_names(name) == wanted or difflib.SequenceMatcher(None, name.lower(), "choose").ratio() > 0.8:
            raise Fault("misspelt", name, getattr(getattr(names[name], "__code__", None), "co_firstlineno", None))
    if last and start["variant"] == "classic":
        return found(last, on_trial(kaggle(last, names[last], start["rounds"], if_none=None)))
    raise Fault("noFunction")
