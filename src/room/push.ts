import { withCurrentName } from "../engine/sitting/seating";
import { hasFreeSeat, type Visitor } from "../engine/sitting/sitting";
import { viewSitting } from "../engine/sitting/view";
import { messagesFor } from "../i18n/messages";
import { renderPush } from "../views/room/fragment";
import { makeScene, type RoomView } from "../views/room/scene";
import { isCrowded, type Listener, presenceOf } from "./audience";
import type { StoredRoom } from "./store";

/** The visitor reads the name in their own cookie, even before an action has copied it to their seat. */
export function viewRoom(stored: StoredRoom, visitor: Visitor, audience: Listener[]): RoomView {
  return viewStored({ ...stored, sitting: withCurrentName(stored.sitting, visitor) }, visitor.id, audience);
}

export function viewStored({ id, sitting }: StoredRoom, visitorId: string, audience: Listener[]): RoomView {
  return { ...viewSitting(sitting, visitorId), id, connected: presenceOf(audience), isCrowded: isCrowded(audience) };
}

/** Sends each recipient the room as they may see it. Those who would see the same share one rendering. */
export function push(stored: StoredRoom, audience: Listener[], ownerName: string | null, recipients = audience): void {
  const fragments = new Map<string, string>();
  for (const { socket, visitor, seat, lang, origin } of recipients) {
    // A spectator's name only shows in the form for joining.
    const name = seat !== null || hasFreeSeat(stored.sitting) ? (visitor.name ?? null) : null;
    const key = `${seat} ${lang} ${origin} ${name ?? ""}`;
    let fragment = fragments.get(key);
    if (fragment === undefined) {
      const room = viewRoom(stored, visitor, audience);
      fragment = renderPush(makeScene({ t: messagesFor(lang), name, ownerName, origin }, room));
      fragments.set(key, fragment);
    }
    socket.send(fragment);
  }
}
