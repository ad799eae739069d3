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
import type { Success } from "./answer";
import { readerOf, refuse } from "./answer";
import type { AppContext } from "./context";
import { lastChoices } from "./cookies";
import { historyOf } from "./history";

// The screens that more than one family of routes answers with.

export function showLobby(c: AppContext, feedback: Partial<Lobby> = {}, justLeft?: RoomContext): Success<LobbyJson> {
  const reader = readerOf(c);
  const lobby = { choices: lastChoices(c), tournaments: [], ...historyOf(c, justLeft), ...feedback };
  return {
    json: () => lobbyJson(reader, lobby),
    page: () => lobbyPage(reader, lobby),
    fragment: () => renderFragment(<App reader={reader} page={lobbyPage(reader, lobby)} />),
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
  const reader = readerOf(c);
  return refuse(c, refusal, (message) => {
    const told = room.hasMovedAway && refusal.refused === "not_your_seat" ? reader.t.claim.moved : message;
    return showRoom(makeContext(reader, room, isRepeat ? {} : feedbackOn(told)));
  });
}
