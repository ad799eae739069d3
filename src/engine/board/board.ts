import { range } from "../numbers";

export type Mark = "X" | "O";
export type Winner = Mark | "draw";
export const FREE = ".";

/** A board is its cells and its lines. Cells are numbered row by row, and layer by layer. */
export interface Shape {
  size: number;
  dimensions: number;
  cells: readonly number[];
  lines: readonly (readonly number[])[];
  /** For each cell, the indexes of the lines through it. */
  linesThrough: readonly (readonly number[])[];
}

export interface Position {
  shape: Shape;
  /** One character a cell: a mark, or `FREE`. */
  board: string;
  next: Mark;
}

export const THREE_BY_THREE = makeShape(3, 2);

export function makeShape(size: number, dimensions: number): Shape {
  // Along a line, each coordinate stays put, counts up or counts down.
  const rising = range(size);
  const courses = [...rising.map((fixed) => rising.map(() => fixed)), rising, rising.toReversed()];
  let paths = courses;
  for (let axis = 1; axis < dimensions; axis++) {
    paths = paths.flatMap((path) => courses.map((course) => path.map((cell, step) => cell * size + course[step])));
  }
  // `paths` has every line in both directions, and every cell as a path that goes nowhere.
  const lines = paths.filter((path) => path[0] < path[1]);
  const cells = range(size ** dimensions);
  const linesThrough = cells.map((cell) => range(lines.length).filter((line) => lines[line].includes(cell)));
  return { size, dimensions, cells, lines, linesThrough };
}

export function otherMark(mark: Mark): Mark {
  return mark === "X" ? "O" : "X";
}

export function markOfPly(ply: number): Mark {
  return ply % 2 === 0 ? "X" : "O";
}

export function positionAfter(shape: Shape, moves: readonly number[]): Position {
  const board = shape.cells.map(() => FREE);
  moves.forEach((cell, ply) => {
    board[cell] = markOfPly(ply);
  });
  return { shape, board: board.join(""), next: markOfPly(moves.length) };
}

export function place({ shape, board, next }: Position, cell: number): Position {
  return { shape, board: board.slice(0, cell) + next + board.slice(cell + 1), next: otherMark(next) };
}

export function freeCells({ shape, board }: Position): number[] {
  return shape.cells.filter((cell) => board[cell] === FREE);
}

export function completedLines({ shape, board }: Position): (readonly number[])[] {
  return shape.lines.filter((line) => board[line[0]] !== FREE && line.every((cell) => board[cell] === board[line[0]]));
}

export function winnerOf(position: Position): Winner | null {
  if (completedLines(position).length > 0) return otherMark(position.next);
  return position.board.includes(FREE) ? null : "draw";
}
