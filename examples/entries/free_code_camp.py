def player(prev_play: str) -> str:
    """In freeCodeCamp's form: copies the opponent's last throw."""
    return prev_play or "S"
