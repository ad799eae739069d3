import { DurableObject } from "cloudflare:workers";
import { isRefusal, type Refusal } from "../engine/refusal";
import type { Settings } from "../engine/settings";
import { type Action, act } from "../engine/sitting/act";
import { openSitting, type Sitting, seatOf, type Visitor } from "../engine/sitting/sitting";
import { messagesFor, vocabularyOf } from "../i18n/messages";
import type { RoomView } from "../views/room/scene";
import {
  type Attachment,
  audienceOf,
  type Caller,
  type Listener,
  MAX_SOCKETS,
  presenceOf,
  whoMakesWay,
} from "./audience";
import { ownerNameOf, type Secrets } from "./owner";
import { secureRandom } from "./secure-random";
import { Snapshot } from "./snapshot";
import { loadRoom, type StoredRoom, saveRoom } from "./store";

const IDLE_LIMIT_MS = 90 * 24 * 60 * 60 * 1000;

/** Tells the browser to load the page again, which then says why it has no socket. */
const CLOSE_AND_RELOAD = 4000;

/** The room as the visitor may see it, if there is one, and why they were turned down, if they were. */
export type Answer = { room: RoomView; refusal?: Refusal } | { room: null; refusal: Refusal };

/**
 * One room: load, apply, save, push. Nothing is awaited in between, so moves cannot interleave, and all that
 * matters is in its row, so it may hibernate at any time. The runtime holds answers and pushes until the write is safe.
 */
export class Room extends DurableObject<Secrets> {
  /** A copy of the row, for as long as the room is awake. */
  private stored: StoredRoom | null = null;

  async open(id: string, settings: Settings, host: Visitor): Promise<Answer> {
    const stored = this.save(id, openSitting(settings, host, secureRandom));
    await this.ctx.storage.setAlarm(stored.touchedAt + IDLE_LIMIT_MS);
    return { room: this.snapshot(stored).viewFor(host) };
  }

  look(visitor: Visitor): Answer {
    const stored = this.load();
    return isRefusal(stored) ? { room: null, refusal: stored } : { room: this.snapshot(stored).viewFor(visitor) };
  }

  async act(caller: Caller, action: Action): Promise<Answer> {
    const result = await this.apply(caller, action);
    // Joining may have given the seat a newer name than the cookie's.
    return result instanceof Snapshot ? { room: result.viewFor({ id: caller.visitor.id }) } : result;
  }

  /** The same for htmx. A finished fragment crosses to the Worker faster than the objects that it is made from. */
  async actAndRender(caller: Caller, action: Action): Promise<string | Answer> {
    const result = await this.apply(caller, action);
    return result instanceof Snapshot ? result.fragmentFor(caller) : result;
  }

  private async apply({ visitor, lang }: Caller, action: Action): Promise<Snapshot | Answer> {
    const before = this.load();
    if (isRefusal(before)) return { room: null, refusal: before };

    const vocabulary = vocabularyOf(messagesFor(lang));
    const sitting = act(before.sitting, visitor, action, { random: secureRandom, vocabulary });
    if (isRefusal(sitting)) return { room: this.snapshot(before).viewFor(visitor), refusal: sitting };
    if (sitting === before.sitting) return this.snapshot(before);

    const saved = this.save(before.id, sitting);
    const after = this.snapshot(saved);
    const isMover = (listener: Listener): boolean => listener.visitor.id === visitor.id;
    after.push((listener) => !isMover(listener));
    if (after.audience.length === 0) return after;

    // The friend's push leaves now, ahead of the mover's rendering. Another move may get in meanwhile.
    await this.ctx.storage.sync();
    const latest = this.snapshot(this.stored ?? saved);
    latest.push(isMover);
    return latest;
  }

  private load(): StoredRoom | Refusal {
    const stored = this.stored ?? loadRoom(this.ctx.storage);
    if (!isRefusal(stored)) this.stored = stored;
    return stored;
  }

  private save(id: string, sitting: Sitting): StoredRoom {
    this.stored = saveRoom(this.ctx.storage, id, sitting);
    return this.stored;
  }

  private snapshot(stored: StoredRoom): Snapshot {
    return new Snapshot(stored, audienceOf(this.ctx, stored.sitting), ownerNameOf(this.env));
  }

  /** Opens a socket. An upgrade cannot go over RPC, so the Worker passes the visitor in the URL. */
  override fetch(request: Request): Response {
    const stored = this.load();
    if (isRefusal(stored)) return Response.json(stored, { status: 400 });
    const caller: Caller = JSON.parse(new URL(request.url).searchParams.get("caller") ?? "");
    const seat = seatOf(stored.sitting, caller.visitor.id);

    const before = audienceOf(this.ctx, stored.sitting);
    if (before.length >= MAX_SOCKETS) {
      const displaced = whoMakesWay(before, seat);
      if (!displaced) return Response.json({ refused: "too_many_sockets" } satisfies Refusal, { status: 400 });
      displaced.socket.close(CLOSE_AND_RELOAD, "The room is full");
    }

    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    this.ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
    server.serializeAttachment({ ...caller, openedAt: Date.now() } satisfies Attachment);

    const snapshot = this.snapshot(stored);
    const isArrival = seat !== null && !presenceOf(before)[seat];
    snapshot.push(({ socket }) => isArrival || socket === server);
    return new Response(null, { status: 101, webSocket: client });
  }

  /** Moves come up as forms, and the runtime answers the heartbeat, so there is nothing to hear. */
  override webSocketMessage(): void {}

  override webSocketClose(socket: WebSocket): void {
    // Unanswered, the browser's socket hangs in CLOSING and is never replaced.
    socket.close(1001);
    const stored = this.load();
    if (isRefusal(stored)) return;
    const { visitor }: Attachment = socket.deserializeAttachment();
    const seat = seatOf(stored.sitting, visitor.id);
    if (seat === null) return;
    const snapshot = this.snapshot(stored);
    if (!presenceOf(snapshot.audience)[seat]) snapshot.push();
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  /** Setting an alarm costs a row, so it is moved when it fires rather than on each move. */
  override async alarm(): Promise<void> {
    this.stored = null;
    const stored = loadRoom(this.ctx.storage);
    if (isRefusal(stored) && stored.refused === "no_such_room") return;
    const expiry = (isRefusal(stored) ? Date.now() : stored.touchedAt) + IDLE_LIMIT_MS;
    if (expiry > Date.now()) return this.ctx.storage.setAlarm(expiry);

    await this.ctx.storage.deleteAll();
    for (const socket of this.ctx.getWebSockets()) socket.close(CLOSE_AND_RELOAD, "The room has expired");
  }
}
