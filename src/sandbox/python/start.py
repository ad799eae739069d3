"""Runs once, before the memory is copied. Its value is the address of the function that the sandbox calls."""

import io
import sys

# Importing these takes longer than a match.
import bisect, collections, copy, dataclasses, decimal, enum, fractions, functools, heapq, itertools, math, statistics, string, time

import recess_match

sys.path.remove("")
sys.stdin = io.StringIO()

# A program that asks for these is told that they are not there, since the bridges to JavaScript and to C are shut.
BRIDGES = ["ctypes", "_ctypes", "js", "pyodide", "pyodide_js"]
for name in BRIDGES + [name for name in sys.modules if name.split(".")[0] in BRIDGES]:
    sys.modules[name] = None

id(recess_match.handle)
