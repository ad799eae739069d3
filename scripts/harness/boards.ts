import { range } from "../../src/engine/numbers";

/** The moves that a room's JSON allows, on any board. */
export function freeMoves({ board, playIn }: { board: string; playIn?: number[] }): string[] {
  const [size, digits] = board.length === 64 ? [4, 3] : [Math.sqrt(board.length), 2];
  const smallBoardOf = (cell: number): number => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
  return range(board.length)
    .filter((cell) => board[cell] === "." && (playIn?.includes(smallBoardOf(cell)) ?? true))
    .map((cell) => cell.toString(size).padStart(digits, "0"));
}
