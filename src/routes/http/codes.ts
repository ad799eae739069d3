import type { Refusal } from "../../engine/all-refusals";
import { objectNameOf, parseCode, parseToken } from "../../engine/class/codes";
import type { Answers } from "../../engine/class/questions";
import type { TournamentView } from "../../engine/class/view";
import type { Fields } from "../../engine/fields";
import { isRefusal, type Refused } from "../../engine/refusal";
import { type Remote, stubOf } from "../../objects/bindings";
import type { ObjectCall } from "../../objects/call";
import type { ClassObject } from "../../objects/class";
import type { Moved } from "../../objects/formats/class";
import { codePage } from "../../views/tournament/lobby";
import { type AppContext, logRouteError } from "./context";
import { rememberClass, rememberClasses, rememberedClasses } from "./cookies";
import { addressOf } from "./guards";
import { callOf, pageContextOf, refuse } from "./respond";

// From the code that was typed to its class.

type Send<Result> = (object: Remote<ClassObject>, call: ObjectCall) => Promise<Result | Refusal | Moved>;

const hasMoved = (result: unknown): result is Moved => isRefusal(result) && result.refused === "moved";

/** One call, unless the code is that of an earlier tournament which was stored as an object of its own. */
export async function callClass<Result>(
  c: AppContext,
  call: ObjectCall & { code: string },
  send: Send<Result>,
): Promise<Result | Refusal> {
  let result = await send(stubOf(c.env.TOURNAMENTS, objectNameOf(call.code)), call);
  while (hasMoved(result)) result = await send(stubOf(c.env.TOURNAMENTS, result.to), call);
  return result;
}

// Only a code that fails counts as a guess. An address that has guessed too often is then told nothing of a class,
// unless the visitor is in it or its code is known to work. So one pupil cannot lock out the others behind a router.
const knownCodes = new Set<string>();
const guessingUntil = new Map<string, number>();
const MAX_REMEMBERED = 10_000;
const GUESS_PERIOD_MS = 60_000;

export const typedCode = (c: AppContext): string => (c.req.param("id") ?? c.req.query("code") ?? "").trim();

/** Calls the class whose code is in the request. A refusal ends the request. */
export async function askClass<Result>(
  c: AppContext,
  send: Send<Result>,
  base = callOf(c),
): Promise<Exclude<Result, Refused>> {
  const code = parseCode(typedCode(c));
  const isGuessing = Date.now() < (guessingUntil.get(addressOf(c)) ?? 0);
  const isForMembersOnly = isGuessing && !knownCodes.has(objectNameOf(code ?? ""));
  const result = code && (await callClass(c, { ...base, code, isForMembersOnly }, send));
  if (!code || (isRefusal(result) && result.refused === "no_such_tournament")) return refuseCode(c, isGuessing);
  if (knownCodes.size >= MAX_REMEMBERED) knownCodes.clear();
  if (!isRefusal(result)) knownCodes.add(objectNameOf(code));
  return isRefusal(result) ? refuse(c, result as Refusal) : (result as Exclude<Result, Refused>);
}

/** A stub's methods lose their type parameters, so the answer's type is given back here. */
export function askQuestion<Type extends keyof Answers>(
  c: AppContext,
  type: Type,
  fields: Fields = {},
): Promise<Answers[Type]> {
  return askClass(c, (object, call) => object.ask(call, type, fields)) as Promise<Answers[Type]>;
}

export async function readTournament(c: AppContext, call = callOf(c)): Promise<TournamentView> {
  const { view } = await askClass(c, (object, sent) => object.read(sent), call);
  rememberClass(c, view);
  return view;
}

/** A mistyped code comes back in its box, to be corrected. */
async function refuseCode(c: AppContext, isGuessing: boolean): Promise<never> {
  if (isGuessing) refuse(c, { refused: "too_fast" });
  if (!(await c.env.GUESS_LIMIT.limit({ key: addressOf(c) })).success) {
    if (guessingUntil.size >= MAX_REMEMBERED) guessingUntil.clear();
    guessingUntil.set(addressOf(c), Date.now() + GUESS_PERIOD_MS);
    refuse(c, { refused: "too_fast" });
  }
  const isToken = parseToken(typedCode(c)) !== null;
  refuse(c, { refused: isToken ? "token_for_code" : "no_such_tournament" }, (message) => ({
    page: () => codePage(pageContextOf(c).t, isToken ? "" : typedCode(c), message),
  }));
}

/** The latest tournament of each class in the cookie. Each is asked, since it may have gone on, or removed the visitor. */
export async function ownClasses(c: AppContext): Promise<TournamentView[]> {
  try {
    const results = await Promise.all(
      rememberedClasses(c).map((code) =>
        callClass(c, { ...callOf(c), code, wantsLatest: true }, (object, call) => object.read(call)),
      ),
    );
    // A class that cannot be reached just now stays in the cookie.
    const isKnown = results.every((result) => !isRefusal(result) || result.refused === "no_such_tournament");
    const own = results.flatMap((result) =>
      !isRefusal(result) && (result.view.isHost || result.view.you) ? result.view : [],
    );
    const views = [...new Map(own.map((view) => [view.code, view])).values()];
    if (isKnown)
      rememberClasses(
        c,
        views.map(({ code }) => code),
      );
    return views;
  } catch (error) {
    logRouteError(c, error);
    return [];
  }
}
