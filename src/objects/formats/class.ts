import type { SchoolClass } from "../../engine/class/class";
import type { Lookups } from "../../engine/class/records";
import { isRefusal } from "../../engine/refusal";
import type { Booking } from "../../engine/room/booking";
import { DAY_MS } from "../../engine/room/room";
import type { Row, RowStore, StorageFormat } from "../row";
import { classFromChain, type StoredTournament } from "./class-from-chain";
import { inFormat3, type OlderRow } from "./tournament";

export type ClassRow = Row<SchoolClass, Booking>;

/** An older row cannot be migrated alone. `Chain` does it, before the row is loaded. */
export const CLASS_STORAGE: StorageFormat<ClassRow> = {
  key: "tournament",
  format: 4,
  missing: { refused: "no_such_tournament" },
};

/** The class that has this code is in another object. */
export interface Moved {
  refused: "moved";
  to: string;
}

const MOVED_KEY = "moved to";
const CHECK_EVERY_MS = 30 * DAY_MS;

type LinkRequest = { type: "exists" } | { type: "hand-over" | "forget"; to: string };

/**
 * Up to format 3, a class was a chain of objects, one for each tournament. The last of a chain becomes the class, and
 * takes in what the others stored. Each of those keeps only the name of the last, so that its code leads on.
 */
export class Chain {
  constructor(
    private readonly ctx: DurableObjectState,
    private readonly ask: (name: string, request: LinkRequest) => Promise<StoredTournament | boolean>,
    private readonly store: RowStore<ClassRow>,
    private readonly lookups: Lookups,
  ) {}

  isInUse(): boolean {
    return [CLASS_STORAGE.key, MOVED_KEY].some((key) => this.ctx.storage.kv.get(key) !== undefined);
  }

  /** Null once the class, if there is one, is in this object and in today's format. */
  async resolve(): Promise<Moved | null> {
    if (!isRefusal(this.store.load())) return null;
    const movedTo = this.ctx.storage.kv.get<string>(MOVED_KEY);
    if (movedTo) return { refused: "moved", to: movedTo };
    const next = this.stored()?.state.next?.code;
    if (next && (await this.ask(next, { type: "exists" }))) return { refused: "moved", to: next };
    if (this.stored()) await this.ctx.blockConcurrencyWhile(() => this.becomeClass());
    return null;
  }

  /** An object that only leads on lasts as long as the one that it leads to. */
  async outlive({ to }: Moved): Promise<void> {
    if (await this.ask(to, { type: "exists" })) await this.ctx.storage.setAlarm(Date.now() + CHECK_EVERY_MS);
    else await this.ctx.storage.deleteAll();
  }

  /** What is handed over is forgotten only after the class has stored it. */
  async answer(request: LinkRequest): Promise<StoredTournament | boolean> {
    const { storage } = this.ctx;
    if (request.type === "exists") return this.isInUse();
    // The code may have expired, and been given to another class.
    if (!isRefusal(this.store.load())) return false;
    const stored = this.stored();
    if (request.type === "forget") for (const [key] of [...storage.kv.list()]) storage.kv.delete(key);
    storage.kv.put(MOVED_KEY, request.to);
    await storage.setAlarm(Date.now() + CHECK_EVERY_MS);
    return (request.type === "hand-over" && stored) || false;
  }

  private stored(): StoredTournament | undefined {
    const { kv } = this.ctx.storage;
    const row = kv.get<OlderRow | ClassRow>(CLASS_STORAGE.key);
    if (!row || row.format >= CLASS_STORAGE.format) return undefined;
    return {
      ...inFormat3(row as OlderRow),
      rows: new Map([...kv.list({ prefix: "program " }), ...kv.list({ prefix: "work " })]),
    };
  }

  private async becomeClass(): Promise<void> {
    const last = this.stored();
    if (!last) return;
    const to = last.state.code;
    const chain = [last];
    for (let code = last.state.previous; code; code = chain[0].state.previous) {
      const earlier = await this.ask(code, { type: "hand-over", to });
      if (typeof earlier === "boolean") break;
      chain.unshift(earlier);
    }
    const { state, records } = classFromChain(chain, this.lookups);
    const outbox = last.outbox.flatMap(({ to, body }) => ("successor" in body ? [] : { to, body }));
    const oldKeys = [...last.rows.keys()].map((key): [string, undefined] => [key, undefined]);
    this.store.save({ format: CLASS_STORAGE.format, id: to, state, outbox }, [...oldKeys, ...records]);
    // A tournament that has expired gets its pointer too, if it had the class's code.
    const others = new Set([state.code, ...chain.map(({ state }) => state.code)]).difference(new Set([to]));
    await Promise.allSettled([...others].map((code) => this.ask(code, { type: "forget", to })));
  }
}
