import { Hono } from "hono";
import { isRefusal } from "../engine/refusal";
import { parseLine, type Study, study } from "../engine/tictactoe/study";
import { finish } from "../engine/work";
import type { Messages } from "../i18n/messages";
import { renderFragment } from "../views/parts/layout";
import { AnalysisPanel, analysisPage } from "../views/tictactoe/analysis";
import { type AnalysisJson, analysisJson } from "../views/tictactoe/analysis-json";
import { answer, readerOf, refuse, type Success } from "./http/answer";
import type { AppEnv } from "./http/context";
import { labFor } from "./labs";

export const analysis = new Hono<AppEnv>();

analysis.get("/", async (c) => {
  const reader = readerOf(c);
  const line = parseLine(c.req.query());
  if (isRefusal(line)) {
    const variant = c.req.query("variant") === "cube" ? "cube" : "classic";
    const empty: Study = { variant, moves: [], at: 0, origin: null, ...NOTHING_KNOWN };
    return refuse(c, line, (message) => showStudy(reader.t, empty, message));
  }
  // The small board is solved already. A search of the cube can outlast a Worker's 10 ms.
  const studied = line.variant === "cube" ? await labFor(c, String(line.moves)).analyse(line) : finish(study(line));
  return answer(c, reader, showStudy(reader.t, studied));
});

const NOTHING_KNOWN = { advice: null, results: new Map(), mistake: null, resignedFrom: null };

function showStudy(t: Messages, study: Study, message?: string): Success<AnalysisJson> {
  return {
    json: () => analysisJson(study),
    page: () => analysisPage({ t, study, message }),
    fragment: () => renderFragment(<AnalysisPanel t={t} study={study} message={message} />),
  };
}
