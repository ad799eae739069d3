import { Hono } from "hono";
import type { Refusal } from "../engine/all-refusals";
import type { TournamentAction } from "../engine/tournament/act";
import { makeCode, parseCode, parseTournamentSettings, TOURNAMENT_FIELDS } from "../engine/tournament/settings";
import type { TournamentView } from "../engine/tournament/view";
import type { Remote } from "../objects/bindings";
import { stubOf } from "../objects/bindings";
import type { Caller } from "../objects/caller";
import type { Answer } from "../objects/live-object";
import { secureRandom } from "../objects/secure-random";
import type { TournamentObject } from "../objects/tournament";
import type { TournamentJson } from "../views/tournament/data";
import { tournamentCsv, tournamentJson, tournamentPath } from "../views/tournament/data";
import { codePage } from "../views/tournament/lobby";
import type { TournamentFeedback } from "../views/tournament/page";
import { renderTournament, tournamentPage } from "../views/tournament/page";
import type { Success } from "./http/answer";
import {
  answer,
  answerCreated,
  callerOf,
  kindWanted,
  orRefuse,
  readerOf,
  refuse,
  sendCsv,
  sendPage,
} from "./http/answer";
import type { AppContext, AppEnv } from "./http/context";
import { rememberNewcomer, rememberVisitor } from "./http/cookies";
import { checkRate, readFields } from "./http/guards";
import { openSocket, routeActions } from "./http/live";
import { showLobby } from "./http/screens";

export const tournaments = new Hono<AppEnv>();

/** The short addresses that a class types. */
export const joining = new Hono<AppEnv>();

/** The fields of each action. */
const ACTIONS: Record<TournamentAction["type"], string[]> = {
  join: ["name", "cookies"],
  ready: [],
  leave: [],
  start: [],
  finish: [],
  remove: ["player"],
};

/** There are 47 million codes, so a second attempt is already rare. */
const CODE_ATTEMPTS = 5;

/**
 * Codes that this instance of the Worker has seen work. Only the others count as guesses, so one pupil's guessing
 * does not lock out the class behind the same router.
 */
const knownCodes = new Set<string>();
const MAX_KNOWN_CODES = 10_000;

tournaments.post("/", async (c) => {
  const fields = await readFields(c, [...TOURNAMENT_FIELDS, "choice", "cookies"]);
  // The lobby has one list for the game and its variant.
  const [game, variant] = fields.choice?.split(".") ?? [fields.game, fields.variant];
  const asked = parseTournamentSettings({ ...fields, game, variant });
  const settings = orRefuse(c, asked, (message) => showLobby(c, { message, hosting: fields }));
  await checkRate(c, c.env.NEW_ROOM_LIMIT);

  const caller = tournamentCaller(c);
  for (let attempt = 0; attempt < CODE_ATTEMPTS; attempt++) {
    const code = makeCode(secureRandom);
    const created = await stubOf(c.env.TOURNAMENTS, code).create(caller, code, settings);
    if (!created) continue;
    rememberVisitor(c, caller.visitor);
    return answerCreated(c, showTournament(c, viewOf(c, created)));
  }
  refuse(c, { refused: "unavailable" });
});

joining.on("GET", ["/t/:id", "/join"], async (c) => {
  if (!typedCode(c)) return sendPage(c, codePage(readerOf(c).t));
  const view = viewOf(c, await (await tournamentOf(c)).read(callerOf(c)));
  return c.redirect(tournamentPath(view.code), 303);
});

tournaments.get("/:id", async (c) => {
  const caller = tournamentCaller(c);
  rememberNewcomer(c, caller.visitor);
  const view = viewOf(c, await (await tournamentOf(c)).read(caller));
  return wantsCsv(c) ? sendCsv(c, `recess-${view.code}`, tournamentCsv(view)) : answer(c, showTournament(c, view));
});

tournaments.get("/:id/live", async (c) =>
  openSocket(c, await tournamentOf(c), { ...callerOf(c), wantsStandings: wantsStandings(c) }),
);

routeActions(tournaments, ACTIONS, async (c, action) => {
  const caller = tournamentCaller(c);
  const answered = await (await tournamentOf(c)).perform(caller, action);
  const view = viewOf(c, answered);
  if (answered.refusal)
    refuse(c, answered.refusal, (message) => showTournament(c, view, { message, typedName: action.fields.name }));
  if (action.type === "join") rememberVisitor(c, caller.visitor);
  return answer(c, showTournament(c, view));
});

function showTournament(
  c: AppContext,
  view: TournamentView,
  feedback: TournamentFeedback = {},
): Success<TournamentJson> {
  const reader = readerOf(c);
  return {
    json: () => tournamentJson(view),
    page: () => tournamentPage(reader, view, feedback),
    fragment: () => renderTournament(reader, view, feedback),
    location: tournamentPath(view.code),
  };
}

const typedCode = (c: AppContext): string => (c.req.param("id") ?? c.req.query("code") ?? "").trim();
const wantsCsv = (c: AppContext): boolean => c.req.query("format")?.toLowerCase() === "csv";
const wantsStandings = (c: AppContext): boolean => c.req.query("standings") !== undefined;

function tournamentCaller(c: AppContext): Caller {
  return { ...callerOf(c), wantsStandings: wantsStandings(c) || wantsCsv(c) || kindWanted(c) === "json" };
}

async function tournamentOf(c: AppContext): Promise<Remote<TournamentObject>> {
  const code = parseCode(typedCode(c));
  if (!code || !knownCodes.has(code)) await checkRate(c, c.env.GUESS_LIMIT);
  return code ? stubOf(c.env.TOURNAMENTS, code) : refuseCode(c, { refused: "no_such_tournament" });
}

function viewOf(c: AppContext, { view, refusal }: Answer<TournamentView>): TournamentView {
  if (!view) refuseCode(c, refusal);
  if (knownCodes.size >= MAX_KNOWN_CODES) knownCodes.clear();
  knownCodes.add(view.code);
  return view;
}

/** A mistyped code comes back in its box, to be corrected. */
function refuseCode(c: AppContext, refusal: Refusal): never {
  if (refusal.refused !== "no_such_tournament") refuse(c, refusal);
  refuse(c, refusal, (message) => ({ page: () => codePage(readerOf(c).t, typedCode(c), message) }));
}
