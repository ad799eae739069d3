import { finish } from "../../engine/computation";
import { EVERY_REPLY } from "../../engine/programming";
import { findMistake } from "../../engine/tictactoe/coach";
import type { TicTacToe } from "../../engine/tictactoe/game";
import { positionOf, SHAPES } from "../../engine/tictactoe/rules";
import type { Messages } from "../../i18n/messages";
import { boardChoose, boardHelpers, RETURN_HAS_LINE, tryEachMove } from "../board/helpers";
import { bonusRungs, face, type Helper, helpersAsPython, type ProgramScreen, type Rung } from "../play/program-screen";
import { lesson } from "../play/python-lessons";
import { Board, CellButton } from "./board";
import { mistakeInWords } from "./words";

export const ticTacToeProgramScreen: ProgramScreen<TicTacToe> = {
  starter: (t) => `${boardChoose(t, "[(0, 0), (2, 1)]", "moves[0]")}\n${helpersAsPython(helpers(t))}`,
  helpers,
  rungs,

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

function helpers(t: Messages): Helper[] {
  return [
    ...boardHelpers(t),
    {
      about: t.workshop.helpers.free,
      code: `def free(board):
    cells = []
    for row in range(3):
        for column in range(3):
            if board[row][column] == "":
                cells.append((row, column))
    return cells`,
    },
    {
      about: t.workshop.helpers.wins,
      code: `def wins(board, mark, move):
    grid = after(board, mark, move)
    ${RETURN_HAS_LINE}`,
    },
  ];
}

function rungs(t: Messages): Rung[] {
  const { opponents, hints } = t.workshop;
  return [
    {
      id: "sleepy",
      ...opponents.sleepy,
      face: face("sleepy"),
      hint: { idea: hints.anyCell, python: lesson(t, "index") },
    },
    { id: "top-row", ...opponents.topRow, face: face("cat"), hint: tryEachMove(t, hints.win, "wins") },
    {
      id: "racer",
      ...opponents.racer,
      face: face("wheel"),
      hint: {
        idea: hints.block,
        python: lesson(t, "variable"),
        code: `them = ___
for move in moves:
    if wins(___, ___, ___):
        return ___`,
      },
    },
    {
      id: "corners",
      ...opponents.corners,
      face: face("frog"),
      hint: {
        idea: hints.centre,
        python: lesson(t, "in"),
        code: `if ___:
    return ___`,
      },
    },
    {
      id: "wall",
      ...opponents.wall,
      face: face("boulder"),
      hint: {
        idea: hints.fork,
        python: lesson(t, "count"),
        code: `for move in moves:
    next_board = ___
    threats = 0
    for cell in ___:
        if ___:
            ___
    if ___:
        return move`,
      },
    },
    {
      id: EVERY_REPLY,
      ...opponents.everyReply,
      face: face("robot"),
      hint: { idea: hints.lookAhead, python: lesson(t, "recursion") },
    },
    ...bonusRungs(t, t.opponentNotes.tictactoe),
  ];
}
