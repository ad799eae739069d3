import type { FC, JSX } from "hono/jsx";
import { type Mark, markOfPly, otherMark, winnerOf } from "../../engine/board/board";
import { spellCell } from "../../engine/board/notation";
import { playOutWin } from "../../engine/tictactoe/coach";
import { SHAPES, TICTACTOE_VARIANTS } from "../../engine/tictactoe/rules";
import { isAsPlayed, type Line, positionIn, type Study, withMoves } from "../../engine/tictactoe/study";
import type { Messages } from "../../i18n/messages";
import { Alert } from "../parts/forms";
import { Icon } from "../parts/icon";
import type { Page } from "../parts/layout";
import { analysisPath, roomPath } from "../paths";
import { Board, CubeDrawing } from "./board";
import { adviceInWords, cellLabel, mistakeInWords } from "./words";

interface Props {
  t: Messages;
  study: Study;
  message?: string;
}

export function analysisPage({ t, study, message }: Props): Page {
  const content = (
    <div
      class="study"
      hx-target:inherited="#analysis"
      hx-swap:inherited="outerMorph"
      hx-replace-url:inherited="true"
      hx-sync:inherited=".study:queue all"
    >
      <header>
        <h1>{t.coach.name}</h1>
        <p>{t.coach.summary}</p>
      </header>
      <AnalysisPanel t={t} study={study} message={message} />
    </div>
  );
  return { title: t.coach.name, path: analysisPath(study), content, styles: ["cube", "study"] };
}

/** Whatever changes its height comes after the buttons, so that they keep their places. */
export const AnalysisPanel: FC<Props> = ({ t, study, message }) => {
  const { variant, moves, at, advice } = study;
  const position = positionIn(study);
  const forced = advice?.forcingWin ? playOutWin(position, advice.forcingWin) : [];
  const step = (id: "start" | "back" | "forward" | "end", to: number): ReturnType<FC> => (
    <Link id={id} class="button" line={{ ...study, at: Math.max(0, Math.min(to, moves.length)) }}>
      {t.coach[id]}
    </Link>
  );
  return (
    <div id="analysis" class={`analysis ${variant}`}>
      <div id="stage">
        <Board
          t={t}
          position={position}
          last={moves[at - 1]}
          suggested={advice?.best}
          renderCell={(cell, mark, classes) => (
            <StudyCell t={t} study={study} cell={cell} mark={mark} classes={classes} order={forced.indexOf(cell)} />
          )}
        />
      </div>
      <div class="margin">
        <div class="actions" data-harmless>
          {step("start", 0)}
          {step("back", at - 1)}
          {step("forward", at + 1)}
          {step("end", moves.length)}
        </div>
        <p id="status" role="status" tabindex={-1} data-refocus>
          {verdict(t, study, forced)}
        </p>
        <Alert message={message} />
        <GameNote t={t} study={study} />
        <BackLinks t={t} study={study} />
        {variant === "cube" && <CubeDrawing position={position} last={moves[at - 1]} />}
        <section class="card">
          <h2>{t.coach.moves}</h2>
          <MoveList t={t} study={study} />
          {advice && <p class="note">{t.coach.key(position.next)}</p>}
          {variant === "cube" && <p class="note">{t.coach.cubeKey}</p>}
        </section>
        <div class="actions">
          {TICTACTOE_VARIANTS.map((option) => (
            <a
              class="button"
              href={analysisPath(withMoves({ variant: option, origin: null }, []))}
              aria-current={option === variant ? "true" : undefined}
            >
              {t.tictactoe.variants[option]}
            </a>
          ))}
        </div>
      </div>
    </div>
  );
};

const Link: FC<JSX.IntrinsicElements["a"] & { line: Line }> = ({ children, line, ...attributes }) => (
  <a {...attributes} href={analysisPath(line)} hx-get={analysisPath(line)}>
    {children}
  </a>
);

interface CellProps extends Props {
  cell: number;
  mark: Mark | null;
  classes: string;
  /** The cell's place in the forced win, or -1. */
  order: number;
}

const StudyCell: FC<CellProps> = ({ t, study, cell, mark, classes, order }) => {
  const { variant, moves, at } = study;
  const label = cellLabel(t, SHAPES[variant], cell, mark);
  if (mark || (study.results.size === 0 && at > 0)) {
    return (
      <span class={classes} role="img" aria-label={label}>
        {mark && <Icon name={mark} />}
      </span>
    );
  }
  const result = study.results.get(cell) ?? "unknown";
  const planned = order < 0 ? null : markOfPly(at + order);
  // Following the game keeps the rest of it. Any other move starts a new line.
  const line = { ...study, moves: moves[at] === cell ? moves : [...moves.slice(0, at), cell], at: at + 1 };
  const text = planned ? `${planned}${order + 1}` : result === "unknown" ? "?" : t.coach.results[result];
  return (
    <Link
      id={`cell-${spellCell(SHAPES[variant], cell)}`}
      class={`${classes} ${planned ? `planned ${planned}` : result}`}
      line={line}
      aria-label={[label, t.coach.results[result], planned && text].filter(Boolean).join(", ")}
    >
      {text}
    </Link>
  );
};

function verdict(t: Messages, study: Study, forced: number[]): string {
  const position = positionIn(study);
  const { shape, next } = position;
  const winner = winnerOf(position);
  if (winner) return winner === "draw" ? t.board.draw : t.room.wins(otherMark(next));
  const sentences = [
    t.coach.toMove(next),
    study.advice && adviceInWords(t, shape, study.advice),
    forced.length > 1 && t.coach.forcingWin(forced.length),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** How the game was lost. */
const GameNote: FC<Props> = ({ t, study }) => {
  const { mistake, resignedFrom, origin } = study;
  const resignation = resignedFrom && origin?.resigner ? [t.coach.resigned[resignedFrom](origin.resigner)] : [];
  const [first, ...rest] = [...mistakeInWords(t, study), ...resignation];
  if (!first) return null;
  return (
    <div class="card mistake">
      <p>
        <b>{first}</b> {rest.join(" ")}
      </p>
      {mistake && (
        <Link id="show-mistake" class="button" line={{ ...study, at: mistake.ply }}>
          {t.coach.showMistake}
        </Link>
      )}
    </div>
  );
};

const BackLinks: FC<Props> = ({ t, study }) =>
  study.origin && (
    <div class="actions">
      {!isAsPlayed(study) && (
        <Link id="as-played" class="button" line={withMoves(study, study.origin.played)}>
          {t.coach.asPlayed}
        </Link>
      )}
      {study.origin.room && (
        <a id="to-room" class="button" href={roomPath(study.origin.room)}>
          {t.coach.toRoom}
        </a>
      )}
    </div>
  );

const MoveList: FC<Props> = ({ t, study }) => {
  const { variant, moves, at, mistake } = study;
  if (moves.length === 0) return <p>{t.coach.noMoves}</p>;
  return (
    <ol class="moves">
      {moves.map((cell, ply) => (
        <li>
          <Link
            id={`move-${ply}`}
            class="button"
            line={{ ...study, at: ply + 1 }}
            aria-current={ply + 1 === at ? "step" : undefined}
          >
            {`${ply + 1}. ${markOfPly(ply)} ${spellCell(SHAPES[variant], cell)}${ply === mistake?.ply ? " ?" : ""}`}
          </Link>
        </li>
      ))}
    </ol>
  );
};
