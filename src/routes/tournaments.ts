import { Hono } from "hono";
import type { ClassAction } from "../engine/class/act";
import { makeCode, parseCode, parseToken } from "../engine/class/codes";
import type { TournamentView } from "../engine/class/view";
import type { Fields } from "../engine/fields";
import { tidyName } from "../engine/names";
import { isRefusal } from "../engine/refusal";
import { parseTournamentSettings, TOURNAMENT_FIELDS } from "../engine/tournament/settings";
import { stubOf } from "../objects/bindings";
import type { ObjectCall } from "../objects/call";
import { secureRandom } from "../objects/secure-random";
import { programsZip } from "../views/contest/data";
import type { FormError } from "../views/parts/forms";
import { formErrorOf } from "../views/parts/forms";
import type { PageMode } from "../views/paths";
import { classPath, PAGE_MODES, tournamentPath } from "../views/paths";
import type { TournamentJson } from "../views/tournament/data";
import { gameAlertOf, tournamentCsv, tournamentJson } from "../views/tournament/data";
import { codePage } from "../views/tournament/lobby";
import { renderTournament, tournamentPage } from "../views/tournament/page";
import { classes } from "./classes";
import { contests } from "./contests";
import { askClass, askQuestion, readTournament, typedCode } from "./http/codes";
import type { AppContext, AppEnv } from "./http/context";
import { rememberClass, rememberName, rememberNewcomer, rememberVisitor } from "./http/cookies";
import { checkRate, readFields } from "./http/guards";
import { checkUpgrade, openSocket, routeActions } from "./http/live";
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

const SETTINGS = [...TOURNAMENT_FIELDS, "choice"];

/** The fields of each action. A save of work has a route of its own. */
const ACTIONS: Record<Exclude<ClassAction["type"], "work">, string[]> = {
  join: ["name", "cookies"],
  claim: ["token", "cookies"],
  "sign-out": [],
  ready: ["after"],
  leave: [],
  program: ["source", "player", "game"],
  lock: [],
  unlock: [],
  remove: ["player", "back"],
  rename: ["player", "name", "back"],
  reseat: ["player", "back"],
  "close-seats": [],
  "link-saved": [],
  "renew-link": [],
  stars: ["checks"],
  settings: SETTINGS,
  start: ["latest", "overrule"],
  pause: [],
  resume: [],
  finish: [],
  results: ["results"],
  again: SETTINGS,
};

/** There are 47 million codes, so a second attempt is already rare. */
const CODE_ATTEMPTS = 5;

tournaments.post("/", async (c) => {
  const fields = await readFields(c, [...SETTINGS, "cookies"]);
  const asked = parseTournamentSettings(fromHostForm(fields), c.get("language"));
  if (isRefusal(asked)) refuse(c, asked, (message) => showLobby(c, { hosting: formErrorOf(asked, message, fields) }));
  await checkRate(c, c.env.NEW_ROOM_LIMIT);

  const call = tournamentCall(c);
  for (let attempt = 0; attempt < CODE_ATTEMPTS; attempt++) {
    const code = makeCode(secureRandom);
    const created = await stubOf(c.env.TOURNAMENTS, code).create(call, code, asked);
    if (!created) continue;
    const { view } = orRefuse(c, created);
    rememberVisitor(c, call.visitor);
    rememberClass(c, view);
    return respondCreated(c, showTournament(c, view));
  }
  refuse(c, { refused: "unavailable" });
});

joining.on("GET", ["/t/:id", "/join"], async (c) => {
  if (!typedCode(c)) return sendPage(c, codePage(pageContextOf(c).t));
  return c.redirect(tournamentPath((await readTournament(c, { ...callOf(c), wantsLatest: true })).code), 303);
});

tournaments.get("/:id", async (c) => {
  const call = tournamentCall(c);
  rememberNewcomer(c, call.visitor);
  if (c.req.query("format")?.toLowerCase() === "zip") {
    const { programs } = await askQuestion(c, "programs");
    return sendFile(c, `recess-${parseCode(typedCode(c))}`, "zip", programsZip(programs));
  }
  const view = await readTournament(c, call);
  if (call.wantsAlerts) return c.json(gameAlertOf(view));
  if (!wantsCsv(c)) return respond(c, showTournament(c, view));
  if (view.kind === "contest" && view.isPrivate) refuse(c, { refused: "not_a_player" });
  return sendFile(c, `recess-${view.code}`, "csv", tournamentCsv(pageContextOf(c).t, view));
});

tournaments.get("/:id/live", (c) => {
  checkUpgrade(c);
  return askClass(c, openSocket, tournamentCall(c));
});

tournaments.route("/", classes);
tournaments.route("/", contests);

routeActions(tournaments, ACTIONS, async (c, { type, fields }) => {
  // Whoever gives the class's code to join wants its latest tournament.
  const call = { ...tournamentCall(c), wantsLatest: type === "join" };
  const isClaim = type === "claim" || (type === "join" && parseToken(fields.name ?? "") !== null);
  // A token is counted before it is tried, so that the limit hides the answer too.
  if (isClaim) await checkRate(c, c.env.GUESS_LIMIT);
  const action = { type, fields: fromHostForm(fields) };
  const { view, refusal } = await askClass(c, (object, sent) => object.perform(sent, action), call);
  rememberClass(c, view);
  // A player who asks for a game just as the tournament ends is shown the podium, with no error.
  const isJustTooLate = type === "ready" && refusal?.refused === "tournament_over" && kindWanted(c) !== "json";
  const typed = isClaim ? { token: fields.token ?? fields.name } : fields;
  if (refusal && !isJustTooLate)
    refuse(c, refusal, (message) => showTournament(c, view, formErrorOf(refusal, message, typed)));

  if (type === "again") return respondCreated(c, showTournament(c, view));
  if (type === "sign-out") rememberName(c, null);
  if (type === "join" || type === "claim") rememberVisitor(c, call.visitor);
  if (type === "join" && !view.getsGivenName && view.you?.name === tidyName(fields.name))
    rememberName(c, view.you.name);
  return respond(c, { ...showTournament(c, view), location: pageAfter(action, view) });
});

function pageAfter({ type, fields }: ClassAction, { code, latest }: TournamentView): string {
  if (fields.back === "class") return classPath(code);
  if (type === "renew-link") return `${tournamentPath(code)}/claim`;
  return tournamentPath(type === "claim" ? latest.code : code);
}

/** The host's form has one list for the game and its variant, and sends a contest's rounds even while they are hidden. */
function fromHostForm({ choice, ...fields }: Fields): Fields {
  if (!choice) return fields;
  const [game, variant] = choice.split(".");
  const { rounds, ...others } = fields;
  return { ...(fields.mode === "programs" ? fields : others), game, variant };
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
  const wantsStandings = (pageModeOf(c) ?? "workshop") !== "workshop" || wantsCsv(c) || kindWanted(c) === "json";
  return { ...callOf(c), wantsStandings, wantsAlerts, pageMode: pageModeOf(c) };
}
