import type { FC, JSX } from "hono/jsx";
import {
  type Mark,
  markOfPly,
  otherMark,
  type Position,
  TICTACTOE_VARIANTS,
  type TicTacToeVariant,
  type Winner,
  winnerOf,
} from "../../engine/tictactoe/board";
import type { Analysis, Mistake } from "../../engine/tictactoe/coach";
import type { Result } from "../../engine/tictactoe/judge";
import { makeCell } from "../../engine/tictactoe/notation";
import type { Messages } from "../../i18n/messages";
import { Alert } from "../fields";
import { Icon } from "../icon";
import type { Page } from "../layout";
import { Board } from "./board";
import { analysisPath } from "./links";
import { adviceInWords, cellLabel, cellName } from "./words";

/** A game, and the coach's view of the position after its first `at` moves. */
export interface Study extends Analysis {
  variant: TicTacToeVariant;
  moves: number[];
  at: number;
  position: Position;
  mistake: Mistake | null;
}

interface Props {
  t: Messages;
  study: Study;
  message?: string;
}

export function analysisPage({ t, study, message }: Props): Page {
  const content = (
    <div class="study" hx-target:inherited="#analysis" hx-swap:inherited="outerMorph" hx-replace-url:inherited="true">
      <h1>{t.coach.name}</h1>
      <p>{t.coach.summary}</p>
      <AnalysisPanel t={t} study={study} message={message} />
    </div>
  );
  return { title: t.coach.name, path: analysisPath(study.variant, study.moves, study.at), content, styles: "study" };
}

export interface AnalysisJson {
  board: string;
  next: Mark | null;
  winner: Winner | null;
  moves: { move: string; result: Result }[];
  best: string[];
  forcingWin: string[] | null;
  mistake: { number: number; wouldHaveHeld: string[] } | null;
}

export function analysisJson({ position, results, advice, mistake }: Study): AnalysisJson {
  const winner = winnerOf(position);
  const spell = (cell: number): string => makeCell(position.shape, cell);
  return {
    board: position.board,
    next: winner ? null : position.next,
    winner,
    moves: [...results].sort(([a], [b]) => a - b).map(([cell, result]) => ({ move: spell(cell), result })),
    best: advice?.best.map(spell) ?? [],
    forcingWin: advice?.forcingWin?.map(spell) ?? null,
    mistake: mistake && { number: mistake.ply + 1, wouldHaveHeld: mistake.wouldHaveHeld.map(spell) },
  };
}

export const AnalysisPanel: FC<Props> = ({ t, study, message }) => {
  const { variant, moves, at, position, advice } = study;
  const step = (id: "start" | "back" | "forward" | "end", to: number): ReturnType<FC> => (
    <Link id={id} class="button" href={analysisPath(variant, moves, Math.max(0, Math.min(to, moves.length)))}>
      {t.coach[id]}
    </Link>
  );
  return (
    <div id="analysis" class={`analysis ${variant}`}>
      <MistakeNote t={t} study={study} />
      <div class="table">
        <Alert message={message} />
        <Board
          t={t}
          position={position}
          last={moves[at - 1]}
          suggested={advice?.best}
          renderCell={(cell, mark, classes) => (
            <StudyCell t={t} study={study} cell={cell} mark={mark} classes={classes} />
          )}
        />
        <p id="status" role="status" tabindex={-1} data-refocus>
          {verdict(t, study)}
        </p>
        <div class="actions">
          {step("start", 0)}
          {step("back", at - 1)}
          {step("forward", at + 1)}
          {step("end", moves.length)}
        </div>
      </div>
      <div class="margin">
        <div class="actions">
          {TICTACTOE_VARIANTS.map((option) => (
            <a class="button" href={analysisPath(option, [])} aria-current={option === variant ? "true" : undefined}>
              {t.tictactoe.variants[option]}
            </a>
          ))}
        </div>
        <section class="card">
          <h2>{t.coach.moves}</h2>
          <MoveList t={t} study={study} />
          {advice && <p class="note">{t.coach.key(position.next)}</p>}
          {variant === "cube" && <p class="note">{t.coach.cubeKey}</p>}
        </section>
      </div>
    </div>
  );
};

const Link: FC<JSX.IntrinsicElements["a"]> = ({ children, ...attributes }) => (
  <a {...attributes} hx-get={attributes.href}>
    {children}
  </a>
);

const StudyCell: FC<Props & { cell: number; mark: Mark | null; classes: string }> = ({
  t,
  study,
  cell,
  mark,
  classes,
}) => {
  const { shape } = study.position;
  const [at, label] = [makeCell(shape, cell), cellLabel(t, shape, cell, mark)];
  const result = study.results.get(cell);
  if (!result) {
    return (
      <span class={classes} role="img" aria-label={label}>
        {mark && <Icon name={mark} />}
      </span>
    );
  }
  const { variant, moves } = study;
  // Following the game keeps the rest of it. Any other move starts a new line.
  const line = moves[study.at] === cell ? moves : [...moves.slice(0, study.at), cell];
  return (
    <Link
      id={`cell-${at}`}
      class={`${classes} ${result}`}
      href={analysisPath(variant, line, study.at + 1)}
      data-at={at}
      aria-label={`${label}, ${t.coach.results[result]}`}
    >
      {result === "unknown" ? "?" : t.coach.results[result]}
    </Link>
  );
};

function verdict(t: Messages, { position, advice }: Study): string {
  const { shape, next } = position;
  if (!advice) return winnerOf(position) === "draw" ? t.tictactoe.draw : t.room.wins(otherMark(next));
  const sentences = [t.coach.toMove(next), adviceInWords(t, shape, advice)];
  if (advice.forcingWin && advice.forcingWin.length > 1) {
    sentences.push(t.coach.forcingWin(advice.forcingWin.map((cell) => makeCell(shape, cell))));
  }
  return sentences.join(" ");
}

const MistakeNote: FC<Props> = ({ t, study: { variant, moves, position, mistake } }) => {
  if (!mistake) return null;
  const name = (cell: number): string => cellName(t, position.shape, cell);
  const held = mistake.wouldHaveHeld.map(name);
  return (
    <div class="card mistake">
      <p>
        <b>{t.coach.mistake(mistake.ply + 1, markOfPly(mistake.ply), name(moves[mistake.ply]))}</b>{" "}
        {variant === "cube" ? t.coach.mightHold(held.slice(0, 1)) : t.coach.wouldHold(held)}
      </p>
      <Link id="show-mistake" class="button" href={analysisPath(variant, moves, mistake.ply)}>
        {t.coach.showMistake}
      </Link>
    </div>
  );
};

const MoveList: FC<Props> = ({ t, study: { variant, moves, at, position, mistake } }) =>
  moves.length === 0 ? (
    <p>{t.coach.noMoves}</p>
  ) : (
    <ol class="moves">
      {moves.map((cell, ply) => (
        <li>
          <Link
            id={`move-${ply}`}
            class="button"
            href={analysisPath(variant, moves, ply + 1)}
            aria-current={ply + 1 === at ? "step" : undefined}
          >
            {`${ply + 1}. ${markOfPly(ply)} ${makeCell(position.shape, cell)}${ply === mistake?.ply ? " ?" : ""}`}
          </Link>
        </li>
      ))}
    </ol>
  );
