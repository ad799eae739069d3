import { shorten, tidyName } from "../engine/names";
import type { Visitor } from "../engine/room/room";
import { messagesFor } from "../i18n/messages";
import type { PageContext } from "../views/parts/page-context";
import type { PageMode } from "../views/paths";
import type { Bindings } from "./bindings";

/**
 * Raise this when the arguments or answers of an object's methods change. During a deploy, a Worker and an object
 * from different releases can meet, and must then do nothing.
 */
export const PROTOCOL = 5;

/** What the Worker sends with each call to an object: the visitor, and what they want to see. */
export interface ObjectCall {
  protocol: number;
  visitor: Visitor;
  lang: string;
  origin: string;
  wantsHint?: boolean;
  /** From a link that moves a seat. */
  token?: string;
  /** The tournament that a call to a class is about. */
  code?: string;
  /** The answer is to show the class's latest tournament, whichever the call names. */
  wantsLatest?: boolean;
  /** The caller has been guessing codes, so the class answers only if they are in it. */
  isForMembersOnly?: boolean;
  wantsStandings?: boolean;
  pageMode?: PageMode;
  /** The player whose program the host wants to see. */
  player?: number;
  /** Only the alert that a player's game has opened, for a page elsewhere on the site. */
  wantsAlerts?: boolean;
  isPolling?: boolean;
}

export function pageContextFor(
  { visitor, lang, origin }: Pick<ObjectCall, "lang" | "origin"> & { visitor: Pick<Visitor, "name"> },
  { PLAYER_NAME }: Bindings,
): PageContext {
  // Nobody could be shown an error about a secret, so a name that is too long is cut.
  const ownerName = shorten(tidyName(PLAYER_NAME) ?? "") || null;
  return { t: messagesFor(lang), name: visitor.name ?? null, ownerName, origin };
}

/** An upgrade to a socket cannot go over RPC, so it is a request with the call in its URL. */
export function socketRequest(call: ObjectCall): Request {
  return new Request(`https://object/?call=${encodeURIComponent(JSON.stringify(call))}`, {
    headers: { Upgrade: "websocket" },
  });
}

export function callIn(request: Request): ObjectCall {
  return JSON.parse(new URL(request.url).searchParams.get("call") ?? "");
}
