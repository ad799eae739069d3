import { DurableObject } from "cloudflare:workers";
import type { ObjectRefusal, Refusal } from "../engine/all-refusals";
import { isRefusal } from "../engine/refusal";
import { DAY_MS } from "../engine/room/room";
import type { Change, Environment, OutboxMessage, Rules } from "../engine/rules";
import { CLOSE_AND_RELOAD } from "../protocol/messages";
import type { Bindings } from "./bindings";
import type { ObjectCall } from "./call";
import { callIn, PROTOCOL } from "./call";
import { logError } from "./log";
import type { Row, RowStore } from "./row";
import { secureRandom } from "./secure-random";
import type { Connection } from "./sockets";
import { acceptSocket, attachmentOf, connectionsOf, isConnected } from "./sockets";

const ALARM_RETRY_MS = 60_000;
const OUTBOX_RETRY_MS = 5000;

/** The room or tournament as the visitor may see it, if there is one, and why they were turned down, if they were. */
export type CallResult<View> = { view: View; refusal?: Refusal } | { view: null; refusal: Refusal };

type Wake = { type: "wake" };

interface Committed<State, Body> {
  row: Row<State, Body>;
  refusal?: Refusal;
  /** Settles once each new message has been acknowledged, or has failed. */
  sending: Promise<unknown>;
}

/**
 * A room or a class: one row, the sockets that watch it, an alarm and an outbox. It may hibernate at any time.
 * Nothing is awaited between a load and its save, so two commands cannot interleave.
 */
export abstract class LiveObject<State, Command, Body> extends DurableObject<Bindings> {
  protected abstract readonly store: RowStore<Row<State, Body>>;
  protected abstract readonly rules: Rules<State, Command | Wake, Body, Refusal>;
  protected abstract readonly maxSockets: number;
  protected abstract isPlayer(state: State, call: ObjectCall): boolean;
  /** Sends the current state to these sockets. */
  protected abstract show(row: Row<State, Body>, connections: Connection[]): void;
  /** Pushes a change to the sockets that it concerns. */
  protected abstract announce(row: Row<State, Body>, before: State, command: Command | Wake | null): void;
  /** A player's first socket has opened, or their last has closed. */
  protected onPresence?(row: Row<State, Body>, call: ObjectCall): Promise<unknown>;
  /** Makes the call. Gives the command that records its success, or null to have it made again later. */
  protected abstract deliver(message: OutboxMessage<Body>, from: string): Promise<Command | null>;

  protected get environment(): Environment {
    return { now: Date.now(), random: secureRandom };
  }

  protected get connections(): Connection[] {
    return connectionsOf(this.ctx);
  }

  protected hasSocket({ visitor }: ObjectCall): boolean {
    return isConnected(connectionsOf(this.ctx, visitor.id), visitor.id);
  }

  protected load(protocol = PROTOCOL): Row<State, Body> | ObjectRefusal {
    return protocol === PROTOCOL ? this.store.load() : { refused: "unavailable" };
  }

  /** Stores a new room or class. */
  protected open(id: string, change: Change<State, Body>): Promise<Committed<State, Body>> {
    return this.commit({ format: this.store.format.format, id, state: change.state, outbox: [] }, change);
  }

  /** With no command, this only checks the alarm. A row that the caller has already changed is saved. */
  protected async run(row: Row<State, Body>, command: Command | Wake | null): Promise<Committed<State, Body>> {
    const unchanged = { state: row.state, messages: [] };
    const change = command ? this.rules.act(row.state, command, this.environment) : unchanged;
    if (isRefusal(change)) return { ...(await this.commit(row, unchanged)), refusal: change };
    return this.commit(row, change, command);
  }

  /** Only the save can fail a command. The outbox, the pushes and the alarm do not depend on one another. */
  private async commit(
    before: Row<State, Body>,
    { state, messages, records = [] }: Change<State, Body>,
    command: Command | Wake | null = null,
  ): Promise<Committed<State, Body>> {
    const current = before.outbox.filter((old) => !messages.some(({ to }) => to === old.to));
    const row =
      state === before.state && messages.length === 0
        ? before
        : { ...before, state, outbox: [...current, ...messages] };
    this.store.save(row, records);
    const sending = this.send(row.id, messages);
    if (state !== before.state || records.length > 0)
      void this.orLog("push", () => this.announce(row, before.state, command));
    await this.orLog("alarm", () => this.setAlarm(row));
    return { row, sending };
  }

  /** Setting the alarm costs a row, so it is only brought forward, or put back if the runtime has dropped it. */
  private async setAlarm({ state, outbox }: Row<State, Body>): Promise<void> {
    const retryAt = outbox.length > 0 ? Date.now() + OUTBOX_RETRY_MS : Infinity;
    // Whoever has just opened an overdue room has a minute in which to play on.
    const expiresAt = Math.max(this.rules.expiryOf(state), Date.now() + ALARM_RETRY_MS);
    const time = Math.min(retryAt, expiresAt, this.rules.wakeTimeOf(state, Date.now()) ?? Infinity);
    if (time < ((await this.ctx.storage.getAlarm()) ?? Infinity)) await this.ctx.storage.setAlarm(time);
  }

  /** Each message is acknowledged by itself, so that a slow object holds up no other. */
  protected send(from: string, messages: OutboxMessage<Body>[]): Promise<unknown> {
    const sendOne = async (message: OutboxMessage<Body>): Promise<void> => {
      const command = await this.deliver(message, from);
      const row = this.load();
      // A message that was replaced or acknowledged during the call is no longer in the outbox.
      if (!command || isRefusal(row) || !row.outbox.includes(message)) return;
      await this.run({ ...row, outbox: row.outbox.filter((other) => other !== message) }, command);
    };
    return Promise.all(messages.map((message) => this.orLog("outbox", () => sendOne(message))));
  }

  protected async orLog(job: string, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      logError({ route: `${this.store.format.key} ${job}` }, error);
    }
  }

  protected async deleteAll(): Promise<void> {
    await this.store.delete();
    for (const socket of this.ctx.getWebSockets()) socket.close(CLOSE_AND_RELOAD, "Deleted");
  }

  override alarm(): Promise<void> {
    return this.orRetryAlarm(async () => {
      const row = this.load();
      if (isRefusal(row)) {
        if (row.refused === "newer_format") await this.ctx.storage.setAlarm(Date.now() + DAY_MS);
      } else if (Date.now() >= this.rules.expiryOf(row.state)) {
        await this.deleteAll();
      } else {
        void this.send(row.id, row.outbox);
        await this.run(row, { type: "wake" });
      }
    });
  }

  protected async orRetryAlarm(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      // The runtime would retry only six times, and then keep the row for ever.
      logError({ route: `${this.store.format.key} alarm` }, error);
      await this.ctx.storage.setAlarm(Date.now() + ALARM_RETRY_MS);
    }
  }

  /** Opens a socket. */
  override async fetch(request: Request): Promise<Response> {
    const call = callIn(request);
    const row = this.load(call.protocol);
    if (isRefusal(row)) return Response.json(row, { status: 400 });
    const isArrival = this.isPlayer(row.state, call) && !this.hasSocket(call);
    const accepted = acceptSocket(this.ctx, call, this.maxSockets, (other) => this.isPlayer(row.state, other));
    if (isRefusal(accepted)) return Response.json(accepted, { status: 400 });

    if (isArrival && this.onPresence) await this.onPresence(row, call);
    else this.show((await this.run(row, null)).row, [accepted.connection]);
    return new Response(null, { status: 101, webSocket: accepted.client });
  }

  /** Moves come up as forms, and the runtime answers the heartbeat. */
  override webSocketMessage(_socket: WebSocket, _message: string | ArrayBuffer): void {}

  override async webSocketClose(socket: WebSocket): Promise<void> {
    // Unanswered, the browser's socket hangs in CLOSING and is never replaced.
    socket.close(1001);
    const [row, call] = [this.load(), attachmentOf(socket)];
    if (!call || isRefusal(row) || !this.isPlayer(row.state, call)) return;
    if (!this.hasSocket(call)) await this.onPresence?.(row, call);
  }

  override webSocketError(socket: WebSocket): Promise<void> {
    return this.webSocketClose(socket);
  }
}
