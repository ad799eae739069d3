"""Plays one match under --python, unguarded. Each line in is a message for recess_match, and each line out its reply."""

import faulthandler
import os
import sys

import recess_match

requests, replies = os.fdopen(os.dup(0), "rb"), os.dup(1)
nothing = os.open(os.devnull, os.O_RDWR)
for stream in (0, 1):
    os.dup2(nothing, stream)

for request in requests:
    # This ends a program that hangs, also after the command itself has gone.
    faulthandler.dump_traceback_later(int(sys.argv[1]), exit=True)
    os.write(replies, recess_match.handle(request.decode()).encode())
