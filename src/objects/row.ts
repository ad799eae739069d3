import type { ObjectRefusal } from "../engine/all-refusals";
import type { OutboxMessage, RecordWrite } from "../engine/rules";

/** Everything that a room or a class stores in its own row. The outbox is saved together with the change that filled it. */
export interface Row<State, Body> {
  format: number;
  id: string;
  state: State;
  /** The messages that have not been acknowledged. */
  outbox: OutboxMessage<Body>[];
}

export interface StorageFormat<Stored> {
  key: string;
  /** Raise this when the row changes shape, and teach `migrate` the format that it replaces. */
  format: number;
  migrate?: (older: never) => Stored;
  missing: ObjectRefusal;
}

/** An object's one row, with a copy for as long as the object is awake. */
export class RowStore<Stored extends { format: number }> {
  private copy: Stored | undefined;

  constructor(
    private readonly storage: DurableObjectStorage,
    readonly format: StorageFormat<Stored>,
  ) {}

  load(): Stored | ObjectRefusal {
    const { key, format, migrate, missing } = this.format;
    const stored = this.copy ?? this.storage.kv.get<Stored>(key);
    if (!stored) return missing;
    // After a rollback, older code must not write over what it cannot read.
    if (stored.format > format) return { refused: "newer_format" };
    this.copy = stored.format < format ? migrate?.(stored as never) : stored;
    return this.copy ?? { refused: "unavailable" };
  }

  /** All of it is stored, or none. A row that has not changed is not written again. */
  save(row: Stored, records: RecordWrite[] = []): void {
    const { kv } = this.storage;
    const write = (): void => {
      for (const [key, value] of records) {
        if (value === undefined) kv.delete(key);
        else kv.put(key, value);
      }
      if (row !== this.copy) kv.put(this.format.key, row);
    };
    if (records.length > 0) this.storage.transactionSync(write);
    else write();
    this.copy = row;
  }

  async delete(): Promise<void> {
    await this.storage.deleteAll();
    this.copy = undefined;
  }
}
