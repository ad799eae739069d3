import { isRefusal } from "../engine/refusal";
import { type Action, act, type Change, openRoom } from "../engine/room/act";
import { hasFreeSeat, personIn, seatOf, type Visitor } from "../engine/room/room";
import type { Settings } from "../engine/room/settings";
import { viewRoom } from "../engine/room/view";
import { mapPair } from "../engine/seats";
import { messagesFor, vocabularyOf } from "../i18n/messages";
import type { Refusal } from "../views/refusal";
import { type LiveRoom, makeContext } from "../views/room/context";
import { renderRoom } from "../views/room/fragment";
import { type Caller, type Connection, isConnected, push } from "./connections";
import { LiveObject } from "./live-object";
import { ROOM_STORAGE, type RoomRow } from "./room-row";

/** The room as the visitor may see it, if there is one, and why they were turned down, if they were. */
export type RoomAnswer = { room: LiveRoom; refusal?: Refusal } | { room: null; refusal: Refusal };

/**
 * One room: load, act, save, push, set the alarm. Nothing is awaited before the save, so moves cannot interleave,
 * and the runtime holds answers and pushes until the write is safe.
 */
export class RoomObject extends LiveObject<RoomRow> {
  protected readonly storage = ROOM_STORAGE;
  protected readonly maxSockets = 200;

  async create(id: string, settings: Settings, host: Visitor): Promise<RoomAnswer> {
    const row = await this.commit({ format: ROOM_STORAGE.format, id }, openRoom(settings, host, this.environment));
    return { room: this.viewFor(row, host) };
  }

  read(visitor: Visitor, wantsHint: boolean): RoomAnswer {
    const row = this.load();
    return isRefusal(row) ? { room: null, refusal: row } : { room: this.viewFor(row, visitor, wantsHint) };
  }

  async perform({ visitor, lang }: Caller, action: Action): Promise<RoomAnswer> {
    const row = this.load();
    if (isRefusal(row)) return { room: null, refusal: row };
    const change = act(row.room, { ...action, visitor, vocabulary: vocabularyOf(messagesFor(lang)) }, this.environment);
    if (isRefusal(change)) return { room: this.viewFor(row, visitor), refusal: change };
    // Joining may have given the seat a newer name than the cookie's.
    return { room: this.viewFor(await this.commit(row, change), { id: visitor.id }) };
  }

  protected async wake(row: RoomRow): Promise<unknown> {
    const change = act(row.room, { type: "wake" }, this.environment);
    if (isRefusal(change)) return;
    return change.events.some(({ type }) => type === "expired") ? this.expire() : this.commit(row, change);
  }

  private async commit(before: Omit<RoomRow, "room"> & Partial<RoomRow>, { room, wakeAt }: Change): Promise<RoomRow> {
    const row = { ...before, room };
    if (room !== before.room) {
      this.save(row);
      this.show(row, this.connections);
    }
    await this.wakeBy(wakeAt);
    return row;
  }

  protected isPlayer({ room }: RoomRow, { visitor }: Caller): boolean {
    return seatOf(room, visitor.id) !== null;
  }

  protected onPresence(row: RoomRow): void {
    this.show(row, this.connections);
  }

  protected show(row: RoomRow, recipients: Connection[]): void {
    const keyOf = ({ visitor, lang, origin }: Caller): string => {
      const seat = seatOf(row.room, visitor.id);
      // A spectator's name only shows in the form for joining.
      return [seat, lang, origin, (seat !== null || hasFreeSeat(row.room)) && visitor.name].join();
    };
    push(recipients, keyOf, (caller) =>
      renderRoom(makeContext(this.readerOf(caller), this.viewFor(row, caller.visitor))),
    );
  }

  private viewFor({ id, room }: RoomRow, visitor: Visitor, wantsHint = false): LiveRoom {
    const { connections } = this;
    return {
      ...viewRoom(room, visitor, wantsHint),
      id,
      connected: mapPair(room.seats, (_, seat) => isConnected(connections, personIn(room, seat)?.id)),
      isCrowded: connections.filter(({ isSilent }) => !isSilent).length >= this.maxSockets,
    };
  }
}
