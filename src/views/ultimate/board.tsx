import type { FC } from "hono/jsx";
import { completedLines, FREE, THREE_BY_THREE } from "../../engine/board/board";
import { range } from "../../engine/numbers";
import { boardOf, Grid } from "../../engine/ultimate/grid";
import { coordinatesOf, FULL, indexOf, playableBoards, positionAfter, spellMove } from "../../engine/ultimate/rules";
import type { Messages } from "../../i18n/messages";
import { Axes, Strike } from "../board/drawing";
import { Icon } from "../parts/icon";
import { staticPart } from "../parts/static-part";

interface BoardProps {
  t: Messages;
  moves: readonly number[];
  /** Whether the reader may move, someone else may, or nobody. */
  state: "open" | "waiting" | "over";
  suggested?: number;
}

export function whereInWords({ ultimate }: Messages, boards: number[]): string {
  return boards.length === 1 ? ultimate.boards[boards[0]] : ultimate.anyBoard;
}

export const Board: FC<BoardProps> = ({ t, moves, state, suggested }) => {
  const { board, boards, playIn, next } = positionAfter(moves);
  const active = state === "over" ? [] : playIn;
  const grid = new Grid(moves);
  const last = moves.at(-1);
  const lines = completedLines({ shape: THREE_BY_THREE, board: boards.replaceAll(FULL, FREE), next });

  function destinationsOf(move: number): number[] {
    const { sentTo } = grid;
    grid.play(move);
    const destinations = playableBoards(grid);
    grid.takeBack(move, sentTo);
    return destinations;
  }

  const cell = (move: number): ReturnType<FC> => {
    const mark = board[indexOf(move)];
    const isPlayable = state === "open" && mark === FREE && active.includes(boardOf(move));
    const classes = ["cell", mark !== FREE && "taken", move === last && "last", move === suggested && "suggested"];
    const props = { t, move, mark, classes: classes.filter(Boolean).join(" "), isIdle: state !== "open" };
    if (isPlayable) return <Cell {...props} sends={destinationsOf(move)} />;
    return staticPart(`small cell ${t.code} ${move} ${mark} ${props.classes} ${props.isIdle}`, () => (
      <Cell {...props} />
    ));
  };

  return (
    <div class={`board flat nested next-${next}`} data-again={t.ultimate.tapAgain}>
      <Axes count={9} />
      <div class="cells">
        {range(9).map((small) => {
          const owner = boards[small];
          const description =
            owner === FREE
              ? active.includes(small) && t.ultimate.playable
              : owner === FULL
                ? t.ultimate.full
                : t.ultimate.takenBy(owner);
          return (
            <fieldset
              id={`small-${small}`}
              class={owner !== FREE ? "small closed" : active.includes(small) ? "small active" : "small"}
              aria-label={[t.ultimate.boards[small], description].filter(Boolean).join(", ")}
            >
              {range(9).map((index) => cell(9 * small + index))}
              {owner !== FREE && owner !== FULL && <Icon name={owner} />}
            </fieldset>
          );
        })}
        {last !== undefined && active.length === 1 && active[0] === last % 9 && <Trail move={last} />}
        {lines.map((line) => (
          <Strike from={line[0]} to={line[2]} />
        ))}
      </div>
    </div>
  );
};

interface CellProps {
  t: Messages;
  move: number;
  mark: string;
  classes: string;
  isIdle: boolean;
  /** For a cell that may be played, where that would let the opponent play. */
  sends?: number[];
}

/** On a touch screen the first tap reaches only the wrapper, which takes the focus and lets the second through. */
const Cell: FC<CellProps> = ({ t, move, mark, classes, isIdle, sends }) => {
  const label = [
    t.board.place(coordinatesOf(move)),
    mark === FREE ? t.board.empty : mark,
    sends?.length && t.ultimate.sendsTo(whereInWords(t, sends)),
  ];
  return (
    <div class="spot" tabindex={sends && -1}>
      <button
        type="submit"
        id={`cell-${spellMove(move)}`}
        class={classes}
        name="move"
        value={spellMove(move)}
        tabindex={sends ? undefined : -1}
        aria-label={label.filter(Boolean).join(", ")}
        aria-disabled={isIdle ? "true" : undefined}
        data-sends={sends?.join("")}
      >
        {mark !== FREE && <Icon name={mark} />}
      </button>
    </div>
  );
};

/** A dotted line from the last mark to the board in which the next must go. */
const Trail: FC<{ move: number }> = ({ move }) => {
  const [from, to] = [move, 9 * (move % 9) + 4].map((end) => coordinatesOf(end).reverse().join(" "));
  return (
    <svg class="trail" viewBox="-.5 -.5 9 9" aria-hidden="true">
      <path d={`M${from}L${to}`} />
    </svg>
  );
};
