import type { Deadline } from "./deadline.js";
import type { Change, Row, Snapshot } from "./driver.js";
import type { Due, Transaction } from "./store.js";

/** One run of a transaction's body: what it read, and what it would write. */
export class Attempt implements Transaction, Change {
  readonly reads = new Map<string, string | undefined>();
  readonly writes = new Map<string, Row | undefined>();
  readonly #fetches = new Map<string, Promise<string | undefined>>();
  readonly #snapshots = new Set<Snapshot>();
  #failedRead: unknown;

  constructor(
    private readonly fetch: (key: string) => Promise<Snapshot>,
    readonly deadline: Deadline,
  ) {}

  get(key: string): Promise<string | undefined> {
    if (this.writes.has(key)) return Promise.resolve(this.writes.get(key)?.value);
    const value = this.#fetches.get(key) ?? this.#read(key);
    this.#fetches.set(key, value);
    return value;
  }

  set(key: string, value: string, due?: Due): void {
    if (due && !Number.isSafeInteger(due.at)) throw new RangeError(`A row cannot be due at ${due.at}.`);
    this.writes.set(key, { value, due });
  }

  delete(key: string): void {
    this.writes.set(key, undefined);
  }

  /** Whether all the reads are from one moment, and so agree with each other. */
  get readAtOnce(): boolean {
    return this.#snapshots.size <= 1;
  }

  /** A body's error is an answer like its result: it stands only if the rows that led to it were as it saw them. */
  async run<T>(body: (transaction: Transaction) => Promise<T>): Promise<PromiseSettledResult<T>> {
    this.deadline.throwIfPassed();
    let result: PromiseSettledResult<T>;
    try {
      result = { status: "fulfilled", value: await body(this) };
    } catch (reason) {
      this.writes.clear();
      result = { status: "rejected", reason };
    }
    // A body that caught this has worked from what it does not know.
    if (this.#failedRead) throw this.#failedRead;
    return result;
  }

  async #read(key: string): Promise<string | undefined> {
    try {
      this.deadline.throwIfPassed();
      const snapshot = await this.fetch(key);
      this.#snapshots.add(snapshot);
      this.reads.set(key, snapshot.get(key));
      return snapshot.get(key);
    } catch (error) {
      this.#failedRead = error;
      throw error;
    }
  }
}
