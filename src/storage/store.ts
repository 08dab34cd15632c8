/** A row's entry in the due index. */
export interface Due {
  readonly queue: string;
  /** Whole milliseconds since 1970. It may be 0. */
  readonly at: number;
}

export interface DueRows {
  /** Soonest first. */
  readonly entries: readonly { readonly key: string; readonly at: number }[];
  /** The time of the first entry that is not yet due. */
  readonly next: number | undefined;
}

/** A body's view of the store. Writes are held back, then land together or not at all. */
export interface Transaction {
  /**
   * Sees this transaction's own writes, and fetches a key once. Gets that are asked together share one round trip.
   * Undefined means that there is no such row, never that the read failed.
   */
  get(key: string): Promise<string | undefined>;
  /** Replaces the row and its entry in the due index, in the same commit. No `due` means no entry. */
  set(key: string, value: string, due?: Due): void;
  delete(key: string): void;
}

/** Text rows in keyv, with transactions that are serializable across processes. Every failure is a `StoreError`. */
export interface Store {
  /** Set if two processes cannot safely share this store: the reason and what to do, to end a sentence. */
  readonly oneProcessOnly?: string;
  /**
   * Commits only if every row that `body` read, present or absent, is unchanged, and otherwise runs it again.
   * So the body does nothing but read, work and write. A write to a row that it never read is unconditional.
   * If it throws, nothing is written. Resolves once the writes are durable.
   */
  transact<T>(body: (transaction: Transaction) => Promise<T>): Promise<T>;
  read(key: string): Promise<string | undefined>;
  /** Up to `limit` of a queue's entries with `at <= until`, from the index alone. */
  due(queue: string, until: number, limit: number): Promise<DueRows>;
  /**
   * Every row, letting other work run between pages. It throws rather than end with rows left out.
   * A row written meanwhile may be missed or out of date, and Redis may give a row twice.
   */
  scan(): AsyncIterable<readonly [key: string, value: string]>;
  /**
   * Clears the bytes of deleted rows out of the store's files, and resolves to whether they have gone. A large SQLite
   * file is scrubbed at the next clean close instead. A server's files are out of reach.
   */
  scrub(): Promise<boolean>;
  /** Whether the store answers now and takes writes. It writes at most once a second, and never throws. */
  healthy(): Promise<boolean>;
  /** Finishes the calls under way first. It throws, once closed, if a scrub has had to be left for next time. */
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
