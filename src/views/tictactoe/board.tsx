import type { Child, FC } from "hono/jsx";
import { completedLines, FREE, type Mark, type Position, type Shape } from "../../engine/board/board";
import { spellCell } from "../../engine/board/notation";
import { range } from "../../engine/numbers";
import { SHAPES } from "../../engine/tictactoe/rules";
import type { Messages } from "../../i18n/messages";
import { cubePoint, cubeStrokes } from "../../protocol/cube-geometry";
import { Axes, Strike } from "../board/drawing";
import { Icon } from "../parts/icon";
import { cellLabel } from "./words";

interface BoardProps {
  t: Messages;
  position: Position;
  last?: number;
  suggested?: readonly number[];
  /** A room makes a button of each cell, and the coach a link. */
  renderCell: (cell: number, mark: Mark | null, classes: string) => Child;
}

export const Board: FC<BoardProps> = ({ t, position, last, suggested = [], renderCell }) => {
  const { shape, board } = position;
  const lines = completedLines(position);
  const showsLines = shape.dimensions === 3 && last !== undefined && lines.length === 0;
  const inLine = new Set(showsLines ? shape.linesThrough[last].flatMap((line) => shape.lines[line]) : []);
  const cells = shape.cells.map((cell) => {
    const mark = board[cell] === FREE ? null : (board[cell] as Mark);
    let classes = mark ? "cell taken" : "cell";
    if (cell === last) classes += " last";
    else if (inLine.has(cell)) classes += " in-line";
    if (suggested.includes(cell)) classes += " suggested";
    if (lines.some((line) => line.includes(cell))) classes += " winning";
    return renderCell(cell, mark, classes);
  });

  if (shape.dimensions === 3) {
    const perLayer = shape.size ** 2;
    return (
      <fieldset class="board layers" aria-label={t.tictactoe.board}>
        {range(shape.size).map((layer) => (
          <div class="layer">
            <small>{t.tictactoe.layer(layer)}</small>
            <div class="cells">{cells.slice(layer * perLayer, (layer + 1) * perLayer)}</div>
          </div>
        ))}
        <small class="shading" aria-hidden="true">
          {showsLines && [
            <span class="strong">{t.tictactoe.shading.last}</span>,
            <span>{t.tictactoe.shading.inLine}</span>,
          ]}
        </small>
      </fieldset>
    );
  }
  return (
    <fieldset class="board flat" aria-label={t.tictactoe.board}>
      <Axes count={3} />
      <div class="cells">
        <Icon name="grid" />
        {cells}
        {lines.map((line) => (
          <Strike from={line[0]} to={line[2]} />
        ))}
      </div>
    </fieldset>
  );
};

interface CellButtonProps {
  t: Messages;
  shape: Shape;
  cell: number;
  mark: Mark | null;
  classes: string;
  isOpen: boolean;
}

export const CellButton: FC<CellButtonProps> = ({ t, shape, cell, mark, classes, isOpen }) => (
  <button
    type="submit"
    id={`cell-${spellCell(shape, cell)}`}
    class={classes}
    name="move"
    value={spellCell(shape, cell)}
    aria-label={cellLabel(t, shape, cell, mark)}
    aria-disabled={isOpen ? undefined : "true"}
  >
    {mark && <Icon name={mark} />}
  </button>
);

const { cube } = SHAPES;
const CELLS = cube.cells.map((cell) => spellCell(cube, cell));
const POINTS = CELLS.map(cubePoint);
const spell = (line: readonly number[]): string[] => line.map((cell) => CELLS[cell]);

/** Every line, for the browser code, which shows those through the cell that is pointed at. */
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
