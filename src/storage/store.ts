/** The view of the store from inside a lock. Writes are held back, then land together or not at all. */
export interface Transaction {
  /** Takes one more lock until the transaction ends. Callers keep to one order, so that none can deadlock. */
  lock(key: string): Promise<void>;
  /** Sees this transaction's own writes. Undefined means that there is no such row, never that the read failed. */
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string): void;
  delete(key: string): void;
}

/** Text rows in keyv, with locks that hold across processes. Every failure of the store is a `StoreError`. */
export interface Store {
  /**
   * Runs `body` once, holding the lock named `key`, and resolves when its writes are durable.
   * The body awaits nothing but its transaction. If it throws, nothing is written.
   */
  transact<T>(key: string, body: (transaction: Transaction) => Promise<T>): Promise<T>;
  /** Reads without a lock. */
  read(key: string): Promise<string | undefined>;
  /**
   * Every row, a page at a time, letting other work run in between. It throws rather than end early.
   * A row written meanwhile may be missed or out of date, and Redis may give a row twice.
   */
  scan(): AsyncIterable<readonly [key: string, value: string]>;
  /** Whether the store answers now. It never throws. */
  healthy(): Promise<boolean>;
  close(): Promise<void>;
}

export class StoreError extends Error {
  constructor(
    message: string,
    /** A write that timed out may still land, so it is "unknown" and never "unsaved". */
    readonly outcome: "unsaved" | "unknown",
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
