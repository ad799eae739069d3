import { withCurrentName } from "../engine/sitting/seating";
import { hasFreeSeat, seatOf, type Visitor } from "../engine/sitting/sitting";
import { viewSitting } from "../engine/sitting/view";
import { messagesFor } from "../i18n/messages";
import { renderRoom } from "../views/room/fragment";
import { makeScene, type RoomView } from "../views/room/scene";
import { type Caller, isCrowded, type Listener, presenceOf } from "./audience";
import type { StoredRoom } from "./store";

/** A room at one moment, and who is listening to it. */
export class Snapshot {
  private readonly fragments = new Map<string, string>();

  constructor(
    private readonly stored: StoredRoom,
    readonly audience: Listener[],
    private readonly ownerName: string | null,
  ) {}

  /** The visitor reads the name in their own cookie, even before an action has copied it to their seat. */
  viewFor(visitor: Visitor): RoomView {
    const { stored, audience } = this;
    const view = viewSitting(withCurrentName(stored.sitting, visitor), visitor.id);
    return { ...view, id: stored.id, connected: presenceOf(audience), isCrowded: isCrowded(audience) };
  }

  /** Callers who would see the same thing share one rendering. */
  fragmentFor({ visitor, lang, origin }: Caller): string {
    const { sitting } = this.stored;
    const seat = seatOf(sitting, visitor.id);
    // A spectator's name only shows in the form for joining.
    const name = seat !== null || hasFreeSeat(sitting) ? (visitor.name ?? null) : null;
    const key = `${seat} ${lang} ${origin} ${name ?? ""}`;
    let fragment = this.fragments.get(key);
    if (fragment === undefined) {
      const reader = { t: messagesFor(lang), name, ownerName: this.ownerName, origin };
      fragment = renderRoom(makeScene(reader, this.viewFor(visitor)));
      this.fragments.set(key, fragment);
    }
    return fragment;
  }

  push(isRecipient: (listener: Listener) => boolean = () => true): void {
    for (const listener of this.audience) if (isRecipient(listener)) listener.socket.send(this.fragmentFor(listener));
  }
}
