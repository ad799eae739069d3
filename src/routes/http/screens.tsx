import type { Refusal } from "../../views/parts/refusal";
import { type Feedback, type LiveRoom, makeContext, type RoomContext } from "../../views/room/context";
import { renderRoom } from "../../views/room/fragment";
import { type RoomJson, roomJson } from "../../views/room/json";
import { roomPage } from "../../views/room/page";
import { readerOf, refuse, type Success } from "./answer";
import type { AppContext } from "./context";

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
): Response {
  // For a repeat of a request that worked, the current board says all there is to say.
  const isRepeat = refusal.refused === "stale_turn" && refusal.isRepeat;
  const reader = readerOf(c);
  return refuse(c, refusal, (message) => {
    const told = room.hasMovedAway && refusal.refused === "not_your_seat" ? reader.t.claim.moved : message;
    return showRoom(makeContext(reader, room, isRepeat ? {} : feedbackOn(told)));
  });
}
