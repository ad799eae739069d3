import { completedLines } from "../../engine/board/board";
import { spellCell } from "../../engine/board/notation";
import { markOf } from "../../engine/board/rules";
import { otherSeat } from "../../engine/seats";
import type { TicTacToe } from "../../engine/tictactoe/game";
import { remarkOnBoard } from "../../engine/tictactoe/remark";
import { positionOf, SHAPES, TICTACTOE_VARIANTS } from "../../engine/tictactoe/rules";
import { withMoves } from "../../engine/tictactoe/study";
import {
  BOARD_SCREEN,
  BoardForm,
  type BoardJson,
  boardJson,
  explainCell,
  helpButtons,
  lastMoves,
  remarkOf,
  verdictOf,
} from "../board/screen";
import { boardSummary } from "../board/summary";
import { Icon } from "../parts/icon";
import { staticPart } from "../parts/static-part";
import { analysisPath } from "../paths";
import type { RoomContext } from "../play/context";
import type { GameScreen } from "../play/game-screen";
import { Board, CellButton, CubeDrawing } from "./board";
import { adviceInWords, cellLabel, cellName } from "./words";

export const ticTacToeScreen: GameScreen<TicTacToe, BoardJson> = {
  ...BOARD_SCREEN,
  variantNames: (t) => t.tictactoe.variants,

  card: (t) => t.tictactoe.cube,

  styles: { cube: "cube" },

  offers: TICTACTOE_VARIANTS.map((variant) => ({ variant })),

  rules: (t, variant) => <p>{t.tictactoe.rules[variant]}</p>,

  explain: explainCell,

  typingPrompt: (t, variant) => (variant === "cube" ? t.tictactoe.typeCubeMove : t.board.typeMove),

  stage(context) {
    const { t, room } = context;
    const position = positionOf(room.play);
    const { shape } = position;
    return (
      <BoardForm context={context}>
        <Board
          t={t}
          position={position}
          last={room.play.moves.at(-1)}
          suggested={room.hint?.best.slice(0, 1)}
          renderCell={(cell, mark, classes) =>
            staticPart(`cell ${t.code} ${shape.size} ${cell} ${mark} ${classes} ${room.may.move}`, () => (
              <CellButton t={t} shape={shape} cell={cell} mark={mark} classes={classes} isOpen={room.may.move} />
            ))
          }
        />
      </BoardForm>
    );
  },

  statusLine(context) {
    const { t, room } = context;
    const { play, hint, result } = room;
    const remark = result
      ? undefined
      : remarkOf(context, () => {
          const kind = remarkOnBoard(play);
          return kind && { mood: kind === "wasBlocked" ? "sorry" : "glad", text: t.remarks[kind] };
        });
    if (hint) return { detail: adviceInWords(t, SHAPES[play.variant], hint), remark };
    const summary = lastMoves(context, (cell) => cellName(t, SHAPES[play.variant], cell));
    const verdict = verdictOf(context);
    // The cube's cells have long names, and its drawing shows the last move better.
    const told = play.variant === "cube" && !play.justUndone ? { spoken: summary } : { detail: summary };
    if (!result) return { ...told, verdict, remark };
    const [line] = play.variant === "cube" ? completedLines(positionOf(play)) : [];
    const spoken = line
      ? `${summary} ${t.tictactoe.winningLine(line.map((cell) => spellCell(SHAPES.cube, cell)))}`
      : summary;
    return { spoken, verdict };
  },

  buttons: (context) =>
    context.room.result ? (
      <a id="review" class="button" href={reviewPath(context)}>
        {context.t.tictactoe.review}
      </a>
    ) : (
      helpButtons(context)
    ),

  side: ({ room: { play } }) =>
    play.variant === "cube" && <CubeDrawing position={positionOf(play)} last={play.moves.at(-1)} />,

  picture: (t, play) => (
    <Board
      t={t}
      position={positionOf(play)}
      renderCell={(cell, mark, classes) => (
        <span class={classes} role="img" aria-label={cellLabel(t, SHAPES[play.variant], cell, mark)}>
          {mark && <Icon name={mark} />}
        </span>
      )}
    />
  ),

  summary: (t, _options, counts) => boardSummary(t, counts, t.summary.openings),

  json(context) {
    const { play, hint } = context.room;
    const position = positionOf(play);
    return boardJson(context, position, (cell) => spellCell(position.shape, cell), hint?.best[0]);
  },
};

function reviewPath({ room: { id, play, result } }: RoomContext<TicTacToe>): string {
  const resigner =
    result && result.by !== "play" && result.outcome !== "tie" ? markOf(play, otherSeat(result.outcome)) : null;
  return analysisPath(
    withMoves({ variant: play.variant, origin: { room: id, played: play.moves, resigner } }, play.moves),
  );
}
