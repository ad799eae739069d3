import type { Refusal } from "../../engine/all-refusals";
import type { Lobby, LobbyJson } from "../../views/lobby/page";
import { lobbyJson, lobbyPage } from "../../views/lobby/page";
import { App, renderFragment } from "../../views/parts/layout";
import type { Feedback, LiveRoom, RoomContext } from "../../views/play/context";
import { makeContext } from "../../views/play/context";
import { renderRoom } from "../../views/room/fragment";
import type { RoomJson } from "../../views/room/json";
import { roomJson } from "../../views/room/json";
import { roomPage } from "../../views/room/page";
import type { AppContext } from "./context";
import { lastChoices } from "./cookies";
import { historyOf } from "./history";
import type { Success } from "./respond";
import { pageContextOf, refuse } from "./respond";

// The screens that more than one family of routes answers with.

export function showLobby(
  c: AppContext,
  feedback: Partial<Lobby> = {},
  current: RoomContext[] = [],
): Success<LobbyJson> {
  const pageContext = pageContextOf(c);
  const lobby = { choices: lastChoices(c), tournaments: [], ...historyOf(c, current), ...feedback };
  return {
    json: () => lobbyJson(pageContext, lobby),
    page: () => lobbyPage(pageContext, lobby),
    fragment: () => renderFragment(<App pageContext={pageContext} page={lobbyPage(pageContext, lobby)} />),
  };
}

export function showRoom(context: RoomContext): Success<RoomJson> {
  return {
    json: () => roomJson(context),
    page: () => roomPage(context),
    fragment: () => renderRoom(context),
    location: context.path,
  };
}

export function refuseInRoom(
  c: AppContext,
  room: LiveRoom,
  refusal: Refusal,
  feedbackOn: (message: string) => Feedback,
): never {
  // For a repeat of a request that worked, the current board is shown with no message.
  const isRepeat = refusal.refused === "stale_turn" && refusal.isRepeat;
  const pageContext = pageContextOf(c);
  return refuse(c, refusal, (message) => {
    const told = room.hasLostPlace && refusal.refused === "not_your_seat" ? pageContext.t.claim.moved : message;
    return showRoom(makeContext(pageContext, room, isRepeat ? {} : feedbackOn(told)));
  });
}
