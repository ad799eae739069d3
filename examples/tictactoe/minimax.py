LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def score(cells: list, mark: str, cell: int) -> int:
    """1 if marking this cell wins against best play, 0 if it draws, and -1 if it loses."""
    cells = cells[:cell] + [mark] + cells[cell + 1 :]
    if any(cells[a] == cells[b] == cells[c] == mark for a, b, c in LINES):
        return 1
    other = "O" if mark == "X" else "X"
    return -max((score(cells, other, reply) for reply in range(9) if not cells[reply]), default=0)


def choose(board: list, me: str, moves: list) -> tuple:
    """Plain minimax, with no pruning or cache. It never loses."""
    cells = [cell for row in board for cell in row]
    return max(moves, key=lambda move: score(cells, me, 3 * move[0] + move[1]))
