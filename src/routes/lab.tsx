import { Hono } from "hono";
import { allOrRefusal, parseChoice, parseWholeNumber } from "../engine/fields";
import { type Conditions, parseConditions, parseMatchSetup } from "../engine/lab/match";
import { DEFAULT_ROUND_ROBIN, PAIRINGS } from "../engine/lab/round-robin";
import { isRefusal } from "../engine/refusal";
import type { LabObject } from "../objects/lab";
import { type LabFeedback, labPage } from "../views/lab/lab";
import { MatchPanel, matchCsv, matchJson, matchPage } from "../views/lab/match";
import {
  PREBUILT,
  type RoundRobin,
  RoundRobinPanel,
  RoundRobinRefusal,
  roundRobinJson,
} from "../views/lab/round-robin";
import { renderFragment } from "../views/layout";
import type { Refusal } from "../views/refusal";
import { answer, kindWanted, readerOf, refuse } from "./answer";
import type { AppContext, AppEnv, Remote } from "./context";
import { logRouteFault } from "./faults";
import { isTooFast } from "./guards";

export const lab = new Hono<AppEnv>();

/** How much of a round robin is played between two reports of its progress. */
const ROUNDS_PER_STEP = 50_000;

/** Matches are spread over this many objects, so that a long one holds up few others. */
const MATCH_LABS = 16;

lab.get("/", async (c) => {
  const fields = c.req.query();
  const roundRobin = await playRoundRobin(c);
  if (isRefusal(roundRobin)) return refuseInLab(c, roundRobin, { typedRoundRobin: fields });
  const reader = readerOf(c);
  return answer(c, reader, {
    json: () => roundRobinJson(roundRobin),
    page: () => labPage(reader.t, roundRobin),
    fragment: () => renderFragment(<RoundRobinPanel t={reader.t} roundRobin={roundRobin} />),
  });
});

lab.get("/match", async (c) => {
  const fields = c.req.query();
  const asked = allOrRefusal({
    setup: parseMatchSetup(fields),
    format: parseChoice(fields, "format", ["html", "csv"]),
  });
  if (isRefusal(asked)) return refuseInLab(c, asked, { typedMatch: fields });
  const { setup, format } = asked;
  const result = await run(c, `match ${Math.floor(Math.random() * MATCH_LABS)}`, (stub) => stub.match(setup));
  if (isRefusal(result)) return refuseInLab(c, result, { typedMatch: fields });

  const match = { ...result, setup };
  if (format === "csv") {
    const filename = `${setup.a}-vs-${setup.b}-seed-${setup.seed}.csv`;
    return c.body(matchCsv(match), 200, {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="${filename}"`,
    });
  }
  const reader = readerOf(c);
  return answer(c, reader, {
    json: () => matchJson(match),
    page: () => matchPage(reader.t, match),
    fragment: () => renderFragment(<MatchPanel t={reader.t} match={match} />),
  });
});

/** htmx gets one more step of it, and everyone else the whole. */
async function playRoundRobin(c: AppContext): Promise<RoundRobin | Refusal> {
  const asked = allOrRefusal({
    conditions: parseConditions(c.req.query(), DEFAULT_ROUND_ROBIN),
    done: parseWholeNumber(c.req.query(), "done", { min: 0, max: PAIRINGS.length, fallback: 0 }),
  });
  if (isRefusal(asked)) return asked;
  const { conditions, done } = asked;
  if (nameOf(conditions) === nameOf(DEFAULT_ROUND_ROBIN)) return PREBUILT;

  const count = kindWanted(c) === "fragment" ? done + Math.ceil(ROUNDS_PER_STEP / conditions.rounds) : PAIRINGS.length;
  const leads = await run(c, nameOf(conditions), (stub) => stub.roundRobin(conditions, count));
  return isRefusal(leads) ? leads : { conditions, leads };
}

function nameOf({ variant, rounds, seed }: Conditions): string {
  return `round robin ${variant} ${rounds} ${seed}`;
}

async function run<Result>(
  c: AppContext,
  name: string,
  call: (stub: Remote<LabObject>) => Promise<Result>,
): Promise<Result | Refusal> {
  if (await isTooFast(c, c.env.LAB_LIMIT)) return { refused: "too_fast" };
  try {
    return await call(c.env.LABS.getByName(name));
  } catch (error) {
    logRouteFault(c, error);
    return { refused: "run_cut_off" };
  }
}

function refuseInLab(c: AppContext, refusal: Refusal, typed: LabFeedback): Response {
  const { t } = readerOf(c);
  return refuse(c, refusal, (message) => ({
    page: () => labPage(t, PREBUILT, { ...typed, message }),
    fragment: () => renderFragment(<RoundRobinRefusal message={message} />),
  }));
}
