import { objectNameOf } from "../engine/class/codes";
import { isRefusal } from "../engine/refusal";
import type { RoomAction, RoomCommand } from "../engine/room/act";
import { openBookedRoom, openRoom, roomRules } from "../engine/room/act";
import type { Booking } from "../engine/room/booking";
import { isOutdated, whoMoved } from "../engine/room/booking";
import type { Dare, ResultMessage, Room } from "../engine/room/room";
import { hasFreeSeat, seatOf, visitorIn } from "../engine/room/room";
import type { Settings } from "../engine/room/settings";
import { viewRoom } from "../engine/room/view";
import type { Environment, OutboxMessage } from "../engine/rules";
import { mapPair, SEATS } from "../engine/seats";
import { messagesFor, vocabularyOf } from "../i18n/messages";
import { PRESENCE_CHECK } from "../protocol/messages";
import type { LiveRoom } from "../views/play/context";
import { makeContext } from "../views/play/context";
import { renderRoom } from "../views/room/fragment";
import { stubOf } from "./bindings";
import type { ObjectCall } from "./call";
import { PROTOCOL, pageContextFor } from "./call";
import type { RoomRow } from "./formats/room";
import { ROOM_STORAGE } from "./formats/room";
import type { CallResult } from "./live-object";
import { LiveObject } from "./live-object";
import { RowStore } from "./row";
import type { Connection } from "./sockets";
import { isConnected, push, SILENCE_LIMIT_MS } from "./sockets";

/** When this instance of the code first served a room. The clock reads 0 while a module loads, so it is set then. */
export const runtime: { startedAt?: number } = {};

export class RoomObject extends LiveObject<Room, RoomCommand, ResultMessage> {
  protected readonly store = new RowStore(this.ctx.storage, ROOM_STORAGE);
  protected readonly rules = roomRules;
  protected readonly maxSockets = 200;

  /** Sockets outlive hibernation and no restart, so one from before the start shows that there was no outage. */
  protected override get environment(): Environment {
    runtime.startedAt ??= Date.now();
    const { startedAt } = runtime;
    const row = this.load();
    const mayHaveBeenDown = !isRefusal(row) && row.state.tournament !== undefined && row.state.touchedAt < startedAt;
    const wasDown = mayHaveBeenDown && this.connections.every(({ openedAt }) => openedAt >= startedAt);
    return { ...super.environment, startedAt: wasDown ? startedAt : undefined };
  }

  async create(call: ObjectCall, id: string, settings: Settings, dare?: Dare): Promise<CallResult<LiveRoom>> {
    if (call.protocol !== PROTOCOL) return { view: null, refusal: { refused: "unavailable" } };
    const { row } = await this.open(id, openRoom(settings, call.visitor, this.environment, dare));
    return { view: this.viewFor(row, call) };
  }

  /** Opens a tournament's room, or brings it up to date. Answers with the time at which it did, or null if it cannot. */
  async book(protocol: number, id: string, booking: Booking): Promise<number | null> {
    const row = this.load(protocol);
    if (isRefusal(row) && row !== ROOM_STORAGE.missing) return null;
    if (!isRefusal(row) && isOutdated(booking, row.state)) return Date.now();
    // Nobody knows of an unannounced room yet, so its clock starts again. One that was announced and is gone has expired.
    const isUnused = isRefusal(row) || !whoMoved(row.state).includes(true);
    if (!booking.isAnnounced && isUnused) await this.open(id, openBookedRoom(booking, this.environment));
    else if (!isRefusal(row)) await this.run(row, { type: "booking", booking });
    return Date.now();
  }

  /** A page that polls has no socket, so its polling is how the friend learns that it is still there. */
  async read(call: ObjectCall): Promise<CallResult<LiveRoom>> {
    const before = this.load(call.protocol);
    if (isRefusal(before)) return { view: null, refusal: before };
    const seat = seatOf(before.state, call.visitor.id);
    const shouldNotePresence =
      call.isPolling && seat !== null && Date.now() - before.state.seenAt[seat] > SILENCE_LIMIT_MS / 2;
    const seen: RoomCommand = { type: "seen", visitor: call.visitor, hasSocket: this.hasSocket(call) };
    return { view: this.viewFor((await this.run(before, shouldNotePresence ? seen : { type: "wake" })).row, call) };
  }

  async perform(call: ObjectCall, action: RoomAction): Promise<CallResult<LiveRoom>> {
    const before = this.load(call.protocol);
    if (isRefusal(before)) return { view: null, refusal: before };
    const { row, refusal } = await this.run(before, {
      ...action,
      visitor: call.visitor,
      vocabulary: vocabularyOf(messagesFor(call.lang)),
      hasSocket: this.hasSocket(call),
      isGuestAway: action.type === "free-seat" && !presenceIn(before.state, this.connections).present[1],
    });
    // Joining may have given the seat a newer name than the cookie's.
    return { view: this.viewFor(row, refusal ? call : { visitor: { id: call.visitor.id } }), refusal };
  }

  /** A dead socket raises no event, so each page regularly sends the presence that it shows, to have it corrected. */
  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    const [row, connections] = [this.load(), this.connections];
    if (isRefusal(row) || typeof message !== "string" || !message.startsWith(PRESENCE_CHECK)) return;
    const sender = connections.filter((connection) => connection.socket === socket);
    if (message !== PRESENCE_CHECK + presenceIn(row.state, connections).present) this.show(row, sender);
  }

  protected async deliver({ to, body }: OutboxMessage<ResultMessage>, from: string): Promise<RoomCommand | null> {
    const receipt = await stubOf(this.env.TOURNAMENTS, objectNameOf(to)).recordResult(PROTOCOL, from, body);
    return receipt && { type: "delivered", ...receipt };
  }

  protected isPlayer(room: Room, { visitor }: ObjectCall): boolean {
    return seatOf(room, visitor.id) !== null;
  }

  /** From now on the player's socket says whether they are there. */
  protected override async onPresence(before: RoomRow, { visitor }: ObjectCall): Promise<void> {
    const { row } = await this.run(before, { type: "seen", visitor, hasSocket: true });
    if (row.state === before.state) this.announce(row);
  }

  protected announce(row: RoomRow): void {
    this.show(row, this.connections);
  }

  protected show(row: RoomRow, recipients: Connection[]): void {
    const keyOf = ({ visitor, lang, origin }: ObjectCall): string => {
      const seat = seatOf(row.state, visitor.id);
      const hasLostSeat =
        row.state.freedFrom === visitor.id ||
        SEATS.some((each) => visitorIn(row.state, each)?.movedFrom?.id === visitor.id);
      // A spectator's name only shows in the form for joining.
      return [seat, hasLostSeat && visitor.id, lang, origin, hasFreeSeat(row.state) && visitor.name].join();
    };
    // A socket's copy of the name is as old as the socket, so a player is shown the one on their seat.
    push(recipients, keyOf, (call) =>
      renderRoom(makeContext(pageContextFor(call, this.env), this.viewFor(row, { visitor: { id: call.visitor.id } }))),
    );
  }

  private viewFor(
    { id, state }: RoomRow,
    { visitor, wantsHint, token }: Pick<ObjectCall, "visitor" | "wantsHint" | "token">,
  ): LiveRoom {
    const { connections } = this;
    const presence = presenceIn(state, connections);
    const isCrowded = connections.filter(({ isSilent }) => !isSilent).length >= this.maxSockets;
    const view = viewRoom(state, visitor, { wantsHint, token, isGuestAway: !presence.present[1] });
    return { ...view, ...presence, id, isCrowded, now: Date.now() };
  }
}

function presenceIn(room: Room, connections: Connection[]): Pick<LiveRoom, "connected" | "present"> {
  const connected = mapPair(room.seats, (_, seat) => isConnected(connections, visitorIn(room, seat)?.id));
  const present = mapPair(room.seenAt, (time, seat) => connected[seat] || Date.now() - time < SILENCE_LIMIT_MS);
  return { connected, present };
}
