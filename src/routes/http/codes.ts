import type { Refusal } from "../../engine/all-refusals";
import { parseCode } from "../../engine/tournament/codes";
import type { TournamentView } from "../../engine/tournament/view";
import type { Remote } from "../../objects/bindings";
import { stubOf } from "../../objects/bindings";
import type { CallResult } from "../../objects/live-object";
import type { TournamentObject } from "../../objects/tournament";
import { codePage } from "../../views/tournament/lobby";
import type { AppContext } from "./context";
import { rememberTournament } from "./cookies";
import { checkRate } from "./guards";
import { pageContextOf, refuse } from "./respond";

// From the code that was typed to its tournament.

/**
 * Codes that this instance of the Worker has seen work. Only the others count as guesses, so one pupil's guessing
 * does not lock out the class behind the same router.
 */
const knownCodes = new Set<string>();
const MAX_KNOWN_CODES = 10_000;

export const typedCode = (c: AppContext): string => (c.req.param("id") ?? c.req.query("code") ?? "").trim();

export async function tournamentOf(c: AppContext): Promise<Remote<TournamentObject>> {
  const code = parseCode(typedCode(c));
  if (!code || !knownCodes.has(code)) await checkRate(c, c.env.GUESS_LIMIT);
  return code ? stubOf(c.env.TOURNAMENTS, code) : refuseCode(c, { refused: "no_such_tournament" });
}

export function viewOf(c: AppContext, { view, refusal }: CallResult<TournamentView>): TournamentView {
  if (!view) refuseCode(c, refusal);
  if (knownCodes.size >= MAX_KNOWN_CODES) knownCodes.clear();
  knownCodes.add(view.code);
  rememberTournament(c, view);
  return view;
}

/** A mistyped code comes back in its box, to be corrected. */
function refuseCode(c: AppContext, refusal: Refusal): never {
  if (refusal.refused !== "no_such_tournament") refuse(c, refusal);
  refuse(c, refusal, (message) => ({ page: () => codePage(pageContextOf(c).t, typedCode(c), message) }));
}
