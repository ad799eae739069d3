import type { Ultimate } from "../../engine/ultimate/game";
import type { ProgramScreen } from "../play/program-screen";
import { Board } from "./board";

/** Each goes just above the last line of `choose`, under those before it. */
const CODE = {
  take: `    for move in moves:
        if takes(board, me, move):
            return move
`,
  send: `    safe = [move for move in moves if not any(
        takes(board, other(me), cell) for cell in sends_to(board, move))]
    moves = safe or moves
`,
  score: `    def score(move):
        then = after(board, me, move)
        nearby = free(then, move[0] // 3, move[1] // 3)
        threats = sum(takes(then, me, cell) for cell in nearby)
        blocks = takes(board, other(me), move)
        return 2 * threats + blocks - len(sends_to(then, move)) / 9
    return max(moves, key=score)
`,
};

export const ultimateProgramScreen: ProgramScreen<Ultimate> = {
  starter: ({ workshop: { comments } }) => `import random


def choose(board, me, moves):
    # ${comments.board} "X", "O", ""
    # ${comments.moves} [(0, 0), (8, 4)]
    return random.choice(moves)


# ${comments.helpers}
def other(mark):
    return "O" if mark == "X" else "X"

def after(board, mark, move):
    copy = [list(row) for row in board]
    copy[move[0]][move[1]] = mark
    return copy

def has_line(board, mark, row, column):
    b = [line[3 * column:3 * column + 3] for line in board[3 * row:3 * row + 3]]
    diagonals = [(b[0][0], b[1][1], b[2][2]), (b[0][2], b[1][1], b[2][0])]
    return (mark, mark, mark) in [*map(tuple, b), *zip(*b), *diagonals]

def takes(board, mark, move):
    return has_line(after(board, mark, move), mark, move[0] // 3, move[1] // 3)

def free(board, row, column):
    if has_line(board, "X", row, column) or has_line(board, "O", row, column):
        return []
    cells = [(3 * row + r, 3 * column + c) for r in range(3) for c in range(3)]
    return [(r, c) for r, c in cells if board[r][c] == ""]

def sends_to(board, move):
    cells = free(board, move[0] % 3, move[1] % 3)
    return cells or [cell for n in range(9) for cell in free(board, n // 3, n % 3)]
`,

  rungs: ({ workshop: { opponents, hints }, opponents: levels, opponentNotes: { ultimate: notes } }) => [
    { id: "random", name: levels.random, habit: notes.random, face: "dice", hint: hints.take, code: CODE.take },
    { id: "grabber", ...opponents.grabber, face: "boxer", hint: hints.send, code: CODE.send },
    { id: "casual", name: levels.casual, habit: notes.casual, face: "cat", hint: hints.score, code: CODE.score },
    { id: "expert", name: levels.expert, habit: notes.expert, face: "robot", hint: hints.search },
  ],

  picture: (t, { moves }, _seat, isOpen) => <Board t={t} moves={moves} state={isOpen ? "open" : "waiting"} />,
};
