"""Advice on a syntax error: try the small mends that beginners need, and name the one that compiles."""

import keyword
import re
import textwrap
import warnings
from typing import Iterator, List, Optional, Tuple

from recess_advice import Advice, near, respell

# The index of the line to blame, and the advice.
Blame = Tuple[int, Advice]
OPERATORS = {"=>": ">=", "=<": "<=", "=!": "!=", "<>": "!=", "===": "==", "&&": "and", "||": "or"}
CURLY_QUOTES = str.maketrans("“”‘’", "\"\"''")


def error_line(lines: List[str]) -> Optional[int]:
    """The index of the line with the first syntax error, if there is one."""
    try:
        with warnings.catch_warnings(record=True):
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


def rewordings(text: str) -> Iterator[Tuple[Advice, str]]:
    """Each way to mend one line, with the line as it would then be."""
    with_colon = text.split("#")[0].rstrip(" :") + ":"
    for quote in re.findall("[“”‘’]", text)[:1]:
        yield ("character", quote), text.translate(CURLY_QUOTES)
    if not text.split("#")[0].rstrip().endswith(":"):
        yield ("colon",), with_colon
    if re.match(r"\s*else\b", text):
        yield ("elif",), re.sub(r"else\s+if\b", "elif", text)
        yield ("elseCondition",), with_colon.replace("else", "elif", 1)
    if re.match(r"\s*(if|elif|while)\b", text):
        yield ("equals",), re.sub(r"(?<![=!<>])=(?![=!<>])", "==", text)
    for word in re.finditer(r"\w+|[=<>!&|]+", text):
        keywords = [] if keyword.iskeyword(word[0]) else near(word[0], keyword.kwlist)
        for meant in [OPERATORS[word[0]]] if word[0] in OPERATORS else keywords:
            yield respell(word[0], [meant]), text[: word.start()] + meant + text[word.end() :]
    # After a dictionary's key, or before a `return` on the line of its `if`.
    yield ("missing", ":"), re.sub(r"""(?<=["']) +(?=["'])|(?<=\S) +(?=return\b)""", ": ", text, count=1)


def untidiness(lines: List[str]) -> int:
    """How many blocks are indented by another step than most are, and how many lines follow a `return` unreached."""
    code = [lines[at] for at in code_lines(lines)]
    steps = [(above, len(margin(below)) - len(margin(above))) for above, below in zip(code, code[1:])]
    indents = [4] + [step for _, step in steps if step > 0]
    unreached = [above for above, step in steps if step == 0 and above.split()[0] == "return"]
    return len(indents) - max(map(indents.count, indents)) + len(unreached)


def realign(lines: List[str], suspects: List[int]) -> Blame:
    """The line which, moved by itself, leaves the tidiest program that compiles."""
    found = []
    for at in suspects:
        nearest_first = sorted(code_lines(lines), key=lambda other: (other >= at, abs(other - at)))
        line_with = {margin(lines[other]): other + 1 for other in reversed(nearest_first)}
        for spaces in {*line_with, "", margin(lines[nearest_first[0]]) + "    "} - {margin(lines[at])}:
            mended = replaced(lines, at, spaces + lines[at].lstrip())
            if error_line(mended) is None:
                advice = ("lineUp", str(line_with[spaces])) if spaces in line_with else ("indentation",)
                found.append(((untidiness(mended), -at), at, advice))
    best = [(at, advice) for rank, at, advice in found if rank == min(found)[0]] or [(suspects[0], ())]
    return best[0] if len(best) == 1 else (best[0][0], ("indentation",))


def advise_on_layout(lines: List[str], suspects: List[int], needs_body: bool) -> Blame:
    at = suspects[0]
    if len(suspects) == 1 and error_line(textwrap.dedent("\n".join(lines)).split("\n")) is None:
        return at, ("allIndented",)
    if lines[at].strip() == "else":
        _, advice = realign(replaced(lines, at, lines[at] + ":"), [at])
        return at, ("elseLineUp", advice[1]) if advice[1:] else ()
    blamed, advice = realign(lines, suspects)
    if advice and lines[blamed].startswith("return"):
        return blamed, ("outsideFunction",)
    if advice:
        return blamed, ("indentBody",) if needs_body and blamed == at else advice
    for start in suspects:
        end = next((each for each in range(start, len(lines)) if lines[each].startswith("def ")), len(lines))
        moved = [*lines[:start], *("    " + text for text in lines[start:end]), *lines[end:]]
        if not margin(lines[start]) and error_line(moved) is None:
            return start, ("blockOutside",)
    for header in suspects[:2] if needs_body else []:
        if error_line(replaced(lines, header, f"{lines[header]}\n{margin(lines[header])} pass")) is None:
            return header, ("noBody",)
    return at, ()


def advise_on_syntax(error: SyntaxError, lines: List[str]) -> Blame:
    at = (error.lineno or 1) - 1
    # Python may notice a slip some lines below it. Each mend compiles the whole file, so a long one gets fewer.
    reach = min(12, 40_000 // (1 + sum(map(len, lines))))
    suspects = [each for each in reversed(code_lines(lines)) if each <= at][:reach]
    strange = re.search(r"U\+([0-9A-F]+)", error.msg)
    if strange or not suspects:
        return at, ("character", chr(int(strange[1], 16))) if strange else ()
    if lines[suspects[0]].lstrip().startswith("```"):
        return at, ("fence",)
    line_below = next((each for each in code_lines(lines) if each > at), at)
    for suspect in suspects[:2]:
        for advice, text in rewordings(lines[suspect]):
            # The program may have a second slip further down.
            next_error = at if text == lines[suspect] else error_line(replaced(lines, suspect, text))
            if next_error is None or (suspect == at and next_error > line_below):
                return suspect, advice
    for suspect in suspects:
        mark = "{" if lines[suspect].rstrip().endswith("=") else ","
        if error_line(replaced(lines, suspect, lines[suspect] + mark)) is None:
            return suspect, ("missing", mark)
    if re.search("never closed|unterminated|unmatched|closing parenthesis", error.msg):
        return at, ("unclosed",)
    blamed, advice = advise_on_layout(lines, suspects, error.msg.startswith("expected an indented block"))
    return blamed if advice else at, advice
