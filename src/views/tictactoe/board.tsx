import type { Child, FC } from "hono/jsx";
import { range } from "../../engine/numbers";
import { completedLines, FREE, type Mark, type Position } from "../../engine/tictactoe/board";
import type { Messages } from "../../i18n/messages";
import { Icon } from "../parts/icon";
import { staticPart } from "../parts/static-part";

interface BoardProps {
  t: Messages;
  position: Position;
  last?: number;
  suggested?: readonly number[];
  /** A room makes a button of each cell, and the coach a link. */
  renderCell: (cell: number, mark: Mark | null, classes: string) => Child;
}

const Axes: FC = () => (
  <>
    {["columns", "rows"].map((axis) => (
      <div class={`axis-${axis}`} aria-hidden="true">
        {range(3).map((index) => (
          <i>{index}</i>
        ))}
      </div>
    ))}
  </>
);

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
      </fieldset>
    );
  }
  return (
    <fieldset class="board flat" aria-label={t.tictactoe.board}>
      {staticPart("axes", () => (
        <Axes />
      ))}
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

/** A stroke through a line of the flat board, running a little past the centres of its ends. */
const Strike: FC<{ from: number; to: number }> = ({ from, to }) => {
  const end = (cell: number, other: number): string =>
    [(at: number): number => at % 3, (at: number): number => Math.floor(at / 3)]
      .map((along) => 50 + 100 * along(cell) + 16 * (along(cell) - along(other)))
      .join(" ");
  return (
    <svg class="strike" viewBox="0 0 300 300" aria-hidden="true">
      <path pathLength="1" d={`M${end(from, to)}L${end(to, from)}`} />
    </svg>
  );
};
