import { THREE_BY_THREE } from "../board/board";
import { range } from "../numbers";

// The rules, in a form that a search can play and take back quickly. A set of cells, or of small boards, is nine bits.
// A move is 9 times its small board plus its cell, each counted row by row. Side 0 is X.

export const ALL_NINE = 0b111111111;
const ANY_BOARD = -1;

const LINES = THREE_BY_THREE.lines.map((line) => line.reduce((bits, cell) => bits | (1 << cell), 0));

/** For each set, 1 if it holds three in a row. */
export const HAS_LINE = Uint8Array.from(range(ALL_NINE + 1), (bits) =>
  Number(LINES.some((line) => (bits & line) === line)),
);

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
export const boardOf = (move: number): number => (move / 9) | 0;

export class Grid {
  /** X's cells in each small board, and then O's. */
  readonly marks = new Int32Array(18);
  /** The small boards that each side has taken. */
  readonly taken = new Int32Array(2);
  /** The small boards that are taken or full. */
  closed = 0;
  side = 0;
  sentTo = ANY_BOARD;

  constructor(moves: readonly number[] = []) {
    for (const move of moves) this.play(move);
  }

  /** Whether the last move won the game. */
  get isWon(): boolean {
    return HAS_LINE[this.taken[1 - this.side]] === 1;
  }

  get isOver(): boolean {
    return this.isWon || this.closed === ALL_NINE;
  }

  get hasFreeChoice(): boolean {
    return this.sentTo === ANY_BOARD;
  }

  get playableBoards(): number {
    return this.hasFreeChoice ? ALL_NINE ^ this.closed : 1 << this.sentTo;
  }

  freeCells(board: number): number {
    return ALL_NINE ^ (this.marks[board] | this.marks[9 + board]);
  }

  /** Writes the moves of a game that is not over into the list from `start`, and returns where they end. */
  listMoves(list: Int32Array, start: number): number {
    let end = start;
    for (let boards = this.playableBoards; boards !== 0; boards &= boards - 1) {
      const board = lowestBit(boards);
      for (let cells = this.freeCells(board); cells !== 0; cells &= cells - 1)
        list[end++] = 9 * board + lowestBit(cells);
    }
    return end;
  }

  legalMoves(): number[] {
    const list = new Int32Array(81);
    return this.isOver ? [] : [...list.subarray(0, this.listMoves(list, 0))];
  }

  takesBoard(move: number): boolean {
    return HAS_LINE[this.marks[9 * this.side + boardOf(move)] | (1 << (move % 9))] === 1;
  }

  play(move: number): void {
    const board = boardOf(move);
    const cell = move % 9;
    const isTaken = this.takesBoard(move);
    this.marks[9 * this.side + board] |= 1 << cell;
    if (isTaken) this.taken[this.side] |= 1 << board;
    if (isTaken || this.freeCells(board) === 0) this.closed |= 1 << board;
    this.sentTo = this.closed & (1 << cell) ? ANY_BOARD : cell;
    this.side = 1 - this.side;
  }

  /** Undoes the last move. `sentTo` is the value that it had before that move. */
  takeBack(move: number, sentTo: number): void {
    const board = boardOf(move);
    this.side = 1 - this.side;
    this.marks[9 * this.side + board] ^= 1 << (move % 9);
    this.taken[this.side] &= ~(1 << board);
    this.closed &= ~(1 << board);
    this.sentTo = sentTo;
  }
}
