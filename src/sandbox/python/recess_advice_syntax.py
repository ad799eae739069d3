"""Advice on a syntax error: try the small mends that beginners need, and name the one that compiles."""

import keyword
import re
import textwrap
import warnings
from typing import Iterator, List, Optional, Tuple

from recess_advice import Advice, near, respell

OPERATORS = {"=>": ">=", "=<": "<=", "=!": "!=", "<>": "!=", "===": "==", "&&": "and", "||": "or"}
CURLY_QUOTES = str.maketrans("“”‘’", "\"\"''")

# Python can notice a slip this many lines of code below it.
REACH = 12
# Each mend compiles the whole file, which for a longer one would take seconds.
LONGEST_TO_MEND = 20_000


def error_line(lines: List[str]) -> Optional[int]:
    """The index of the line of the first syntax error, if there is one."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile("\n".join(lines), "", "exec")
    except SyntaxError as error:
        return (error.lineno or 1) - 1
    return None


def replaced(lines: List[str], at: int, text: str) -> List[str]:
    return [*lines[:at], text, *lines[at + 1 :]]


def margin(text: str) -> str:
    return text[: len(text) - len(text.lstrip())]


def code_lines(lines: List[str]) -> List[int]:
    return [at for at, text in enumerate(lines) if text.strip()[:1] not in ("", "#")]


def with_colon(text: str) -> str:
    return text.split("#")[0].rstrip(" :") + ":"


def rewordings(text: str) -> Iterator[Tuple[Advice, str]]:
    """Each way to mend one line, with the line as it would then be."""
    for quote in re.findall("[“”‘’]", text)[:1]:
        yield ("character", quote), text.translate(CURLY_QUOTES)
    if not text.split("#")[0].rstrip().endswith(":"):
        yield ("colon",), with_colon(text)
    yield ("elif",), re.sub(r"\belse\s+if\b", "elif", text)
    yield ("elseCondition",), with_colon(re.sub(r"^(\s*)else\b", r"\1elif", text)) if "else" in text else text
    if re.match(r"\s*(if|elif|while)\b", text):
        yield ("equals",), re.sub(r"(?<![=!<>])=(?![=!<>])", "==", text)
    for word in re.finditer(r"\w+|[=<>!&|]+", text):
        keywords = [] if keyword.iskeyword(word[0]) else near(word[0], keyword.kwlist)
        for meant in [OPERATORS[word[0]]] if word[0] in OPERATORS else keywords:
            yield respell(word[0], [meant]), text[: word.start()] + meant + text[word.end() :]
    yield ("missing", ":"), re.sub(r"""(?<=["'])\s+(?=["'])|(?<=\S)\s+(?=return\b)""", ": ", text, count=1)


def untidiness(lines: List[str]) -> int:
    """How many blocks are indented by another step than most are, and how many lines follow a `return` unreached."""
    code = [lines[at] for at in code_lines(lines)]
    steps = [(above, len(margin(below)) - len(margin(above))) for above, below in zip(code, code[1:])]
    indents = [4] + [step for _, step in steps if step > 0]
    unreached = [above for above, step in steps if step == 0 and above.split()[0] == "return"]
    return len(indents) - indents.count(max(indents, key=indents.count)) + len(unreached)


def realign(lines: List[str], suspects: List[int], mended_text: Optional[str] = None) -> Optional[Tuple[int, Advice]]:
    """The line which, moved by itself, leaves the tidiest program that compiles."""
    found = []
    for order, at in enumerate(suspects):
        nearest_first = sorted(set(code_lines(lines)) - {at}, key=lambda other: (other > at, abs(other - at)))
        models = {margin(lines[other]): other for other in reversed(nearest_first)}
        above = margin(lines[nearest_first[0]]) if nearest_first else ""
        for spaces in {*models, "", above + "    "} - {margin(lines[at])}:
            mended = replaced(lines, at, spaces + (mended_text or lines[at]).lstrip())
            if error_line(mended) is None:
                found.append(((untidiness(mended), order), at, models.get(spaces)))
    best = [(at, model) for rank, at, model in found if rank == min(found)[0]]
    if not best:
        return None
    at, model = best[0]
    return at, ("lineUp", str(model + 1)) if len(best) == 1 and model is not None else ("indentation",)


def advise_on_layout(message: str, lines: List[str], suspects: List[int]) -> Optional[Tuple[int, Advice]]:
    first, at = code_lines(lines)[0], suspects[0]
    if at == first and error_line(textwrap.dedent("\n".join(lines)).split("\n")) is None:
        return at, ("allIndented",)
    if re.match(r"\s*else\s*(#|$)", lines[at]):
        _, advice = realign(lines, [at], "else:") or (at, ())
        return at, ("elseLineUp", advice[1]) if advice[1:] else ()
    blamed, advice = realign(lines, suspects) or (at, ())
    needs_body = message.startswith("expected an indented block")
    if advice and blamed == at and not margin(lines[at]) and lines[at].startswith("return"):
        return at, ("outsideFunction",)
    if advice:
        return blamed, ("indentBody",) if needs_body and blamed == at else advice
    for start in (each for each in suspects if not margin(lines[each]) and not lines[each].startswith("def ")):
        end = next((each for each in range(start, len(lines)) if lines[each].startswith("def ")), len(lines))
        if error_line([*lines[:start], *("    " + text for text in lines[start:end]), *lines[end:]]) is None:
            return start, ("blockOutside",)
    for header in suspects[:2] if needs_body else []:
        if error_line(replaced(lines, header, f"{lines[header]}\n{margin(lines[header])} pass")) is None:
            return header, ("noBody",)
    return None


def advise_on_syntax(error: SyntaxError, lines: List[str]) -> Tuple[int, Advice]:
    """The index of the line to blame, which may be above Python's own, and the advice."""
    at = (error.lineno or 1) - 1
    suspects = [each for each in reversed(code_lines(lines)) if each <= at][:REACH]
    strange = re.search(r"U\+([0-9A-F]+)", error.msg)
    if strange:
        return at, ("character", chr(int(strange[1], 16)))
    if not suspects or sum(map(len, lines)) > LONGEST_TO_MEND:
        return at, ()
    if lines[suspects[0]].lstrip().startswith("```"):
        return at, ("fence",)
    for suspect in suspects[:2]:
        for advice, text in rewordings(lines[suspect]):
            # A program can have a second slip further down.
            next_error = at if text == lines[suspect] else error_line(replaced(lines, suspect, text))
            if next_error is None or (suspect == at < next_error):
                return suspect, advice
    if re.search("never closed|unterminated|unmatched|closing parenthesis", error.msg):
        return at, ("unclosed",)
    for suspect in suspects[:2]:
        if error_line(replaced(lines, suspect, lines[suspect] + ",")) is None:
            return suspect, ("missing", ",")
    return advise_on_layout(error.msg, lines, suspects) or (at, ())
