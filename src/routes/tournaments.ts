import { Hono } from "hono";
import { isRefusal } from "../engine/refusal";
import type { TournamentAction } from "../engine/tournament/act";
import { makeCode, parseCode } from "../engine/tournament/code";
import { parseTournamentSettings, TOURNAMENT_FIELDS } from "../engine/tournament/settings";
import type { TournamentView } from "../engine/tournament/view";
import { secureRandom } from "../objects/secure-random";
import type { Caller } from "../objects/sockets";
import type { TournamentAnswer } from "../objects/tournament";
import type { Refusal } from "../views/parts/refusal";
import { type TournamentJson, tournamentCsv, tournamentJson } from "../views/tournament/data";
import { tournamentPath } from "../views/tournament/links";
import { codePage } from "../views/tournament/lobby";
import { renderTournament, type TournamentFeedback, tournamentPage } from "../views/tournament/page";
import { answer, callerOf, kindWanted, readerOf, refuse, type Success, sendCsv, sendPage } from "./http/answer";
import { readFields } from "./http/body";
import type { AppContext, AppEnv } from "./http/context";
import { rememberNewcomer, rememberVisitor } from "./http/cookies";
import { isTooFast } from "./http/guards";
import { openSocket } from "./http/live";
import { showLobby } from "./lobby";

export const tournaments = new Hono<AppEnv>();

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

tournaments.post("/tournaments", async (c) => {
  const fields = await readFields(c, [...TOURNAMENT_FIELDS, "choice", "cookies"]);
  if (fields instanceof Response) return fields;
  // The lobby has one list for the game and its variant.
  const [game, variant] = fields.choice?.split(".") ?? [fields.game, fields.variant];
  const settings = parseTournamentSettings({ ...fields, game, variant });
  if (isRefusal(settings))
    return refuse(c, settings, (message) => showLobby(c, readerOf(c), { message, hosting: fields }));
  if (await isTooFast(c, c.env.NEW_ROOM_LIMIT)) return refuse(c, { refused: "too_fast" });

  const caller = tournamentCaller(c);
  for (let attempt = 0; attempt < CODE_ATTEMPTS; attempt++) {
    const code = makeCode(secureRandom);
    const created = await c.env.TOURNAMENTS.getByName(code).create(caller, code, settings);
    if (!created) continue;
    if (!created.view) return refuse(c, created.refusal);
    knownCodes.add(code);
    rememberVisitor(c, caller.visitor);
    c.header(kindWanted(c) === "fragment" ? "HX-Redirect" : "Location", tournamentPath(code));
    return answer(c, readerOf(c), { ...show(c, created.view), isCreated: true });
  }
  return refuse(c, { refused: "unavailable" });
});

tournaments.on("GET", ["/t/:code", "/join"], async (c) => {
  if (!typedCode(c)) return sendPage(c, codePage(readerOf(c).t));
  const { view, refusal } = await call(c, (code) => c.env.TOURNAMENTS.getByName(code).read(callerOf(c)));
  return view ? c.redirect(tournamentPath(view.code), 303) : refuseCode(c, refusal);
});

tournaments.get("/tournaments/:code", async (c) => {
  const caller = tournamentCaller(c);
  rememberNewcomer(c, caller.visitor);
  const { view, refusal } = await call(c, (code) => c.env.TOURNAMENTS.getByName(code).read(caller));
  if (!view) return refuseCode(c, refusal);
  return wantsCsv(c) ? sendCsv(c, `recess-${view.code}`, tournamentCsv(view)) : answer(c, readerOf(c), show(c, view));
});

tournaments.get("/tournaments/:code/live", async (c) => {
  const code = await codeOf(c);
  if (isRefusal(code)) return refuse(c, code);
  return openSocket(c, () => c.env.TOURNAMENTS.getByName(code), { wantsStandings: wantsStandings(c) });
});

for (const type of Object.keys(ACTIONS) as TournamentAction["type"][]) {
  tournaments.post(`/tournaments/:code/${type}`, (c) => perform(c, type));
  // With scripts off, a refusal leaves this address in the history.
  tournaments.get(`/tournaments/:code/${type}`, (c) =>
    c.redirect(tournamentPath(encodeURIComponent(typedCode(c))), 303),
  );
}

async function perform(c: AppContext, type: TournamentAction["type"]): Promise<Response> {
  const fields = await readFields(c, ACTIONS[type]);
  if (fields instanceof Response) return fields;

  const caller = tournamentCaller(c);
  const { view, refusal } = await call(c, (code) =>
    c.env.TOURNAMENTS.getByName(code).perform(caller, { type, fields }),
  );
  if (!view) return refuseCode(c, refusal);
  if (refusal) return refuse(c, refusal, (message) => show(c, view, { message, typedName: fields.name }));
  if (type === "join") rememberVisitor(c, caller.visitor);
  return answer(c, readerOf(c), show(c, view));
}

function show(c: AppContext, view: TournamentView, feedback: TournamentFeedback = {}): Success<TournamentJson> {
  const reader = readerOf(c);
  return {
    json: () => tournamentJson(view),
    page: () => tournamentPage(reader, view, feedback),
    fragment: () => renderTournament(reader, view, feedback),
    location: tournamentPath(view.code),
  };
}

const typedCode = (c: AppContext): string => (c.req.param("code") ?? c.req.query("code") ?? "").trim();
const wantsCsv = (c: AppContext): boolean => c.req.query("format")?.toLowerCase() === "csv";
const wantsStandings = (c: AppContext): boolean => c.req.query("standings") !== undefined;

function tournamentCaller(c: AppContext): Caller {
  return { ...callerOf(c), wantsStandings: wantsStandings(c) || wantsCsv(c) || kindWanted(c) === "json" };
}

async function codeOf(c: AppContext): Promise<string | Refusal> {
  const code = parseCode(typedCode(c));
  if (code && knownCodes.has(code)) return code;
  if (await isTooFast(c, c.env.GUESS_LIMIT)) return { refused: "too_fast" };
  return code ?? { refused: "no_such_tournament" };
}

async function call(c: AppContext, method: (code: string) => Promise<TournamentAnswer>): Promise<TournamentAnswer> {
  const code = await codeOf(c);
  if (isRefusal(code)) return { view: null, refusal: code };
  const answered = await method(code);
  if (knownCodes.size >= MAX_KNOWN_CODES) knownCodes.clear();
  if (answered.view) knownCodes.add(code);
  return answered;
}

/** A mistyped code comes back in its box, to be corrected. */
function refuseCode(c: AppContext, refusal: Refusal): Response {
  if (refusal.refused !== "no_such_tournament" || kindWanted(c) !== "page") return refuse(c, refusal);
  return refuse(c, refusal, (message) => ({
    page: () => codePage(readerOf(c).t, typedCode(c), message),
    fragment: () => message,
  }));
}
