import { otherSeat } from "../../engine/seats";
import { completedLines, type Mark, SHAPES, TICTACTOE_VARIANTS, type Winner } from "../../engine/tictactoe/board";
import type { TicTacToe } from "../../engine/tictactoe/game";
import { spellCell } from "../../engine/tictactoe/notation";
import { FIRST_MOVERS, markOf, positionOf, seatOfPly } from "../../engine/tictactoe/rules";
import { PostButton, PostForm } from "../parts/forms";
import { Icon } from "../parts/icon";
import { staticPart } from "../parts/static-part";
import { type RoomContext, who } from "../room/context";
import { roomAction } from "../room/forms";
import type { GameScreen } from "../room/game-screen";
import { analysisPath, withMoves } from "./analysis-data";
import { Board, CubeDrawing } from "./board";
import { boardSummary } from "./summary";
import { adviceInWords, cellLabel, cellName, explainCell } from "./words";

export interface TicTacToeJson {
  board: string;
  next: Mark | null;
  winner: Winner | null;
  moves: string[];
  hint?: string;
}

export const ticTacToeScreen: GameScreen<TicTacToe, TicTacToeJson> = {
  variantNames: (t) => t.tictactoe.variants,

  options: ({ lobby, tictactoe }) => [
    { name: "variant", label: lobby.board, options: TICTACTOE_VARIANTS.map((id) => [id, tictactoe.variants[id]]) },
    { name: "first", label: lobby.first, options: FIRST_MOVERS.map((id) => [id, lobby.firstMovers[id]]) },
  ],

  offers: TICTACTOE_VARIANTS.map((variant) => ({ variant })),

  rules: (t, variant) => <p>{t.tictactoe.rules[variant]}</p>,

  explain: explainCell,

  typingPrompt: (t, variant) => t.tictactoe.typeMove[variant],

  markOf,

  isUnderWay: ({ moves }) => moves.length > 0,

  stage(context) {
    const { t, room } = context;
    const position = positionOf(room.play);
    const { shape } = position;
    const classes = [room.may.move && "open", isReply(context) && !room.play.justUndone && "replied"];
    return (
      <PostForm {...roomAction(context, "move")} id="board" class={classes.filter(Boolean).join(" ")}>
        <Board
          t={t}
          position={position}
          last={room.play.moves.at(-1)}
          suggested={room.hint?.best.slice(0, 1)}
          renderCell={(cell, mark, classes) =>
            staticPart(`cell ${t.code} ${shape.size} ${cell} ${mark} ${classes} ${room.may.move}`, () => (
              <button
                type="submit"
                id={`cell-${spellCell(shape, cell)}`}
                class={classes}
                name="move"
                value={spellCell(shape, cell)}
                aria-label={cellLabel(t, shape, cell, mark)}
                aria-disabled={room.may.move ? undefined : "true"}
              >
                {mark && <Icon name={mark} />}
              </button>
            ))
          }
        />
      </PostForm>
    );
  },

  report(context) {
    const { t, room } = context;
    const { play, hint, result, toMove } = room;
    if (hint) return { detail: adviceInWords(t, SHAPES[play.variant], hint) };
    const news = lastMoves(context);
    // The cube's cells have long names, and its drawing shows the last move better.
    const told = play.variant === "cube" && !play.justUndone ? { spoken: news } : { detail: news };
    if (!result) return { ...told, verdict: t.tictactoe.toMove(who(context, toMove[0]), markOf(play, toMove[0])) };
    if (result.outcome === "tie") return { spoken: news, verdict: t.tictactoe.draw };
    const [line] = play.variant === "cube" ? completedLines(positionOf(play)) : [];
    const spoken = line ? `${news} ${t.tictactoe.winningLine(line.map((cell) => spellCell(SHAPES.cube, cell)))}` : news;
    return { spoken, verdict: t.room.wins(who(context, result.outcome)) };
  },

  buttons(context) {
    const { t, room, path } = context;
    const { may } = room;
    if (room.result)
      return (
        <a id="review" class="button" href={reviewPath(context)}>
          {t.tictactoe.review}
        </a>
      );
    return (
      may.askForHelp && [
        <form id="hint-form" action={path} hx-get={path}>
          <button type="submit" id="hint" class="button" name="hint" value="1">
            {t.tictactoe.hint}
          </button>
        </form>,
        <PostButton {...roomAction(context, "undo")} label={t.tictactoe.undo} isIdle={!may.undo} />,
      ]
    );
  },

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

  json({ room: { play, status, result, hint } }) {
    const { shape, board, next } = positionOf(play);
    return {
      board,
      next: status === "over" || status === "stopped" ? null : next,
      winner: result && (result.outcome === "tie" ? "draw" : markOf(play, result.outcome)),
      moves: play.moves.map((cell) => spellCell(shape, cell)),
      ...(hint && { hint: spellCell(shape, hint.best[0]) }),
    };
  },
};

function reviewPath({ room: { id, play, result } }: RoomContext<TicTacToe>): string {
  const resigner =
    result && result.by !== "play" && result.outcome !== "tie" ? markOf(play, otherSeat(result.outcome)) : null;
  return analysisPath(
    withMoves({ variant: play.variant, origin: { room: id, played: play.moves, resigner } }, play.moves),
  );
}

/** Whether the last mark is the computer's, which comes in the same answer as the move before it. */
function isReply({ room: { play, seats } }: RoomContext<TicTacToe>): boolean {
  return play.moves.length > 0 && seats[seatOfPly(play, play.moves.length - 1)].kind === "bot";
}

function lastMoves(context: RoomContext<TicTacToe>): string {
  const { t } = context;
  const { play } = context.room;
  if (play.justUndone) return t.tictactoe.undone;
  const last = play.moves.length - 1;
  return (isReply(context) ? [last - 1, last] : [last])
    .filter((ply) => ply >= 0)
    .map((ply) =>
      t.tictactoe.played(who(context, seatOfPly(play, ply)), cellName(t, SHAPES[play.variant], play.moves[ply])),
    )
    .join(" ");
}
