import type { Child, FC, PropsWithChildren } from "hono/jsx";
import type { Mark, Winner } from "../../engine/board/board";
import type { CellRefusal } from "../../engine/board/notation";
import { type BoardGameState, FIRST_MOVERS, markOf, seatOfPly } from "../../engine/board/rules";
import { isLevel } from "../../engine/game";
import type { AnyGame } from "../../engine/games";
import type { Refused } from "../../engine/refusal";
import type { Messages } from "../../i18n/messages";
import { PostButton, PostForm, type SelectProps } from "../parts/forms";
import { type RoomContext, roomAction, who } from "../play/context";

// The parts of a screen that are the same in every game where X and O take turns to mark a cell.

export interface BoardJson {
  board: string;
  next: Mark | null;
  winner: Winner | null;
  moves: string[];
  hint?: string;
}

type Context = RoomContext<Extract<AnyGame, { view: BoardGameState }>>;

export const BOARD_SCREEN = {
  options: ({ lobby }: Messages): Omit<SelectProps, "value">[] => [
    { name: "first", label: lobby.first, options: FIRST_MOVERS.map((id) => [id, lobby.firstMovers[id]]) },
  ],
  markOf,
  isUnderWay: ({ moves }: BoardGameState): boolean => moves.length > 0,
};

export const BoardForm: FC<PropsWithChildren<{ context: Context }>> = ({ context, children }) => {
  const { may, play } = context.room;
  const classes = [may.move && "open", isReply(context) && !play.justUndone && "replied"];
  return (
    <PostForm {...roomAction(context, "move")} id="board" class={classes.filter(Boolean).join(" ")}>
      {children}
    </PostForm>
  );
};

export function helpButtons(context: Context): Child {
  const { t, room, path } = context;
  return (
    room.may.askForHelp && [
      <form id="hint-form" action={path} hx-get={path}>
        <button type="submit" id="hint" class="button" name="hint" value="1">
          {t.board.hint}
        </button>
      </form>,
      <PostButton {...roomAction(context, "undo")} label={t.board.undo} isIdle={!room.may.undo} />,
    ]
  );
}

/** Whether the last mark is the computer's, which comes in the same answer as the move before it. */
function isReply({ room: { play, seats } }: Context): boolean {
  return play.moves.length > 0 && seats[seatOfPly(play, play.moves.length - 1)].kind === "bot";
}

export function lastMoves(context: Context, nameOf: (move: number) => string): string {
  const { t } = context;
  const { play } = context.room;
  if (play.justUndone) return t.board.undone;
  const last = play.moves.length - 1;
  return (isReply(context) ? [last - 1, last] : [last])
    .filter((ply) => ply >= 0)
    .map((ply) => t.board.played(who(context, seatOfPly(play, ply)), nameOf(play.moves[ply])))
    .join(" ");
}

/** What the computer says of the last move, in its level's voice. With no fact to give, it describes itself. */
export function remarkOf(
  context: Context,
  factOf: () => { mood?: "glad" | "sorry"; text: string } | null,
): string | undefined {
  const { opponent } = context.room.settings;
  if (!isLevel(opponent) || !isReply(context)) return undefined;
  const voice = context.t.remarks.voices[opponent];
  const fact = factOf();
  return !fact ? voice.idle : fact.mood ? `${voice[fact.mood]} ${fact.text}` : fact.text;
}

/** Whose turn it is, or who has won. */
export function verdictOf(context: Context): string {
  const { t } = context;
  const { play, result, toMove } = context.room;
  if (!result) return t.board.toMove(who(context, toMove[0]), markOf(play, toMove[0]));
  return result.outcome === "tie" ? t.board.draw : t.room.wins(who(context, result.outcome));
}

export function boardJson(
  { room: { play, status, result } }: Context,
  { board, next }: { board: string; next: Mark },
  spell: (move: number) => string,
  hint?: number,
): BoardJson {
  return {
    board,
    next: status === "over" || status === "stopped" ? null : next,
    winner: result && (result.outcome === "tie" ? "draw" : markOf(play, result.outcome)),
    moves: play.moves.map(spell),
    ...(hint !== undefined && { hint: spell(hint) }),
  };
}

export function explainCell(t: Messages, refusal: CellRefusal | Refused<"not_your_turn" | "game_over">): string {
  switch (refusal.refused) {
    case "unreadable_move":
      return t.mistakes.unreadableCell(refusal.dimensions);
    case "out_of_range":
      return t.mistakes.outOfRange(refusal.dimensions, refusal.size - 1);
    case "cell_taken":
      return t.mistakes.cellTaken(refusal.at);
    default:
      return t.refusals[refusal.refused];
  }
}
