import { FREE, type Mark, type Position } from "./board";

/** The free cells of each line that holds only this mark and lacks `missing` more. */
function gaps({ shape, board }: Position, mark: Mark, missing: number): number[] {
  return shape.lines.flatMap((line) => {
    if (line.some((cell) => board[cell] !== mark && board[cell] !== FREE)) return [];
    const free = line.filter((cell) => board[cell] === FREE);
    return free.length === missing ? free : [];
  });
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
