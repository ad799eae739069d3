"""Plays Recess over its JSON interface: against the computer, checking that it never cheats, or in a tournament."""

import argparse
import hashlib
import json
import random
import sys
import time
import urllib.error
import urllib.parse
import urllib.request

BEATEN_BY = {"rock": "paper", "paper": "scissors", "scissors": "rock"}
HEADERS = {"Accept": "application/json", "Content-Type": "application/json", "User-Agent": "recess-example-bot"}
POLL_SECONDS = 1

# The cookie jar holds our seat.
browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())


class Refused(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def call(url: str, fields: dict | None = None) -> dict:
    """A GET, or with fields a POST."""
    body = None if fields is None else json.dumps(fields).encode()
    try:
        response = browser.open(urllib.request.Request(url, body, HEADERS), timeout=30)
    except urllib.error.HTTPError as refusal:
        response = refusal
    answer = json.load(response)
    if "error" in answer:
        raise Refused(answer["error"]["code"], answer["error"]["message"])
    return answer


def choose(room: dict) -> str:
    """Your strategy goes here. This one beats the other side's last throw, or marks any free cell."""
    if room["game"] == "rps":
        theirs = room["last"]["moves"][1 - room["you"]] if room["last"] else None
        return BEATEN_BY.get(theirs) or random.choice(list(BEATEN_BY))
    cell = random.choice([index for index, mark in enumerate(room["board"]) if mark == "."])
    return f"{cell // 3} {cell % 3}" if room["variant"] == "classic" else f"{cell // 16} {cell // 4 % 4} {cell % 4}"


def play_computer(site: str, opponent: str, rounds: int) -> dict:
    room = call(f"{site}/rooms", {"game": "rps", "opponent": opponent})
    url = f"{site}/rooms/{room['id']}"
    for _ in range(rounds):
        commitment = room["commitment"]
        room = call(f"{url}/move", {"move": choose(room), "turn": room["turn"]})
        revealed = f"{room['last']['moves'][1]}:{room['last']['salt']}"
        assert hashlib.sha256(revealed.encode()).hexdigest() == commitment
    return call(f"{url}/stop", {})["tally"]


def play_game(url: str) -> None:
    room = call(url)
    while room["status"] == "playing":
        if room["you"] in room["toMove"]:
            room = call(f"{url}/move", {"move": choose(room), "turn": room["turn"]})
        else:
            time.sleep(POLL_SECONDS)
            room = call(url)


def play_tournament(site: str, code: str, name: str) -> dict:
    url = f"{site}/tournaments/{urllib.parse.quote(code, safe='')}"
    tournament = call(f"{url}/join", {"name": name})
    # A class's code leads to its latest tournament.
    url = f"{site}/tournaments/{tournament['code']}"
    while tournament["status"] != "over":
        try:
            if tournament["room"]:
                play_game(f"{site}/rooms/{tournament['room']}")
            else:
                time.sleep(POLL_SECONDS)
            tournament = call(f"{url}/ready", {})
        except Refused as refusal:
            # A clock ran out between our look and our request.
            if refusal.code not in ("stale_turn", "not_playing", "tournament_over"):
                raise
            tournament = call(url)
    return next((player for player in tournament["players"] if player["id"] == tournament["you"]), {})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", nargs="?", default="http://localhost:8787")
    parser.add_argument("opponent", nargs="?", default="casual")
    parser.add_argument("rounds", nargs="?", type=int, default=30)
    parser.add_argument("--join", metavar="CODE", help="enter this tournament instead")
    parser.add_argument("--name", default="Example bot")
    options = parser.parse_args()
    site = (options.url if "://" in options.url else f"http://{options.url}").rstrip("/")
    try:
        if options.join:
            print(json.dumps(play_tournament(site, options.join, options.name)))
        else:
            print(json.dumps(play_computer(site, options.opponent, options.rounds)))
    except Refused as refusal:
        sys.exit(str(refusal))
    except json.JSONDecodeError:
        sys.exit(f"{site} did not answer as Recess does. Check the address.")
    except OSError as error:
        sys.exit(f"Cannot reach {site}: {getattr(error, 'reason', error)}")


if __name__ == "__main__":
    main()
