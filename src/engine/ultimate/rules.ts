import { FREE, type Mark, markOfPly, type Winner } from "../board/board";
import { type CellRefusal, parseCell } from "../board/notation";
import { type BoardGameState, seatOfPly } from "../board/rules";
import { range } from "../numbers";
import { isRefusal } from "../refusal";
import { type Outcome, otherSeat } from "../seats";
import { boardOf, Grid } from "./grid";

export type MoveRefusal = CellRefusal | { refused: "wrong_board"; playIn: number[] };

/** A small board that is full, and that nobody has taken. */
export const FULL = "-";

export interface Position {
  /** The 81 cells, row by row across the whole grid. */
  board: string;
  /** The nine small boards: a mark, `FULL` or `FREE`. */
  boards: string;
  /** Where the next mark may go. */
  playIn: number[];
  next: Mark;
  winner: Winner | null;
}

/** The row and the column on the whole grid. */
export function coordinatesOf(move: number): [row: number, column: number] {
  const board = boardOf(move);
  const cell = move % 9;
  return [3 * Math.floor(board / 3) + Math.floor(cell / 3), 3 * (board % 3) + (cell % 3)];
}

export const spellMove = (move: number): string => coordinatesOf(move).join("");

/** A move's place in `Position.board`. It is its own inverse, since it swaps a board's column with a cell's row. */
export function indexOf(move: number): number {
  const [row, column] = coordinatesOf(move);
  return 9 * row + column;
}

const membersOf = (bits: number): number[] => range(9).filter((member) => bits & (1 << member));

export const playableBoards = (grid: Grid): number[] => (grid.isOver ? [] : membersOf(grid.playableBoards));

export function positionAfter(moves: readonly number[]): Position {
  const grid = new Grid(moves);
  const board = range(81).map(() => FREE);
  for (const [ply, move] of moves.entries()) board[indexOf(move)] = markOfPly(ply);
  const boards = range(9).map(() => FREE);
  for (const [bits, state] of [
    [grid.closed, FULL],
    [grid.taken[0], "X"],
    [grid.taken[1], "O"],
  ] as const)
    for (const member of membersOf(bits)) boards[member] = state;
  const winner = grid.isWon ? markOfPly(moves.length - 1) : grid.isOver ? "draw" : null;
  return {
    board: board.join(""),
    boards: boards.join(""),
    playIn: playableBoards(grid),
    next: markOfPly(moves.length),
    winner,
  };
}

export function outcome(state: BoardGameState): Outcome | null {
  const grid = new Grid(state.moves);
  if (grid.isWon) return otherSeat(seatOfPly(state, state.moves.length));
  return grid.isOver ? "tie" : null;
}

export function parseMove({ moves }: BoardGameState, text: string): number | MoveRefusal {
  const { board, playIn } = positionAfter(moves);
  const index = parseCell({ shape: { size: 9, dimensions: 2 }, board }, text);
  if (isRefusal(index)) return index;
  const move = indexOf(index);
  return playIn.includes(boardOf(move)) ? move : { refused: "wrong_board", playIn };
}
