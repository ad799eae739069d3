"""The sandbox's side of adapter.py. `handle` takes and returns JSON, so that no JavaScript object enters Python."""

import io
import json
import sys

# Imported once, before the memory is copied, because importing takes longer than a match.
import bisect, collections, copy, dataclasses, decimal, enum, fractions, functools, heapq, itertools, math, statistics, string, time

import adapter

PATH = "program.py"


class Output(io.StringIO):
    """Keeps the start of what is printed, and drops the rest."""

    def __init__(self, limit: int) -> None:
        super().__init__()
        self.room, self.unsent = limit, ""

    def write(self, text: str) -> int:
        kept = text[: self.room]
        self.room -= len(kept)
        self.unsent += kept
        return len(text)


@functools.cache
def plain_reply(throw: str) -> str:
    return json.dumps({"reply": {"throw": throw}, "printed": ""})


# Nearly every request and reply is one of a few, and JSON costs more than most throws, so both are cached.
def handle(text: str, loads=functools.cache(json.loads), dumps=json.dumps) -> str:
    global match, output
    request = loads(text)
    if "start" in request:
        sys.stdin = io.StringIO()
        output = sys.stdout = sys.stderr = Output(request["printLimit"])
        match = adapter.Match(request["source"].encode(), PATH, PATH, request["start"])
    reply = match.throw(*request["last"])
    printed, output.unsent = output.unsent, ""
    if not printed and reply.keys() == {"throw"}:
        return plain_reply(reply["throw"])
    return dumps({"reply": reply, "printed": printed})


# A program that asks for these is told that they are not there, since the bridge to JavaScript is shut.
for name in [name for name in sys.modules if name.split(".")[0] in ("js", "pyodide", "pyodide_js")] + ["js", "pyodide", "pyodide_js"]:
    sys.modules[name] = None
