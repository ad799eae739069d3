import { markOf } from "../../engine/board/rules";
import type { Ultimate } from "../../engine/ultimate/game";
import { coordinatesOf, positionAfter, spellMove } from "../../engine/ultimate/rules";
import type { Messages } from "../../i18n/messages";
import {
  BoardForm,
  type BoardJson,
  boardJson,
  explainCell,
  firstMoverOption,
  helpButtons,
  isUnderWay,
  lastMoves,
  verdictOf,
} from "../board/screen";
import { boardSummary } from "../board/summary";
import type { GameScreen } from "../play/game-screen";
import { Board, whereInWords } from "./board";

export interface UltimateJson extends BoardJson {
  boards: string;
  playIn: number[];
}

const moveName = (t: Messages, move: number): string => t.board.place(coordinatesOf(move));

export const ultimateScreen: GameScreen<Ultimate, UltimateJson> = {
  variantNames: (t) => ({ classic: t.ultimate.variant }),
  options: (t) => [firstMoverOption(t)],
  offers: [{}],
  rules: (t) => <p>{t.ultimate.rules}</p>,
  explain: (t, refusal) =>
    refusal.refused === "wrong_board"
      ? refusal.playIn.length > 1
        ? t.ultimate.closedBoard
        : t.ultimate.wrongBoard(whereInWords(t, refusal.playIn))
      : explainCell(t, refusal),
  typingPrompt: (t) => t.board.typeMove,
  markOf,
  isUnderWay,

  stage(context) {
    const { play, may, hint, result } = context.room;
    return (
      <BoardForm context={context}>
        <Board
          t={context.t}
          moves={play.moves}
          state={may.move ? "open" : result ? "over" : "waiting"}
          suggested={hint?.move}
        />
      </BoardForm>
    );
  },

  statusLine(context) {
    const { t } = context;
    const { play, hint, result } = context.room;
    if (hint) return { detail: t.ultimate.hint(moveName(t, hint.move)) };
    const [summary, verdict] = [lastMoves(context, (move) => moveName(t, move)), verdictOf(context)];
    if (result) return { spoken: summary, verdict };
    const where = t.ultimate.goesIn(whereInWords(t, positionAfter(play.moves).playIn));
    return {
      ...(play.justUndone ? { detail: summary } : { spoken: summary }),
      verdict,
      prompt: play.moves.length > 0 ? where : t.ultimate.firstMove,
    };
  },

  buttons: (context) => !context.room.result && helpButtons(context),
  picture: (t, { moves }) => <Board t={t} moves={moves} state="over" />,
  summary: (t, _options, counts) => boardSummary(t, counts, t.ultimate.openings),

  json(context) {
    const { play, result, status, hint } = context.room;
    const position = positionAfter(play.moves);
    const playIn = result || status === "stopped" ? [] : position.playIn;
    return { ...boardJson(context, position, spellMove, hint?.move), boards: position.boards, playIn };
  },
};
