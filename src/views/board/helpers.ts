import type { Messages } from "../../i18n/messages";
import type { Helper, Hint } from "../play/program-screen";
import { lesson } from "../play/python-lessons";

// The Python that the workshops of both board games share.

export function boardChoose({ workshop: { comments } }: Messages, someMoves: string, firstAnswer: string): string {
  return `def choose(board, me, moves):
    # ${comments.board} "X", "O", ""
    # ${comments.moves} ${someMoves}
    # ${comments.afresh}
    return ${firstAnswer}
`;
}

export function boardHelpers({ workshop: { helpers } }: Messages): Helper[] {
  return [
    {
      about: helpers.other,
      code: `def other(mark):
    if mark == "X":
        return "O"
    return "X"`,
    },
    {
      about: helpers.after,
      code: `def after(board, mark, move):
    new_board = []
    for line in board:
        new_board.append(list(line))
    row, column = move
    new_board[row][column] = mark
    return new_board`,
    },
  ];
}

/** The end of a function: whether `mark` has three in a row in the 3 × 3 `grid`. */
export const RETURN_HAS_LINE = `for i in range(3):
        if grid[i][0] == grid[i][1] == grid[i][2] == mark:
            return True
        if grid[0][i] == grid[1][i] == grid[2][i] == mark:
            return True
    if grid[0][0] == grid[1][1] == grid[2][2] == mark:
        return True
    if grid[0][2] == grid[1][1] == grid[2][0] == mark:
        return True
    return False`;

/** Plays the first move of which the helper says True. */
export function tryEachMove(t: Messages, idea: string, helper: string): Hint {
  return {
    idea,
    python: lesson(t, "for"),
    code: `for move in moves:
    if ${helper}(board, ___, move):
        return ___`,
  };
}
