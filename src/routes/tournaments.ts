import { Hono } from "hono";
import type { Fields } from "../engine/fields";
import { tidyName } from "../engine/names";
import { isRefusal } from "../engine/refusal";
import type { TournamentAction } from "../engine/tournament/act";
import { makeCode } from "../engine/tournament/codes";
import { parseTournamentSettings, TOURNAMENT_FIELDS } from "../engine/tournament/settings";
import type { TournamentView } from "../engine/tournament/view";
import { stubOf } from "../objects/bindings";
import type { ObjectCall } from "../objects/call";
import { secureRandom } from "../objects/secure-random";
import { programsZip } from "../views/contest/data";
import { claimPage } from "../views/parts/claim";
import type { FormError } from "../views/parts/forms";
import { formErrorOf } from "../views/parts/forms";
import type { PageMode } from "../views/paths";
import { PAGE_MODES, tournamentPath } from "../views/paths";
import type { TournamentJson } from "../views/tournament/data";
import { gameAlertOf, tournamentCsv, tournamentJson } from "../views/tournament/data";
import { hostLinkPage } from "../views/tournament/host";
import { codePage } from "../views/tournament/lobby";
import { renderTournament, tournamentPage } from "../views/tournament/page";
import { contests } from "./contests";
import { tournamentOf, typedCode, viewOf } from "./http/codes";
import type { AppContext, AppEnv } from "./http/context";
import { rememberName, rememberNewcomer, rememberVisitor } from "./http/cookies";
import { checkRate, readFields } from "./http/guards";
import { followClass, openSocket, repeatInClass, routeActions } from "./http/live";
import type { Success } from "./http/respond";
import {
  callOf,
  kindWanted,
  orRefuse,
  pageContextOf,
  refuse,
  respond,
  respondCreated,
  sendFile,
  sendPage,
} from "./http/respond";
import { showLobby } from "./http/screens";

export const tournaments = new Hono<AppEnv>();

/** The short addresses that a class types. */
export const joining = new Hono<AppEnv>();

/** The fields of each action. */
const ACTIONS: Record<TournamentAction["type"], string[]> = {
  join: ["name", "cookies"],
  claim: ["token", "cookies"],
  "sign-out": [],
  ready: ["after"],
  leave: [],
  start: [],
  finish: [],
  remove: ["player"],
  reseat: ["player"],
  "close-seats": [],
  program: ["source"],
  results: ["results"],
  lock: [],
  unlock: [],
  pause: [],
  resume: [],
  again: [...TOURNAMENT_FIELDS, "choice"],
};

/** There are 47 million codes, so a second attempt is already rare. */
const CODE_ATTEMPTS = 5;

tournaments.post("/", async (c) => {
  const fields = await readFields(c, [...TOURNAMENT_FIELDS, "choice", "cookies"]);
  const asked = parseTournamentSettings(withChoiceSplit(fields), c.get("language"));
  if (isRefusal(asked)) refuse(c, asked, (message) => showLobby(c, { hosting: formErrorOf(asked, message, fields) }));
  await checkRate(c, c.env.NEW_ROOM_LIMIT);

  const call = tournamentCall(c);
  for (let attempt = 0; attempt < CODE_ATTEMPTS; attempt++) {
    const code = makeCode(secureRandom);
    const created = await stubOf(c.env.TOURNAMENTS, code).create(call, code, asked);
    if (!created) continue;
    rememberVisitor(c, call.visitor);
    return respondCreated(c, showTournament(c, viewOf(c, created)));
  }
  refuse(c, { refused: "unavailable" });
});

joining.on("GET", ["/t/:id", "/join"], async (c) => {
  if (!typedCode(c)) return sendPage(c, codePage(pageContextOf(c).t));
  const view = viewOf(c, await (await tournamentOf(c)).read(callOf(c)));
  const [latest] = await followClass(c, view);
  return c.redirect(tournamentPath(latest.code), 303);
});

tournaments.get("/:id", async (c) => {
  const call = tournamentCall(c);
  rememberNewcomer(c, call.visitor);
  const tournament = await tournamentOf(c);
  const view = viewOf(c, await tournament.read(call));
  if (c.req.query("format")?.toLowerCase() === "zip")
    return sendFile(
      c,
      `recess-${view.code}`,
      "zip",
      programsZip(orRefuse(c, await tournament.allPrograms(call)).programs),
    );
  if (call.wantsAlerts) return c.json(gameAlertOf(view));
  return wantsCsv(c)
    ? sendFile(c, `recess-${view.code}`, "csv", tournamentCsv(pageContextOf(c).t, view))
    : respond(c, showTournament(c, view));
});

tournaments.get("/:id/live", async (c) => openSocket(c, await tournamentOf(c), tournamentCall(c)));

tournaments.get("/:id/claim", async (c) => {
  const [call, token] = [callOf(c), c.req.query("token")];
  rememberNewcomer(c, call.visitor);
  const { code, hostToken } = viewOf(c, await (await tournamentOf(c)).read(call));
  if (token) return sendPage(c, claimPage(pageContextOf(c).t, tournamentPath(code), token, "trophy"));
  return hostToken
    ? sendPage(c, hostLinkPage(pageContextOf(c), code, hostToken))
    : c.redirect(tournamentPath(code), 303);
});

tournaments.route("/", contests);

routeActions(tournaments, ACTIONS, async (c, { type, fields }) => {
  const call = tournamentCall(c);
  // A token is counted before it is tried, so that the limit hides the answer too.
  if (type === "claim") await checkRate(c, c.env.GUESS_LIMIT);
  const result = await (await tournamentOf(c)).perform(call, { type, fields: withChoiceSplit(fields) });
  const [view, { refusal }] = [viewOf(c, result), result];
  if (type === "sign-out" || (type === "claim" && !refusal)) await repeatInClass(c, view, call, { type, fields });
  // Whoever joins may have taken over a place that the host had opened.
  if (type === "join" && !refusal)
    await repeatInClass(c, view, call, { type: "claim", fields: { token: view.you?.token } });
  // A player who asks for a game just as the tournament ends is shown the podium, with no error.
  const isJustTooLate = type === "ready" && refusal?.refused === "tournament_over" && kindWanted(c) !== "json";
  if (refusal && !isJustTooLate)
    refuse(c, refusal, (message) => showTournament(c, view, formErrorOf(refusal, message, fields)));

  if (type === "again") {
    if (!view.next) refuse(c, { refused: "unavailable" });
    return respondCreated(c, showTournament(c, viewOf(c, await stubOf(c.env.TOURNAMENTS, view.next).read(call))));
  }
  if (type === "sign-out") rememberName(c, null);
  if (type === "join" || type === "claim") rememberVisitor(c, call.visitor);
  if (type === "join" && !view.getsGivenName && view.you?.name === tidyName(fields.name))
    rememberName(c, view.you.name);
  return respond(c, showTournament(c, view));
});

/** The host's form has one list for the game and its variant. */
function withChoiceSplit({ choice, ...fields }: Fields): Fields {
  const [game, variant] = choice?.split(".") ?? [];
  return choice ? { ...fields, game, variant } : fields;
}

function showTournament(c: AppContext, view: TournamentView, error?: FormError): Success<TournamentJson> {
  const pageContext = pageContextOf(c);
  const mode = pageModeOf(c);
  return {
    json: () => tournamentJson(pageContext.t, view),
    page: () => tournamentPage({ pageContext, view, mode, error }),
    fragment: () => renderTournament({ pageContext, view, mode, error }),
    location: tournamentPath(view.code),
  };
}

const wantsCsv = (c: AppContext): boolean => c.req.query("format")?.toLowerCase() === "csv";
const pageModeOf = (c: AppContext): PageMode => PAGE_MODES.find((mode) => c.req.query(mode) !== undefined) ?? null;

function tournamentCall(c: AppContext): ObjectCall {
  const wantsAlerts = c.req.query("alerts") !== undefined;
  const wantsStandings = pageModeOf(c) !== null || wantsCsv(c) || kindWanted(c) === "json";
  return { ...callOf(c), wantsStandings, wantsAlerts, pageMode: pageModeOf(c) };
}
