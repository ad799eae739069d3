"""Plays rock-paper-scissors against Recess, and checks that the computer never cheats.

Usage: python3 examples/bot.py [URL] [OPPONENT] [ROUNDS]
"""

import hashlib
import json
import sys
import urllib.request

BEATEN_BY = {"rock": "paper", "paper": "scissors", "scissors": "rock"}

# The cookie jar holds our seat.
browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())


def post(url: str, **fields: object) -> dict:
    headers = {"Accept": "application/json", "Content-Type": "application/json", "User-Agent": "recess-example-bot"}
    with browser.open(urllib.request.Request(url, json.dumps(fields).encode(), headers)) as response:
        return json.load(response)


def choose(room: dict) -> str:
    """Your strategy goes here. This one beats the computer's last throw."""
    return BEATEN_BY[room["last"]["moves"][1]] if room["last"] else "paper"


def play(site: str = "http://localhost:8787", opponent: str = "casual", rounds: str = "30") -> None:
    room = post(f"{site}/rooms", game="rps", opponent=opponent)
    url = f"{site}/rooms/{room['id']}"
    for _ in range(int(rounds)):
        commitment = room["commitment"]
        room = post(f"{url}/move", move=choose(room), turn=room["turn"])
        revealed = f"{room['last']['moves'][1]}:{room['last']['salt']}"
        assert hashlib.sha256(revealed.encode()).hexdigest() == commitment
    print(json.dumps(post(f"{url}/stop")["tally"]))


if __name__ == "__main__":
    play(*sys.argv[1:])
