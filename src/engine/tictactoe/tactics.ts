import { FREE, type Mark, type Position } from "../board/board";

/** The free cells of each line that holds only this mark and lacks `missing` more. */
function gaps({ shape, board }: Position, mark: Mark, missing: number): number[] {
  const found: number[] = [];
  for (const line of shape.lines) {
    let own = 0;
    let free = 0;
    for (const cell of line) {
      if (board[cell] === mark) own++;
      else if (board[cell] === FREE) free++;
    }
    if (free === missing && own + free === line.length) found.push(...line.filter((cell) => board[cell] === FREE));
  }
  return found;
}

/** Where this mark would complete a line. */
export function winningCells(position: Position, mark: Mark): number[] {
  return [...new Set(gaps(position, mark, 1))].sort((a, b) => a - b);
}

/** Where this mark would threaten to complete a line, once for each line. */
export function threateningCells(position: Position, mark: Mark): number[] {
  return gaps(position, mark, 2);
}

/** Where this mark would make two threats at once. */
export function forkingCells(position: Position, mark: Mark): number[] {
  return [...new Set(threateningCells(position, mark).filter((cell, index, all) => all.indexOf(cell) < index))];
}
