import { Hono } from "hono";
import { type Fields, parseChoice, parseWholeNumber } from "../engine/fields";
import { isRefusal } from "../engine/refusal";
import { positionAfter, SHAPES, TICTACTOE_VARIANTS, type TicTacToeVariant } from "../engine/tictactoe/board";
import { analyse, findMistake } from "../engine/tictactoe/coach";
import { parseMoveList } from "../engine/tictactoe/notation";
import type { Messages } from "../i18n/messages";
import { renderFragment } from "../views/layout";
import type { Refusal } from "../views/refusal";
import { type AnalysisJson, AnalysisPanel, analysisJson, analysisPage, type Study } from "../views/tictactoe/analysis";
import { answer, readerOf, refuse, type Success } from "./answer";
import type { AppEnv } from "./context";

export const analysis = new Hono<AppEnv>();

analysis.get("/", (c) => {
  const reader = readerOf(c);
  const fields = c.req.query();
  const variant = parseChoice(fields, "variant", TICTACTOE_VARIANTS);
  const study = isRefusal(variant) ? variant : parseStudy(variant, fields);
  if (!isRefusal(study)) return answer(c, reader, showStudy(reader.t, study));
  return refuse(c, study, (message) =>
    showStudy(reader.t, makeStudy(isRefusal(variant) ? "classic" : variant, [], 0), message),
  );
});

function parseStudy(variant: TicTacToeVariant, fields: Fields): Study | Refusal {
  const moves = parseMoveList(SHAPES[variant], fields.moves ?? "");
  if (isRefusal(moves)) return moves;
  const at = parseWholeNumber(fields, "at", { min: 0, max: moves.length, fallback: moves.length });
  return isRefusal(at) ? at : makeStudy(variant, moves, at);
}

function makeStudy(variant: TicTacToeVariant, moves: number[], at: number): Study {
  const position = positionAfter(SHAPES[variant], moves.slice(0, at));
  return { variant, moves, at, position, ...analyse(position), mistake: findMistake(position.shape, moves) };
}

function showStudy(t: Messages, study: Study, message?: string): Success<AnalysisJson> {
  return {
    json: () => analysisJson(study),
    page: () => analysisPage({ t, study, message }),
    fragment: () => renderFragment(<AnalysisPanel t={t} study={study} message={message} />),
  };
}
