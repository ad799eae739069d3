import { Hono } from "hono";
import { finish } from "../engine/computation";
import { emptyStudy, needsSearch, parseLine, type Study, study } from "../engine/tictactoe/study";
import { renderFragment } from "../views/parts/layout";
import { AnalysisPanel, analysisPage } from "../views/tictactoe/analysis";
import { type AnalysisJson, analysisJson } from "../views/tictactoe/analysis-data";
import { type AppContext, type AppEnv, labFor } from "./http/context";
import { rememberNewcomer, visitorOf } from "./http/cookies";
import { addressOf } from "./http/guards";
import { orRefuse, pageContextOf, respond, type Success } from "./http/respond";

export const analysis = new Hono<AppEnv>();

analysis.get("/", async (c) => {
  const fields = c.req.query();
  const line = orRefuse(c, parseLine(fields), (message) => showStudy(c, emptyStudy(fields), message));
  if (!needsSearch(line)) return respond(c, showStudy(c, finish(study(line))));
  const visitor = visitorOf(c);
  rememberNewcomer(c, visitor);
  const studied = await labFor(c, String(line.moves)).analyse(line, visitor.id, addressOf(c));
  return respond(c, showStudy(c, orRefuse(c, studied)));
});

function showStudy(c: AppContext, study: Study, message?: string): Success<AnalysisJson> {
  const { t } = pageContextOf(c);
  return {
    json: () => analysisJson(study),
    page: () => analysisPage({ t, study, message }),
    fragment: () => renderFragment(<AnalysisPanel t={t} study={study} message={message} />),
  };
}
