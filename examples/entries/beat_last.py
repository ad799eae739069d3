BEATEN_BY = {"rock": "paper", "paper": "scissors", "scissors": "rock"}


def choose(mine: list, theirs: list) -> str:
    """Expects the opponent to repeat their last throw."""
    return BEATEN_BY[theirs[-1]] if theirs else "rock"
