import { html } from "hono/html";
import type { Child } from "hono/jsx";
import { isComputer } from "../../engine/settings";
import {
  completedLines,
  type Mark,
  SHAPES,
  TICTACTOE_VARIANTS,
  type TicTacToeVariant,
} from "../../engine/tictactoe/board";
import { type Advice, advise } from "../../engine/tictactoe/coach";
import { makeCell } from "../../engine/tictactoe/notation";
import { FIRST_MOVERS, markOf, positionOf, seatOfPly, type TicTacToeView } from "../../engine/tictactoe/rules";
import { Icon } from "../icon";
import { prerendered } from "../prerendered";
import { ActionButton, ActionForm, StopButton, TypedMove } from "../room/forms";
import type { GameScreen } from "../room/game-screen";
import { mayMove, type Scene, who } from "../room/scene";
import { Board } from "./board";
import { analysisPath } from "./links";
import { adviceInWords, cellLabel, cellName } from "./words";

type Table = Scene<TicTacToeView>;

export const ticTacToeScreen: GameScreen<TicTacToeView> = {
  variantNames: (t) => t.tictactoe.variants,

  options: ({ lobby, tictactoe }) => [
    { name: "variant", label: lobby.board, options: TICTACTOE_VARIANTS.map((id) => [id, tictactoe.variants[id]]) },
    { name: "first", label: lobby.first, options: FIRST_MOVERS.map((id) => [id, lobby.firstMovers[id]]) },
  ],

  rules: (t, variant: TicTacToeVariant) => <p>{t.tictactoe.rules[variant]}</p>,

  badge: ({ room }, seat) => [
    <Icon name={markOf(room.play, seat)} />,
    <span class="unseen">{markOf(room.play, seat)} </span>,
  ],

  versus: ({ t }) => t.room.against,

  stage(scene) {
    const { t, room } = scene;
    const position = positionOf(room.play);
    const isOpen = mayMove(scene);
    return (
      <ActionForm scene={scene} id="board" action="move" class={isOpen ? "open" : undefined}>
        <Board
          t={t}
          position={position}
          last={room.play.moves.at(-1)}
          suggested={hintFor(scene)?.best.slice(0, 1)}
          renderCell={(cell, mark, classes) =>
            cellButton(t, room.play.variant, cell, mark, position.next, classes, isOpen)
          }
        />
      </ActionForm>
    );
  },

  report(scene) {
    const hint = hintFor(scene);
    if (hint) return adviceInWords(scene.t, SHAPES[scene.room.play.variant], hint);
    return [lastMoves(scene), <b>{standing(scene)}</b>];
  },

  controls(scene) {
    const { t, room, path } = scene;
    const { play, settings } = room;
    const canUndo = play.moves.some((_, ply) => settings.opponent === "local" || seatOfPly(play, ply) === room.you);
    return [
      <div id="actions" class="actions">
        {settings.opponent !== "friend" && [
          html`<form id="hint-form" action="${path}" hx-get="${path}">${hintButton(t)}</form>`,
          <ActionButton scene={scene} action="undo" label={t.tictactoe.undo} isIdle={!canUndo} />,
        ]}
        <ActionButton scene={scene} action="resign" label={t.tictactoe.resign} />
        <StopButton scene={scene} />
      </div>,
      <TypedMove scene={scene} label={t.tictactoe.typeMove[play.variant]} />,
    ];
  },

  afterGame: ({ t, room: { play } }): Child => (
    <a class="button" href={analysisPath(play.variant, play.moves)}>
      {t.tictactoe.replay}
    </a>
  ),

  json(scene) {
    const { play, status } = scene.room;
    const { shape, board, next } = positionOf(play);
    const hint = hintFor(scene);
    return {
      board,
      next: status === "over" || status === "stopped" ? null : next,
      winner: play.outcome === "tie" ? "draw" : play.outcome === null ? null : markOf(play, play.outcome),
      moves: play.moves.map((cell) => makeCell(shape, cell)),
      ...(hint && { hint: makeCell(shape, hint.best[0]) }),
    };
  },

  playerJson: (play, seat) => ({ mark: markOf(play, seat) }),
};

const cellButton = prerendered(
  (t, variant: TicTacToeVariant, cell: number, mark: Mark | null, next: Mark, classes: string, isOpen: boolean) => (
    <button
      type="submit"
      id={`cell-${makeCell(SHAPES[variant], cell)}`}
      class={classes}
      name="move"
      value={makeCell(SHAPES[variant], cell)}
      aria-label={cellLabel(t, SHAPES[variant], cell, mark)}
      aria-disabled={isOpen ? undefined : "true"}
    >
      {/* A free cell holds the coming mark, unseen, so that a tap can show it at once. */}
      <Icon name={mark ?? next} />
    </button>
  ),
);

const hintButton = prerendered((t) => (
  <button type="submit" id="hint" class="button" name="hint" value="1">
    {t.tictactoe.hint}
  </button>
));

/** The board and the report both show the hint, and on the cube it costs a search. */
const hints = new WeakMap<Table, Advice>();

function hintFor(scene: Table): Advice | null {
  if (!scene.wantsHint || !mayMove(scene) || scene.room.settings.opponent === "friend") return null;
  const hint = hints.get(scene) ?? advise(positionOf(scene.room.play));
  hints.set(scene, hint);
  return hint;
}

function lastMoves(scene: Table): string {
  const { t, room } = scene;
  const { play } = room;
  if (play.resigned !== null) return `${t.tictactoe.resigned(who(scene, play.resigned))} `;
  if (play.justUndone) return `${t.tictactoe.undone} `;
  // The computer's reply comes in the same answer as the move, so both are news.
  const last = play.moves.length - 1;
  const isReply = isComputer(room.settings.opponent) && seatOfPly(play, last) === 1;
  return (isReply ? [last - 1, last] : [last])
    .filter((ply) => ply >= 0)
    .map(
      (ply) =>
        `${t.tictactoe.played(who(scene, seatOfPly(play, ply)), cellName(t, SHAPES[play.variant], play.moves[ply]))} `,
    )
    .join("");
}

function standing(scene: Table): string {
  const { t, room } = scene;
  const { play } = room;
  if (play.outcome === null) return t.tictactoe.toMove(who(scene, room.toMove[0]), markOf(play, room.toMove[0]));
  if (play.outcome === "tie") return t.tictactoe.draw;
  const wins = t.tictactoe.wins(who(scene, play.outcome));
  const [line] = play.variant === "cube" ? completedLines(positionOf(play)) : [];
  return line ? `${wins} ${t.tictactoe.winningLine(line.map((cell) => makeCell(SHAPES.cube, cell)))}` : wins;
}
