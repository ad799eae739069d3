import { EVERY_REPLY } from "../../engine/programming";
import { findMistake } from "../../engine/tictactoe/coach";
import type { TicTacToe } from "../../engine/tictactoe/game";
import { positionOf, SHAPES } from "../../engine/tictactoe/rules";
import { finish } from "../../engine/work";
import type { ProgramScreen } from "../play/program-screen";
import { Board, CellButton } from "./board";
import { mistakeInWords } from "./words";

/** Each goes just above the last line of `choose`, under those before it. */
const CODE = {
  win: `    for move in moves:
        if wins(board, me, move):
            return move
`,
  block: `    for move in moves:
        if wins(board, other(me), move):
            return move
`,
  centre: `    if (1, 1) in moves:
        return (1, 1)
`,
  fork: `    for move in moves:
        then = after(board, me, move)
        threats = [cell for cell in free(then) if wins(then, me, cell)]
        if len(threats) >= 2:
            return move
`,
  lookAhead: `    def score(board, mark, move):
        if wins(board, mark, move):
            return 1
        then = after(board, mark, move)
        replies = [score(then, other(mark), cell) for cell in free(then)]
        return -max(replies, default=0)
    return max(moves, key=lambda move: score(board, me, move))
`,
};

export const ticTacToeProgramScreen: ProgramScreen<TicTacToe> = {
  starter: ({ workshop: { comments } }) => `def choose(board, me, moves):
    # ${comments.board} "X", "O", ""
    # ${comments.moves} [(0, 0), (2, 1)]
    return moves[0]


# ${comments.helpers}
def other(mark):
    return "O" if mark == "X" else "X"

def free(board):
    return [(r, c) for r in range(3) for c in range(3) if board[r][c] == ""]

def after(board, mark, move):
    copy = [list(row) for row in board]
    copy[move[0]][move[1]] = mark
    return copy

def wins(board, mark, move):
    b = after(board, mark, move)
    diagonals = [(b[0][0], b[1][1], b[2][2]), (b[0][2], b[1][1], b[2][0])]
    return (mark, mark, mark) in [*map(tuple, b), *zip(*b), *diagonals]
`,

  rungs: ({ workshop: { opponents, hints } }) => [
    { id: "sleepy", ...opponents.sleepy, face: "sleepy", hint: hints.anyCell },
    { id: "top-row", ...opponents.topRow, face: "cat", hint: hints.win, code: CODE.win },
    { id: "racer", ...opponents.racer, face: "wheel", hint: hints.block, code: CODE.block },
    { id: "corners", ...opponents.corners, face: "frog", hint: hints.centre, code: CODE.centre },
    { id: "wall", ...opponents.wall, face: "boulder", hint: hints.fork, code: CODE.fork },
    { id: EVERY_REPLY, ...opponents.everyReply, face: "robot", hint: hints.lookAhead, code: CODE.lookAhead },
  ],

  picture: (t, view, _seat, isOpen) => (
    <Board
      t={t}
      position={positionOf(view)}
      last={view.moves.at(-1)}
      renderCell={(cell, mark, classes) => (
        <CellButton t={t} shape={SHAPES.classic} cell={cell} mark={mark} classes={classes} isOpen={isOpen && !mark} />
      )}
    />
  ),

  whyLost(t, { variant, moves }) {
    const mistake = finish(findMistake(SHAPES[variant], moves));
    const words = mistakeInWords(t, { variant, moves, mistake, resignedFrom: null }).join(" ");
    return { words, ply: mistake?.ply ?? moves.length - 1 };
  },
};
