import random

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def takes(board: list, mark: str, move: tuple) -> bool:
    """Whether this move completes a line in its small board."""
    top, left = move[0] // 3 * 3, move[1] // 3 * 3
    cells = [board[top + index // 3][left + index % 3] for index in range(9)]
    cells[move[0] % 3 * 3 + move[1] % 3] = mark
    return any(cells[a] == cells[b] == cells[c] == mark for a, b, c in LINES)


def choose(board: list, me: str, moves: list) -> tuple:
    """Takes a small board where it can."""
    return random.choice([move for move in moves if takes(board, me, move)] or moves)
