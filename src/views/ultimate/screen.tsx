import type { Ultimate } from "../../engine/ultimate/game";
import { boardOf } from "../../engine/ultimate/grid";
import { remarkOnGrid, type UltimateRemark } from "../../engine/ultimate/remark";
import { coordinatesOf, positionAfter, spellMove } from "../../engine/ultimate/rules";
import { capitalise } from "../../i18n/formats";
import type { Messages } from "../../i18n/messages";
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
import type { GameScreen } from "../play/game-screen";
import { Board, whereInWords } from "./board";

export interface UltimateJson extends BoardJson {
  boards: string;
  playIn: number[];
}

const moveName = (t: Messages, move: number): string => t.board.place(coordinatesOf(move));

const MOODS = { took: "glad", lost: "sorry", sentTo: undefined } as const;

function factInWords(t: Messages, remark: UltimateRemark | null): { mood?: "glad" | "sorry"; text: string } | null {
  if (!remark) return null;
  if (remark.kind === "freeChoice") return { mood: "glad", text: t.remarks.freeChoice };
  return { mood: MOODS[remark.kind], text: t.remarks[remark.kind](t.ultimate.boards[remark.board]) };
}

/** Where the next mark goes. Before each player's first move, it also gives the rule. */
function promptAfter(t: Messages, moves: number[]): string {
  const { ultimate: words } = t;
  if (moves.length === 0) return words.firstMove;
  const sentTo = moves[moves.length - 1] % 9;
  const { playIn } = positionAfter(moves);
  const where = words.goesIn(whereInWords(t, playIn));
  if (moves.length === 1) return `${words.secondMove} ${where}`;
  return playIn.includes(sentTo) ? where : `${capitalise(words.isClosed(words.boards[sentTo]))} ${where}`;
}

export const ultimateScreen: GameScreen<Ultimate, UltimateJson> = {
  ...BOARD_SCREEN,
  variantNames: (t) => ({ classic: t.ultimate.variant }),
  styles: { classic: "ultimate" },
  offers: [{}],
  rules: (t) => <p>{t.ultimate.rules}</p>,
  explain: (t, refusal) =>
    refusal.refused === "wrong_board"
      ? refusal.playIn.length > 1
        ? t.ultimate.closedBoard
        : t.ultimate.wrongBoard(whereInWords(t, refusal.playIn))
      : explainCell(t, refusal),
  typingPrompt: (t) => t.board.typeMove,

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
    const remark = result ? undefined : remarkOf(context, () => factInWords(t, remarkOnGrid(play.moves)));
    if (hint)
      return {
        detail: t.ultimate.hint(t.tictactoe.cells[hint.move % 9], t.ultimate.boards[boardOf(hint.move)]),
        remark,
      };
    const summary = lastMoves(context, (move) => moveName(t, move));
    const verdict = verdictOf(context);
    if (result) return { spoken: summary, verdict };
    return {
      ...(play.justUndone ? { detail: summary } : { spoken: summary }),
      verdict,
      prompt: promptAfter(t, play.moves),
      remark,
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
