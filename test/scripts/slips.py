"""Makes one slip at a time in working programs, and judges what Recess says of each.

Whether advice is true is decided here by Python alone: do as its words say, and see whether the error has gone.
"""

import ast
import collections
import functools
import io
import json
import os
import random
import re
import tempfile
import tokenize
import warnings

import recess_match

warnings.simplefilter("ignore")
WEAPONS = ["rock", "paper", "scissors"]
PARTNERS = dict(zip("()[]{}\"'", ")(][}{\"'"))


def slips_in(source, helpers):
    """Every slip outside the starter's helpers, as its kind, its line, and the line as mistyped."""
    lines = source.split("\n")
    given = [range(f.lineno, f.end_lineno + 1) for f in ast.parse(source).body if getattr(f, "name", "") in helpers]
    starts_line = True
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        (line, start), word = token.start, token.string
        starts_line |= token.type == tokenize.NEWLINE
        if not word.strip() or token.type == tokenize.COMMENT or any(line in each for each in given):
            continue
        text = lines[line - 1]
        typed = lambda wrong: text[:start] + wrong + text[start + len(word) :]
        if starts_line:
            for shift in (-4, -2, -1, 1, 2, 4):
                if start + shift >= 0:
                    yield "indent", line, " " * (start + shift) + text.lstrip()
        starts_line = False
        if word == ":":
            yield "colon", line, typed("")
        elif word == "==":
            yield "equals", line, typed("=")
        elif token.type == tokenize.OP and word in PARTNERS:
            yield "bracket", line, typed("")
        elif token.type == tokenize.STRING:
            yield "quote", line, typed(word[1:])
            yield "quote", line, typed(word[:-1])
        for at in range(len(word) - 1):
            if word[at : at + 2].isalpha() and word[at] != word[at + 1]:
                yield "letters", line, typed(word[:at] + word[at + 1] + word[at] + word[at + 2 :])


@functools.cache
def questions(game):
    """The same calls for every program: twenty rounds, or eight boards with a few cells left."""
    dice = random.Random(1)
    if game == "rps":
        return [{"append": [], "seed": 1}] + [{"append": dice.choices(WEAPONS, k=2)} for _ in range(20)]
    size = 3 if game == "tictactoe" else 9
    cells = [(row, column) for row in range(size) for column in range(size)]
    asked = []
    for _ in range(8):
        free = dice.sample(cells, 4 if size == 3 else 60)
        board = [["" if (row, column) in free else dice.choice("XO") for column in range(size)] for row in range(size)]
        asked.append({"args": [board, "X", free[:3] if size == 9 else free], "seed": 1})
    return asked


def is_legal(answer, question):
    return answer in WEAPONS if "append" in question else isinstance(answer, (list, tuple)) and tuple(answer) in question["args"][2]


def what_recess_says(source, game):
    """The fault, or else the warning, or else None."""
    with tempfile.TemporaryDirectory() as root:
        with open(os.path.join(root, "program.py"), "w") as file:
            file.write(source)
        parameters = ["mine", "theirs"] if game == "rps" else ["board", "me", "moves"]
        start = {"game": game, "root": root, "path": "program.py", "parameters": parameters, "variant": "classic", "rounds": 21}
        recess_match.handle(json.dumps({"start": start}))
        warning = None
        for question in questions(game):
            said = json.loads(recess_match.handle(json.dumps(question)))
            warning = warning or said.get("warning")
            if "fault" in said or not is_legal(said["answer"], question):
                return said.get("fault", {"line": said.get("line")})
        return warning


def what_python_says(source, game):
    """The error that plain Python raises, with the number of calls before it, or None."""
    lists, calls = ([], []), 0
    try:
        names = {}
        random.seed(1)
        exec(compile(source, "program.py", "exec"), names)
        for question in questions(game):
            for throws, throw in zip(lists, question.get("append", [])):
                throws.append(throw)
            if names["choose"](*question.get("args", map(list, lists))) is None:
                raise ValueError("nothing was returned")
            calls += 1
    except Exception as error:
        error.calls = calls
        return error


def inserted(lines, at, marks):
    text = lines[at]
    return [[*lines[:at], text[:cut] + mark + text[cut:], *lines[at + 1 :]] for cut in range(len(text) + 1) for mark in marks]


def ways_to_follow(advice, subject, lines, at):
    """Each program that a pupil might have after doing as the advice says at that line."""
    text = lines[at]
    spaces = re.match(" *", text)[0]
    put = lambda new: [*lines[:at], new, *lines[at + 1 :]]
    moved = lambda depths: [put(" " * depth + text.lstrip()) for depth in depths if depth != len(spaces)]
    words = list(re.finditer(r"\w+|[=<>!]+", text))
    if advice == "colon":
        return [put(text + ":")]
    if advice == "missing":
        return inserted(lines, at, subject)
    if advice == "unclosed":
        # The partner of a mark on this line may belong on another.
        partners = {PARTNERS[mark] for mark in text if mark in PARTNERS}
        nearest_first = sorted(range(len(lines)), key=lambda other: abs(other - at))
        return (each for other in nearest_first[:11] for each in inserted(lines, other, partners))
    if advice == "equals":
        return [put(text.replace(" = ", " == "))]
    if advice in ("didYouMean", "lowerCase"):
        return [put(text[: word.start()] + subject + text[word.end() :]) for word in words]
    if advice == "lineUp":
        return moved([len(re.match(" *", lines[int(subject) - 1])[0])])
    if advice == "indentation":
        return moved(range(20))
    if advice in ("indentBody", "outsideFunction"):
        return moved(range(len(spaces), 20))
    if advice == "allIndented":
        return [[each[min(len(spaces), len(each) - len(each.lstrip())) :] for each in lines]]
    if advice == "blockOutside":
        return [[*lines[:at], *("    " + each for each in lines[at:end]), *lines[end:]] for end in range(at, len(lines))]
    if advice == "noBody":
        return [put(f"{text}\n{spaces}    pass")]
    if advice == "quotes":
        return [put(re.sub(rf"\b{subject}\b", f'"{subject}"', text))]
    if advice == "importIt":
        return [[f"import {subject}", *lines]]
    if advice == "global":
        start = max(n for n in range(at) if lines[n].lstrip().startswith("def "))
        return [[*lines[: start + 1], f"    global {subject}", *lines[start + 1 :]]]
    raise NotImplementedError(advice)


def is_true(said, source, game):
    advice, subject, lines = said["advice"], said.get("subject"), source.split("\n")
    error = what_python_says(source, game)
    statements = {
        "unknownName": lambda: isinstance(error, NameError) and error.name == subject,
        "noKey": lambda: isinstance(error, KeyError),
        "noItem": lambda: isinstance(error, IndexError),
        "firstRound": lambda: error is not None and error.calls == 0,
        "inHelper": lambda: error is not None and f"{subject}(" in lines[said["line"] - 1],
        "neverThrow": lambda: subject in lines[said["line"] - 1] and subject.strip('"') not in WEAPONS,
    }
    if advice in statements:
        return statements[advice]()
    for mended in map("\n".join, ways_to_follow(advice, subject, lines, said["line"] - 1)):
        after = what_python_says(mended, game)
        # One slip was made, so a syntax error must go altogether, and any other must leave no error behind.
        if after is None or (isinstance(error, SyntaxError) and not isinstance(after, SyntaxError)):
            return True
    return False


def try_slips(programs, seed, each_kind):
    """`programs` has each one's game, source and helpers' names. Draws as many slips of each kind."""
    by_kind = collections.defaultdict(list)
    for game, source, helpers in programs:
        assert what_recess_says(source, game) is None, source
        for kind, line, text in slips_in(source, helpers):
            by_kind[kind].append((game, source, line, text))
    dice = random.Random(seed)
    results = []
    for kind, slips in sorted(by_kind.items()):
        for game, source, line, text in dice.sample(slips, min(each_kind, len(slips))):
            lines = source.split("\n")
            slipped = "\n".join([*lines[: line - 1], text, *lines[line:]])
            said = what_recess_says(slipped, game)
            is_false = bool(said and said.get("advice")) and not is_true(said, slipped, game)
            breaks = bool(said) or what_python_says(slipped, game) is not None
            results.append({"kind": kind, "line": line, "text": text, "said": said, "isFalse": is_false, "breaks": breaks})
    return json.dumps(results)
