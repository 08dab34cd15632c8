import type { Deadline } from "./deadline.js";
import type { Change, Row, Snapshot } from "./driver.js";
import type { Due, StoreError, Transaction } from "./store.js";

/** One body's writes, kept apart until it returns, so that one which throws leaves nothing behind. */
class Draft implements Transaction {
  readonly writes = new Map<string, Row | undefined>();

  constructor(private readonly read: Transaction["get"]) {}

  get(key: string): Promise<string | undefined> {
    return this.writes.has(key) ? Promise.resolve(this.writes.get(key)?.value) : this.read(key);
  }

  set(key: string, value: string, due?: Due): void {
    if (due && !Number.isSafeInteger(due.at)) throw new RangeError(`A row cannot be due at ${due.at}.`);
    this.writes.set(key, { value, due });
  }

  delete(key: string): void {
    this.writes.set(key, undefined);
  }
}

/** One try at a commit: what its bodies read and would write. Each body sees the writes of those before it. */
export class Attempt implements Change {
  readonly reads = new Map<string, string | undefined>();
  readonly writes = new Map<string, Row | undefined>();
  /** The earliest of its transactions' deadlines. */
  readonly deadline: Deadline;
  readonly #fetches = new Map<string, Promise<string | undefined>>();
  readonly #snapshots = new Set<Snapshot>();
  #prefetched: Snapshot | undefined;
  #failedRead: unknown;

  constructor(
    private readonly fetch: (keys: readonly string[]) => Promise<Snapshot>,
    private readonly deadlines: readonly Deadline[],
  ) {
    this.deadline = deadlines.reduce((earliest, next) => (next.at < earliest.at ? next : earliest));
  }

  /** Whether all the reads are from one moment, and so agree with each other. */
  get readAtOnce(): boolean {
    return this.#snapshots.size <= 1;
  }

  setOutcome(outcome: StoreError["outcome"]): void {
    for (const deadline of this.deadlines) deadline.outcome = outcome;
  }

  /** Fetches rows that the bodies are likely to want in one round trip. Only those that they do get count as read. */
  async prefetch(keys: readonly string[]): Promise<void> {
    this.#prefetched = await this.fetch(keys).catch(this.deadline.fail);
  }

  /** A body's error is an answer like its result: it stands only if the rows that led to it were as it saw them. */
  async run<T>(body: (transaction: Transaction) => Promise<T>): Promise<PromiseSettledResult<T>> {
    this.deadline.throwIfPassed();
    const draft = new Draft((key) => this.#get(key));
    let result: PromiseSettledResult<T>;
    try {
      result = { status: "fulfilled", value: await body(draft) };
      for (const [key, row] of draft.writes) this.writes.set(key, row);
    } catch (reason) {
      result = { status: "rejected", reason };
    }
    // A body that caught this has worked from what it does not know.
    if (this.#failedRead) throw this.#failedRead;
    return result;
  }

  #get(key: string): Promise<string | undefined> {
    if (this.writes.has(key)) return Promise.resolve(this.writes.get(key)?.value);
    const value = this.#fetches.get(key) ?? this.#read(key);
    this.#fetches.set(key, value);
    return value;
  }

  async #read(key: string): Promise<string | undefined> {
    try {
      this.deadline.throwIfPassed();
      const snapshot = this.#prefetched?.has(key)
        ? this.#prefetched
        : await this.fetch([key]).catch(this.deadline.fail);
      this.#snapshots.add(snapshot);
      this.reads.set(key, snapshot.get(key));
      return snapshot.get(key);
    } catch (error) {
      this.#failedRead = error;
      throw error;
    }
  }
}
