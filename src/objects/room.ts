import { isRefusal } from "../engine/refusal";
import { type Action, act, type Change, openBookedRoom, openRoom } from "../engine/room/act";
import { hasFreeSeat, personIn, seatOf, type Visitor } from "../engine/room/room";
import type { Settings } from "../engine/room/settings";
import { viewRoom } from "../engine/room/view";
import { mapPair, SEATS, withSeat } from "../engine/seats";
import type { Letter } from "../engine/tournament/tournament";
import { messagesFor, vocabularyOf } from "../i18n/messages";
import { PRESENCE_CHECK } from "../protocol/messages";
import type { Refusal } from "../views/parts/refusal";
import { type LiveRoom, makeContext } from "../views/room/context";
import { renderRoom } from "../views/room/fragment";
import { ROOM_STORAGE, type RoomRow } from "./formats/room";
import { LiveObject, OUTBOX_RETRY_MS } from "./live-object";
import { type Caller, type Connection, isConnected, PROTOCOL, push, SILENCE_LIMIT_MS } from "./sockets";

/** The room as the visitor may see it, if there is one, and why they were turned down, if they were. */
export type RoomAnswer = { room: LiveRoom; refusal?: Refusal } | { room: null; refusal: Refusal };

/**
 * One room: load, act, save, push, set the alarm. Nothing is awaited before the save, so moves cannot interleave,
 * and the runtime holds answers and pushes until the write is safe.
 */
export class RoomObject extends LiveObject<RoomRow> {
  protected readonly storage = ROOM_STORAGE;
  protected readonly maxSockets = 200;

  async create({ protocol, visitor }: Caller, id: string, settings: Settings): Promise<RoomAnswer> {
    if (protocol !== PROTOCOL) return { room: null, refusal: { refused: "unavailable" } };
    const change = openRoom(settings, visitor, this.environment);
    const row = await this.commit({ format: ROOM_STORAGE.format, id, seenAt: [0, 0] }, change);
    return { room: this.viewFor(row, visitor) };
  }

  /** Opens a tournament's room, or brings it up to date. */
  async book(protocol: number, { room: id, booking, wasOpen }: Letter): Promise<boolean> {
    const row = this.load({ protocol });
    if (row === ROOM_STORAGE.missing) {
      const empty: Omit<RoomRow, "room"> = { format: ROOM_STORAGE.format, id, seenAt: [0, 0] };
      if (!wasOpen) await this.commit(empty, openBookedRoom(booking, this.environment));
      return true;
    }
    if (isRefusal(row)) return false;
    const change = act(row.room, { type: "booking", booking }, this.environment);
    if (!isRefusal(change)) await this.commit(row, change);
    return true;
  }

  /** A page that polls has no socket, so its polling is how the friend learns that it is still there. */
  read(caller: Caller, { wantsHint = false, isPolling = false } = {}): RoomAnswer {
    const row = this.load(caller);
    if (isRefusal(row)) return { room: null, refusal: row };
    const seat = seatOf(row.room, caller.visitor.id);
    if (isPolling && seat !== null && Date.now() - row.seenAt[seat] > SILENCE_LIMIT_MS / 2) {
      const seen = this.withSighting(row, caller);
      if (seen !== row) this.publish(seen);
    }
    return { room: this.viewFor(row, caller.visitor, wantsHint) };
  }

  async perform(caller: Caller, action: Action): Promise<RoomAnswer> {
    const row = this.load(caller);
    if (isRefusal(row)) return { room: null, refusal: row };
    const { visitor, lang } = caller;
    const isGuestAway = action.type === "free-seat" && !this.presence(row).present[1];
    const command = { ...action, visitor, vocabulary: vocabularyOf(messagesFor(lang)), isGuestAway };
    const change = act(row.room, command, this.environment);
    if (isRefusal(change)) return { room: this.viewFor(row, visitor), refusal: change };
    const { seenAt } = this.withSighting({ ...row, room: change.room }, caller);
    // Joining may have given the seat a newer name than the cookie's.
    return { room: this.viewFor(await this.commit({ ...row, seenAt }, change), { id: visitor.id }) };
  }

  /** A socket that falls silent raises no event, so pages now and then say who they think is there. */
  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    const row = this.load();
    if (isRefusal(row) || typeof message !== "string" || !message.startsWith(PRESENCE_CHECK)) return;
    if (message === PRESENCE_CHECK + this.presence(row).present) return;
    this.show(
      row,
      this.connections.filter((connection) => connection.socket === socket),
    );
  }

  protected async wake(row: RoomRow): Promise<unknown> {
    const change = act(row.room, { type: "wake" }, this.environment);
    if (isRefusal(change)) return;
    return change.events.some(({ type }) => type === "expired") ? this.expire() : this.commit(row, change);
  }

  private async commit(before: Omit<RoomRow, "room"> & Partial<RoomRow>, change: Change): Promise<RoomRow> {
    const { room, events, wakeAt } = change;
    const row: RoomRow = { ...before, room };
    for (const event of events) if (event.type === "ended" && room.tournament) row.unreported = event.result;
    if (room !== before.room) this.publish(row);
    await this.wakeBy(row.unreported ? Date.now() + OUTBOX_RETRY_MS : wakeAt);
    await this.report(row);
    return row;
  }

  private async report({ id, room: { tournament }, unreported }: RoomRow): Promise<void> {
    if (!tournament || !unreported) return;
    const isTaken = await this.send(() =>
      this.env.TOURNAMENTS.getByName(tournament.code).report(PROTOCOL, id, unreported),
    );
    // Other requests may have changed the row during that call.
    const row = this.load();
    if (isTaken && !isRefusal(row)) this.save({ ...row, unreported: undefined });
  }

  private publish(row: RoomRow): void {
    this.save(row);
    this.show(row, this.connections);
  }

  private withSighting(row: RoomRow, caller: Caller): RoomRow {
    const seat = seatOf(row.room, caller.visitor.id);
    if (seat === null || row.room.settings.opponent !== "friend" || this.isConnected(caller)) return row;
    return { ...row, seenAt: withSeat(row.seenAt, seat, Date.now()) };
  }

  private presence({ room, seenAt }: RoomRow, connections = this.connections): Pick<LiveRoom, "connected" | "present"> {
    const connected = mapPair(room.seats, (_, seat) => isConnected(connections, personIn(room, seat)?.id));
    return {
      connected,
      present: mapPair(seenAt, (time, seat) => connected[seat] || Date.now() - time < SILENCE_LIMIT_MS),
    };
  }

  protected isPlayer({ room }: RoomRow, { visitor }: Caller): boolean {
    return seatOf(room, visitor.id) !== null;
  }

  /** From now on the player's socket says whether they are there. */
  protected onPresence(row: RoomRow, { visitor }: Caller): void {
    const seat = seatOf(row.room, visitor.id);
    if (seat !== null && row.seenAt[seat] > 0) this.publish({ ...row, seenAt: withSeat(row.seenAt, seat, 0) });
    else this.show(row, this.connections);
  }

  protected show(row: RoomRow, recipients: Connection[]): void {
    const keyOf = ({ visitor, lang, origin }: Caller): string => {
      const seat = seatOf(row.room, visitor.id);
      // A spectator's name only shows in the form for joining.
      const hasMovedAway = SEATS.some((each) => personIn(row.room, each)?.movedFrom?.id === visitor.id);
      return [seat, hasMovedAway, lang, origin, (seat !== null || hasFreeSeat(row.room)) && visitor.name].join();
    };
    push(recipients, keyOf, (caller) =>
      renderRoom(makeContext(this.readerOf(caller), this.viewFor(row, caller.visitor))),
    );
  }

  private viewFor(row: RoomRow, visitor: Visitor, wantsHint = false): LiveRoom {
    const { connections } = this;
    const presence = this.presence(row, connections);
    const isCrowded = connections.filter(({ isSilent }) => !isSilent).length >= this.maxSockets;
    const view = viewRoom(row.room, visitor, { wantsHint, isGuestAway: !presence.present[1] });
    return { ...view, ...presence, id: row.id, isCrowded, now: Date.now() };
  }
}
