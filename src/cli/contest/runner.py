"""Plays one match for a pupil's Python program, through adapter.py. process.ts describes the conversation."""

import importlib.util
import json
import os
import sys
import time

CHANNEL = 3


def main() -> None:
    start = json.loads(sys.argv.pop())
    spec = importlib.util.spec_from_file_location("recess_adapter", sys.argv.pop())
    adapter = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(adapter)

    path = start["path"]
    folder = os.path.dirname(path)
    # After the standard library, which a classmate's random.py must not hide, and before any installed package.
    standard = [each for each in sys.path[1:] if "-packages" not in each]
    sys.path[:] = standard + [folder] + [each for each in sys.path if "-packages" in each]
    with open(path, "rb") as file:
        match = adapter.Match(file.read(), path, folder, start)

    for request in open(CHANNEL, "rb", closefd=False):
        reply = match.throw(*map(int, request.split()))
        os.write(CHANNEL, json.dumps({**reply, "cpuMs": 1000 * time.process_time()}).encode() + b"\n")


main()
