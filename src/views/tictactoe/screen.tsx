import type { Child } from "hono/jsx";
import { completedLines, type Mark, SHAPES, TICTACTOE_VARIANTS, type Winner } from "../../engine/tictactoe/board";
import type { TicTacToe } from "../../engine/tictactoe/game";
import { makeCell } from "../../engine/tictactoe/notation";
import { FIRST_MOVERS, markOf, positionOf, seatOfPly } from "../../engine/tictactoe/rules";
import { Icon } from "../icon";
import { type RoomContext, who } from "../room/context";
import { ActionButton, ActionForm, StopButton, TypedMove } from "../room/forms";
import type { GameScreen } from "../room/game-screen";
import { Board } from "./board";
import { analysisPath } from "./links";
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

  rules: (t, variant) => <p>{t.tictactoe.rules[variant]}</p>,

  explain: explainCell,

  badge: ({ room }, seat) => [
    <Icon name={markOf(room.play, seat)} />,
    <span class="unseen">{markOf(room.play, seat)} </span>,
  ],

  versus: ({ t }) => t.room.against,

  stage(context) {
    const { t, room } = context;
    const position = positionOf(room.play);
    const isOpen = room.may.move;
    return (
      <ActionForm context={context} id="board" action="move" class={isOpen ? "open" : undefined}>
        <Board
          t={t}
          position={position}
          last={room.play.moves.at(-1)}
          suggested={room.hint?.best.slice(0, 1)}
          renderCell={(cell, mark, classes) => (
            <button
              type="submit"
              id={`cell-${makeCell(position.shape, cell)}`}
              class={classes}
              name="move"
              value={makeCell(position.shape, cell)}
              aria-label={cellLabel(t, position.shape, cell, mark)}
              aria-disabled={isOpen ? undefined : "true"}
            >
              {/* A free cell holds the coming mark, unseen, so that a tap can show it at once. */}
              <Icon name={mark ?? position.next} />
            </button>
          )}
        />
      </ActionForm>
    );
  },

  report(context) {
    const { hint } = context.room;
    if (hint) return adviceInWords(context.t, SHAPES[context.room.play.variant], hint);
    return [lastMoves(context), <b>{standing(context)}</b>];
  },

  controls(context) {
    const { t, room, path } = context;
    const { play, may } = room;
    return [
      <div id="actions" class="actions">
        {may.askForHelp && [
          <form id="hint-form" action={path} hx-get={path}>
            <button type="submit" id="hint" class="button" name="hint" value="1">
              {t.tictactoe.hint}
            </button>
          </form>,
          <ActionButton context={context} action="undo" label={t.tictactoe.undo} isIdle={!may.undo} />,
        ]}
        <ActionButton context={context} action="resign" label={t.tictactoe.resign} />
        <StopButton context={context} />
      </div>,
      <TypedMove context={context} label={t.tictactoe.typeMove[play.variant]} />,
    ];
  },

  afterGame: ({ t, room: { play } }): Child => (
    <a class="button" href={analysisPath(play.variant, play.moves)}>
      {t.tictactoe.replay}
    </a>
  ),

  json(context) {
    const { play, status, result } = context.room;
    const { shape, board, next } = positionOf(play);
    const { hint } = context.room;
    return {
      board,
      next: status === "over" || status === "stopped" ? null : next,
      winner: result && (result.outcome === "tie" ? "draw" : markOf(play, result.outcome)),
      moves: play.moves.map((cell) => makeCell(shape, cell)),
      ...(hint && { hint: makeCell(shape, hint.best[0]) }),
    };
  },

  markOf,
};

function lastMoves(context: RoomContext<TicTacToe>): string {
  const { t, room } = context;
  const { play } = room;
  if (room.result?.by === "resignation")
    return `${t.tictactoe.resigned(who(context, room.result.outcome === 0 ? 1 : 0))} `;
  if (play.justUndone) return `${t.tictactoe.undone} `;
  // The computer's reply comes in the same answer as the move, so both are news.
  const last = play.moves.length - 1;
  const isReply = room.seats[1].kind === "bot" && seatOfPly(play, last) === 1;
  return (isReply ? [last - 1, last] : [last])
    .filter((ply) => ply >= 0)
    .map(
      (ply) =>
        `${t.tictactoe.played(who(context, seatOfPly(play, ply)), cellName(t, SHAPES[play.variant], play.moves[ply]))} `,
    )
    .join("");
}

function standing(context: RoomContext<TicTacToe>): string {
  const { t, room } = context;
  const { play } = room;
  if (!room.result) return t.tictactoe.toMove(who(context, room.toMove[0]), markOf(play, room.toMove[0]));
  if (room.result.outcome === "tie") return t.tictactoe.draw;
  const wins = t.tictactoe.wins(who(context, room.result.outcome));
  const [line] = play.variant === "cube" ? completedLines(positionOf(play)) : [];
  return line ? `${wins} ${t.tictactoe.winningLine(line.map((cell) => makeCell(SHAPES.cube, cell)))}` : wins;
}
