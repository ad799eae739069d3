from collections import Counter

BEATEN_BY = {"rock": "paper", "paper": "scissors", "scissors": "rock"}


def choose(mine: list, theirs: list) -> str:
    """Expects whatever has most often followed the opponent's last throw."""
    followers = Counter(after for before, after in zip(theirs, theirs[1:]) if before == theirs[-1])
    return BEATEN_BY[followers.most_common(1)[0][0]] if followers else "paper"
