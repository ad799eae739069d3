import { DurableObject } from "cloudflare:workers";
import { isRefusal } from "../engine/refusal";
import type { Environment } from "../engine/room/act";
import { DAY_MS } from "../engine/room/room";
import { messagesFor } from "../i18n/messages";
import { CLOSE_AND_RELOAD } from "../protocol/messages";
import type { Reader } from "../views/parts/reader";
import type { ObjectRefusal } from "../views/parts/refusal";
import type { ObjectBindings } from "./bindings";
import { logFault } from "./log";
import { ownerNameOf } from "./owner";
import { secureRandom } from "./secure-random";
import {
  type Attachment,
  type Caller,
  type Connection,
  connectionsOf,
  isConnected,
  PROTOCOL,
  whoMakesWay,
} from "./sockets";

const ALARM_RETRY_MS = 60_000;

/** How long news for another object waits before it is sent again. */
export const OUTBOX_RETRY_MS = 5000;

/** How one kind of object is stored. */
export interface Storage<Row extends { format: number }> {
  key: string;
  format: Row["format"];
  /** A row of an earlier format in today's. */
  migrate?: (stored: never) => Row;
  missing: ObjectRefusal;
}

/**
 * An object that is one row, with sockets that watch it and an alarm that wakes it.
 * All that matters is in the row, so it may hibernate at any time.
 */
export abstract class LiveObject<Row extends { format: number }> extends DurableObject<ObjectBindings> {
  /** A copy of the row, for as long as the object is awake. */
  private row: Row | undefined;

  protected abstract readonly storage: Storage<Row>;
  protected abstract readonly maxSockets: number;
  protected abstract isPlayer(row: Row, caller: Caller): boolean;
  /** Sends the current state to these sockets. */
  protected abstract show(row: Row, connections: Connection[]): void;
  /** A player's first socket has opened, or their last has closed. */
  protected abstract onPresence(row: Row, caller: Caller): void;
  protected abstract wake(row: Row): Promise<unknown>;

  protected get environment(): Environment {
    return { now: Date.now(), random: secureRandom };
  }

  protected get connections(): Connection[] {
    return connectionsOf(this.ctx);
  }

  protected isConnected({ visitor }: Caller): boolean {
    return isConnected(connectionsOf(this.ctx, visitor.id), visitor.id);
  }

  protected readerOf({ visitor, lang, origin }: Caller): Reader {
    return { t: messagesFor(lang), name: visitor.name ?? null, ownerName: ownerNameOf(this.env), origin };
  }

  protected load({ protocol } = { protocol: PROTOCOL }): Row | ObjectRefusal {
    if (protocol !== PROTOCOL) return { refused: "unavailable" };
    const { key, format, migrate, missing } = this.storage;
    const stored = this.row ?? this.ctx.storage.kv.get<Row>(key);
    if (!stored) return missing;
    // After a rollback, older code must not write over what it cannot read.
    if (stored.format > format) return { refused: "newer_format" };
    this.row = migrate && stored.format < format ? migrate(stored as never) : stored;
    return this.row;
  }

  protected save(row: Row): void {
    this.ctx.storage.kv.put(this.storage.key, row);
    this.row = row;
  }

  /** Setting the alarm costs a row, so it is only ever brought forward. When it fires, the next is worked out. */
  protected async wakeBy(time: number): Promise<void> {
    const current = await this.ctx.storage.getAlarm();
    if (current === null || time < current) await this.ctx.storage.setAlarm(time);
  }

  /** Whether the other object took the news. If not, it stays in the outbox. */
  protected async send(call: () => Promise<boolean>): Promise<boolean> {
    try {
      return await call();
    } catch (error) {
      logFault({ route: `${this.storage.key} outbox` }, error);
      return false;
    }
  }

  protected async expire(): Promise<void> {
    await this.ctx.storage.deleteAll();
    this.row = undefined;
    for (const socket of this.ctx.getWebSockets()) socket.close(CLOSE_AND_RELOAD, "Expired");
  }

  override async alarm(): Promise<void> {
    try {
      const row = this.load();
      if (!isRefusal(row)) await this.wake(row);
      else if (row.refused === "newer_format") await this.wakeBy(Date.now() + DAY_MS);
    } catch (error) {
      // The runtime would retry only six times, and then keep the row for ever.
      logFault({ route: `${this.storage.key} alarm` }, error);
      await this.ctx.storage.setAlarm(Date.now() + ALARM_RETRY_MS);
    }
  }

  /** Opens a socket. An upgrade cannot go over RPC, so the Worker passes the caller in the URL. */
  override fetch(request: Request): Response {
    const caller: Caller = JSON.parse(new URL(request.url).searchParams.get("caller") ?? "");
    const row = this.load(caller);
    if (isRefusal(row)) return Response.json(row, { status: 400 });
    const wasConnected = this.isConnected(caller);
    const open = this.ctx.getWebSockets().filter(({ readyState }) => readyState === WebSocket.OPEN);
    if (open.length >= this.maxSockets) {
      const displaced = whoMakesWay(this.connections, (other) => this.isPlayer(row, other), caller);
      if (!displaced) return Response.json({ refused: "too_many_sockets" } satisfies ObjectRefusal, { status: 400 });
      displaced.socket.close(CLOSE_AND_RELOAD, "Full");
    }

    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server, [caller.visitor.id]);
    this.ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
    const attachment: Attachment = { ...caller, openedAt: Date.now() };
    server.serializeAttachment(attachment);

    if (this.isPlayer(row, caller) && !wasConnected) this.onPresence(row, caller);
    else this.show(row, [{ ...attachment, socket: server, isSilent: false }]);
    return new Response(null, { status: 101, webSocket: client });
  }

  /** Moves come up as forms, and the runtime answers the heartbeat. */
  override webSocketMessage(_socket: WebSocket, _message: string | ArrayBuffer): void {}

  override webSocketClose(socket: WebSocket): void {
    // Unanswered, the browser's socket hangs in CLOSING and is never replaced.
    socket.close(1001);
    const row = this.load();
    const caller: Attachment = socket.deserializeAttachment();
    if (isRefusal(row) || !this.isPlayer(row, caller)) return;
    if (!this.isConnected(caller)) this.onPresence(row, caller);
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }
}
