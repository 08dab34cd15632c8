/**
 * When a row next needs processing, and in which queue. The store indexes these times (the "due index"), so that the
 * scheduler can find expired deadlines without reading every row.
 */
export interface Due {
  readonly queue: string;
  /** The time, in whole milliseconds since 1970. It may be 0. */
  readonly at: number;
}

export interface DueRows {
  /** The rows whose scheduled time has come, earliest first. */
  readonly entries: readonly { readonly key: string; readonly at: number }[];
  /** The earliest scheduled time that is still in the future, if there is one. */
  readonly next: number | undefined;
}

/** The reads and writes of one transaction. Its writes are buffered, and then saved together or not at all. */
export interface Transaction {
  /**
   * Reads a row, as changed by this transaction's own writes. Each key is fetched once, and concurrent calls share a
   * round trip. Undefined means that there is no such row, never that the read failed.
   */
  get(key: string): Promise<string | undefined>;
  /** Saves a row, and schedules it for processing at `due`. Without `due`, any earlier schedule is removed. */
  set(key: string, value: string, due?: Due): void;
  delete(key: string): void;
}

/** Rows of text with serializable transactions. Every failure is a `StoreError`. */
export interface Store {
  /** Set if two processes cannot safely share this store. It is a phrase that gives the reason and what to do. */
  readonly oneProcessOnly?: string;
  /**
   * Commits only if no row that `body` read has been changed, created or deleted since, and otherwise runs `body` again.
   * So `body` must have no side effects, and must wait for nothing but reads. A write to a row that it did not read is
   * unconditional. If `body` throws, nothing is written. Resolves once the writes are durable.
   */
  transact<T>(body: (transaction: Transaction) => Promise<T>): Promise<T>;
  read(key: string): Promise<string | undefined>;
  /** Returns the keys of up to `limit` rows in a queue whose scheduled time is `until` or earlier. */
  due(queue: string, until: number, limit: number): Promise<DueRows>;
  /**
   * Lists every row, and lets other work run between pages. A failure is thrown, and never looks like the end.
   * A row written meanwhile may be missed or out of date, and Redis may give a row twice.
   */
  scan(): AsyncIterable<readonly [key: string, value: string]>;
  /**
   * Clears the bytes of deleted rows out of the store's files, and resolves to whether they have gone. A large SQLite
   * file is scrubbed at the next clean close instead. Other stores cannot be scrubbed.
   */
  scrub(): Promise<boolean>;
  /** Whether the store answers now and takes writes. It writes at most once a second, and never throws. */
  healthy(): Promise<boolean>;
  /** Waits for the calls under way, and closes the store. It throws if a `scrub` that was put off until now fails. */
  close(): Promise<void>;
}

export class StoreError extends Error {
  constructor(
    message: string,
    /** A write that timed out may have landed, so it is "unknown" and never "unsaved". */
    readonly outcome: "unsaved" | "unknown",
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
