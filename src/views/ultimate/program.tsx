import type { Ultimate } from "../../engine/ultimate/game";
import type { Messages } from "../../i18n/messages";
import { boardChoose, boardHelpers, RETURN_HAS_LINE, tryEachMove } from "../board/helpers";
import { bonusRungs, face, type Helper, helpersAsPython, type ProgramScreen, type Rung } from "../play/program-screen";
import { lesson } from "../play/python-lessons";
import { Board } from "./board";

export const ultimateProgramScreen: ProgramScreen<Ultimate> = {
  starter: (t) => `import random


${boardChoose(t, "[(0, 0), (8, 4)]", "random.choice(moves)")}
${helpersAsPython(helpers(t))}`,
  helpers,
  rungs,
  picture: (t, { moves }, _seat, isOpen) => <Board t={t} moves={moves} state={isOpen ? "open" : "waiting"} />,
};

function helpers(t: Messages): Helper[] {
  const { helpers: about } = t.workshop;
  return [
    ...boardHelpers(t),
    {
      about: about.hasLine,
      code: `def has_line(board, mark, row, column):
    top = 3 * row
    left = 3 * column
    grid = []
    for line in board[top:top + 3]:
        grid.append(line[left:left + 3])
    ${RETURN_HAS_LINE}`,
    },
    {
      about: about.takes,
      code: `def takes(board, mark, move):
    row, column = move
    new_board = after(board, mark, move)
    return has_line(new_board, mark, row // 3, column // 3)`,
    },
    {
      about: about.freeIn,
      code: `def free(board, row, column):
    for mark in ["X", "O"]:
        if has_line(board, mark, row, column):
            return []
    cells = []
    for r in range(3 * row, 3 * row + 3):
        for c in range(3 * column, 3 * column + 3):
            if board[r][c] == "":
                cells.append((r, c))
    return cells`,
    },
    {
      about: about.sendsTo,
      code: `def sends_to(board, move):
    row, column = move
    cells = free(board, row % 3, column % 3)
    if len(cells) == 0:
        for r in range(3):
            for c in range(3):
                cells += free(board, r, c)
    return cells`,
    },
  ];
}

function rungs(t: Messages): Rung[] {
  const { opponents, hints } = t.workshop;
  return [
    {
      id: "random",
      name: t.opponents.random,
      habit: t.opponentNotes.ultimate.random,
      face: face("dice"),
      hint: tryEachMove(t, hints.take, "takes"),
    },
    {
      id: "grabber",
      ...opponents.grabber,
      face: face("boxer"),
      hint: {
        idea: hints.send,
        python: lesson(t, "append"),
        code: `safe = []
for move in moves:
    is_safe = True
    for cell in ___:
        if ___:
            is_safe = False
    if is_safe:
        ___
if len(safe) > 0:
    moves = ___`,
      },
    },
    {
      id: "builder",
      ...opponents.builder,
      face: face("cat"),
      hint: { idea: hints.score, python: lesson(t, "max") },
    },
    ...bonusRungs(t, t.opponentNotes.ultimate),
  ];
}
