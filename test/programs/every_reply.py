"""Tries every reply to each CS50 program that is named, asking it once for a position. Prints those that can lose."""

import runpy
import sys

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def can_lose(minimax, cells, is_its_turn, seen):
    if any(cells[a] and cells[a] == cells[b] == cells[c] for a, b, c in LINES):
        return is_its_turn
    free = [cell for cell in range(9) if not cells[cell]]
    if not free or cells in seen:
        return False
    seen.add(cells)
    mark = "X" if len(free) % 2 else "O"
    if is_its_turn:
        row, column = minimax([list(cells[start : start + 3]) for start in (0, 3, 6)])
        free = [3 * row + column]
    return any([can_lose(minimax, cells[:cell] + (mark,) + cells[cell + 1 :], not is_its_turn, seen) for cell in free])


for path in sys.argv[1:]:
    program = runpy.run_path(path)["minimax"]
    if any([can_lose(program, (None,) * 9, starts, set()) for starts in (True, False)]):
        print(path)
