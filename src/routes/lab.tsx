import { Hono } from "hono";
import prebuilt from "../../build/round-robin.json";
import type { Refusal } from "../engine/all-refusals";
import { allOrRefusal, parseChoice } from "../engine/fields";
import { parseMatchSetup } from "../engine/lab/match";
import { isOwn, parseMine } from "../engine/lab/own-strategy";
import {
  DEFAULT_ROUND_ROBIN,
  type Played,
  parseRoundRobinSetup,
  type RoundRobinSetup,
} from "../engine/lab/round-robin";
import { isRefusal } from "../engine/refusal";
import { matchCsv, matchFileName, matchJson } from "../views/lab/data";
import { type Match, MatchPanel, matchPage } from "../views/lab/match";
import { labPage } from "../views/lab/page";
import { isDone, type RoundRobin, RoundRobinPanel, roundRobinJson } from "../views/lab/round-robin";
import { formErrorOf } from "../views/parts/forms";
import { renderFragment } from "../views/parts/layout";
import { roundRobinPath } from "../views/paths";
import { type AppContext, type AppEnv, labFor, logRouteError } from "./http/context";
import { addressOf } from "./http/guards";
import { kindWanted, pageContextOf, refuse, respond, sendFile } from "./http/respond";

export const lab = new Hono<AppEnv>();

/** The build plays the default round robin. */
const PREBUILT: RoundRobin = {
  setup: { ...DEFAULT_ROUND_ROBIN, mine: null },
  played: prebuilt.map(({ sides: [a, b], wins: [won, lost] }) => ({ sides: [a, b], wins: [won, lost] })),
};

lab.get("/", async (c) => {
  const setup = parseRoundRobinSetup(c.req.query());
  if (isRefusal(setup)) refuseInLab(c, setup);
  if (c.req.query("design") && kindWanted(c) === "page") return c.redirect(roundRobinPath(setup), 303);
  const played = await refuseOnError(c, () => play(c, setup));
  if (isRefusal(played)) refuseInLab(c, played);
  const pageContext = pageContextOf(c);
  const roundRobin = { setup, played };
  return respond(c, {
    json: () => roundRobinJson(roundRobin),
    page: () => labPage(pageContext.t, roundRobin),
    fragment: () => renderFragment(<RoundRobinPanel t={pageContext.t} roundRobin={roundRobin} />),
  });
});

lab.get("/match", async (c) => {
  const fields = c.req.query();
  const asked = allOrRefusal({
    setup: parseMatchSetup(fields),
    format: parseChoice(fields, "format", ["html", "csv"]),
  });
  if (isRefusal(asked)) refuseInLab(c, asked);
  const { setup, format } = asked;
  const result = await refuseOnError(c, () => labFor(c, JSON.stringify(setup)).playMatch(setup, addressOf(c)));
  if (isRefusal(result)) refuseInLab(c, result);

  const mine = parseMine(fields, setup.variant);
  const own = (isRefusal(mine) ? null : mine) ?? [setup.a, setup.b].find(isOwn) ?? null;
  const back = fields.back
    ? parseRoundRobinSetup(Object.fromEntries(new URLSearchParams(fields.back.split("?")[1])))
    : null;
  const match: Match = {
    ...result,
    setup,
    mine: own,
    table: back && !isRefusal(back) ? back : { ...DEFAULT_ROUND_ROBIN, variant: setup.variant, mine: own },
  };
  if (format === "csv") return sendFile(c, matchFileName(setup), "csv", matchCsv(match));
  const pageContext = pageContextOf(c);
  return respond(c, {
    json: () => matchJson(match),
    page: () => matchPage(pageContext.t, match),
    fragment: () => renderFragment(<MatchPanel t={pageContext.t} match={match} />),
  });
});

/** A browser gets one step, and asks for the next. JSON waits for them all, unless its caller hangs up. */
async function play(c: AppContext, setup: RoundRobinSetup): Promise<Played[] | Refusal> {
  const isDefault = roundRobinPath({ ...setup, mine: null }) === roundRobinPath(PREBUILT.setup);
  let played = isDefault ? PREBUILT.played : [];
  while (!isDone({ setup, played })) {
    const advanced = await labFor(c, roundRobinPath(setup)).advance(setup, played, addressOf(c));
    if (isRefusal(advanced) || kindWanted(c) !== "json") return advanced;
    if (c.req.raw.signal.aborted) return { refused: "run_cut_off" };
    played = advanced;
  }
  return played;
}

async function refuseOnError<Result>(c: AppContext, run: () => Promise<Result>): Promise<Result | Refusal> {
  try {
    return await run();
  } catch (error) {
    logRouteError(c, error);
    return { refused: "run_cut_off" };
  }
}

function refuseInLab(c: AppContext, refusal: Refusal): never {
  refuse(c, refusal, (message) => ({
    page: () => labPage(pageContextOf(c).t, PREBUILT, formErrorOf(refusal, message, c.req.query())),
  }));
}
