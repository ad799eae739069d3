"""Runs once, before the memory is copied. Its value is the address of the function that the sandbox calls."""

import io
import sys

# Importing these takes longer than a match.
import bisect, collections, copy, dataclasses, decimal, enum, fractions, functools, heapq, itertools, math, statistics, string, time

import recess_match

sys.path.remove("")
sys.stdin = sys.__stdin__ = io.StringIO()

# The sandbox has one clock, which goes by the program's own work.
time.process_time = time.thread_time = time.perf_counter
time.process_time_ns = time.thread_time_ns = time.perf_counter_ns

UNCHANGING = {str, int, float, bool, type(None)}
full_deepcopy = copy.deepcopy


@functools.wraps(full_deepcopy)
def deepcopy(x, memo=None):
    # Students copy the board for every position of a search. This gives the same copy, in a fraction of the time.
    if memo is not None or type(x) is not list:
        return full_deepcopy(x, memo)
    for row in x:
        if type(row) is not list:
            return full_deepcopy(x)
        for cell in row:
            if type(cell) not in UNCHANGING:
                return full_deepcopy(x)
    # A row that is in the board twice must be in the copy twice.
    if len({id(row) for row in x}) < len(x):
        return full_deepcopy(x)
    return [[*row] for row in x]


copy.deepcopy = deepcopy

# A program that asks for these is told that they are not there, since the bridges to JavaScript and to C are shut.
BRIDGES = ["ctypes", "_ctypes", "js", "pyodide", "pyodide_js"]
for name in BRIDGES + [name for name in sys.modules if name.split(".")[0] in BRIDGES]:
    sys.modules[name] = None

id(recess_match.handle)
