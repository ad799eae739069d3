import type { FC } from "hono/jsx";
import { completedLines, type Mark, type Position, SHAPES } from "../../engine/tictactoe/board";
import { makeCell } from "../../engine/tictactoe/notation";
import { cubePoint, cubeStrokes } from "../../protocol/cube-geometry";

const { cube } = SHAPES;
const CELLS = cube.cells.map((cell) => makeCell(cube, cell));
const POINTS = CELLS.map(cubePoint);
const spell = (line: readonly number[]): string[] => line.map((cell) => CELLS[cell]);

/** For the browser code, which shows the lines through the cell that is pointed at. */
const ALL_LINES = cube.lines.map(spell).join(" ");

const SHAPE_OF: Record<Mark, string> = { X: "m-4-2l8 4m0-4l-8 4", O: "m-4.5 0a4.5 2.3 0 1 0 9 0a4.5 2.3 0 1 0-9 0" };

/** The four layers stacked up, so that every line is straight. It repeats the board, so screen readers skip it. */
export const CubeDrawing: FC<{ position: Position; last?: number }> = ({ position, last }) => {
  const won = completedLines(position);
  const through = last === undefined || won.length > 0 ? [] : cube.linesThrough[last].map((line) => cube.lines[line]);
  const marks = (mark: Mark): string =>
    POINTS.map((point, cell) => (position.board[cell] === mark ? `M${point}${SHAPE_OF[mark]}` : "")).join("");
  return (
    <svg id="cube" viewBox="0 0 128 140" aria-hidden="true" data-lines={ALL_LINES}>
      <use href="/icons.svg#layers" />
      <path class="through" d={cubeStrokes(through.map(spell))} />
      <path id="pointed" />
      <path class="won" pathLength="1" d={cubeStrokes(won.map(spell))} />
      <path class="X" d={marks("X")} />
      <path class="O" d={marks("O")} />
    </svg>
  );
};
