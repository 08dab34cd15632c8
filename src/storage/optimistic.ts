import { setImmediate as nextTurn } from "node:timers/promises";
import { Batcher } from "./batcher.js";
import { Deadline } from "./deadline.js";
import { type Driver, PAGE_ROWS, type Snapshot } from "./driver.js";
import { type DueRows, type Store, StoreError, type Transaction } from "./store.js";
import { Transactions } from "./transactions.js";

/** How long a health check trusts the last successful test write, unless a call to the store fails in the meantime. */
const PROBE_LASTS_MS = 1000;

interface Read {
  readonly keys: readonly string[];
  readonly resolve: (snapshot: Snapshot) => void;
  readonly reject: (error: unknown) => void;
}

/** Adds transactions and timeouts to a database driver. Concurrent reads share one round trip. */
export class OptimisticStore implements Store {
  readonly #reads = new Batcher<Read>((reads) => this.#readTogether(reads));
  readonly #transactions: Transactions;
  #calls = 0;
  #probing: Promise<void> | undefined;
  #writableUntil = 0;
  #onIdle: (() => void) | undefined;
  #closing: Promise<void> | undefined;

  constructor(
    private readonly driver: Driver,
    private readonly deadlineMs: number,
  ) {
    this.#transactions = new Transactions(driver, (keys) => this.#fetch(keys));
  }

  get oneProcessOnly(): string | undefined {
    return this.driver.oneProcessOnly;
  }

  transact<T>(body: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.#call((deadline) => this.#transactions.run(body, deadline));
  }

  read(key: string): Promise<string | undefined> {
    return this.#call(async ({ fail }) => (await this.#fetch([key]).catch(fail)).get(key));
  }

  due(queue: string, until: number, limit: number): Promise<DueRows> {
    const whole = Math.min(Math.floor(until), Number.MAX_SAFE_INTEGER);
    return this.#call(({ fail }) => this.driver.due(queue, whole, limit).catch(fail));
  }

  async *scan(): AsyncIterable<readonly [key: string, value: string]> {
    const rows = this.driver.scan()[Symbol.asyncIterator]();
    for (let count = 1; ; count++) {
      const next = await this.#call(({ fail }) => rows.next().catch(fail));
      if (next.done) return;
      const [key, { value }] = next.value;
      yield [key, value];
      if (count % PAGE_ROWS === 0) await nextTurn();
    }
  }

  scrub(): Promise<boolean> {
    return this.#call(async () => (await this.driver.scrub?.()) ?? false).catch(() => false);
  }

  healthy(): Promise<boolean> {
    return Promise.all([this.read("health"), this.#probe()]).then(
      () => true,
      () => false,
    );
  }

  close(): Promise<void> {
    this.#closing ??= new Promise<void>((resolve) => {
      this.#onIdle = resolve;
      if (this.#calls === 0) resolve();
    }).then(() => this.driver.close());
    return this.#closing;
  }

  #fetch(keys: readonly string[]): Promise<Snapshot> {
    return new Promise((resolve, reject) => this.#reads.add({ keys, resolve, reject }));
  }

  async #readTogether(reads: readonly Read[]): Promise<void> {
    const keys = [...new Set(reads.flatMap((read) => read.keys))];
    try {
      const values = await this.driver.read(keys);
      const snapshot = new Map(keys.map((key, index) => [key, values[index]]));
      for (const { resolve } of reads) resolve(snapshot);
    } catch (error) {
      for (const { reject } of reads) reject(error);
    }
  }

  async #probe(): Promise<void> {
    if (performance.now() < this.#writableUntil) return;
    this.#probing ??= this.#call(async ({ fail }) => {
      await this.driver.probe().catch(fail);
      this.#writableUntil = performance.now() + PROBE_LASTS_MS;
    }).finally(() => {
      this.#probing = undefined;
    });
    await this.#probing;
  }

  async #call<T>(work: (deadline: Deadline) => Promise<T>): Promise<T> {
    if (this.#closing) throw new StoreError("The store is closed.", "unsaved");
    const deadline = new Deadline(this.deadlineMs);
    this.#calls++;
    try {
      return await deadline.race(() => work(deadline));
    } catch (error) {
      if (error instanceof StoreError) this.#writableUntil = 0;
      throw error;
    } finally {
      deadline.end();
      if (--this.#calls === 0) this.#onIdle?.();
    }
  }
}
