import { setImmediate as nextTurn } from "node:timers/promises";
import { Attempt } from "./attempt.js";
import type { Batcher } from "./batcher.js";
import { batchCommits, batchReads } from "./batches.js";
import { Deadline } from "./deadline.js";
import { type Change, type Conflict, conflictWith, type Driver, PAGE_ROWS, type Snapshot } from "./driver.js";
import { RowQueues } from "./row-queues.js";
import { type DueRows, type Store, StoreError, type Transaction } from "./store.js";

type Body<T> = (transaction: Transaction) => Promise<T>;

/** Makes a store of a driver: transactions run again until they commit, and every call has a deadline. */
export class OptimisticStore implements Store {
  readonly #reads: Batcher<readonly string[], Snapshot>;
  readonly #commits: Batcher<Change, Conflict | undefined>;
  readonly #queues = new RowQueues();
  #calls = 0;
  #onIdle: (() => void) | undefined;
  #closing: Promise<void> | undefined;

  constructor(
    private readonly driver: Driver,
    private readonly deadlineMs: number,
  ) {
    this.#reads = batchReads(driver);
    this.#commits = batchCommits(driver);
  }

  transact<T>(body: Body<T>): Promise<T> {
    return this.#call(async (deadline) => {
      const queuedFor: string[] = [];
      const run = (): Promise<PromiseSettledResult<T> | string> => this.#run(body, deadline, queuedFor);
      let result = await run();
      while (typeof result === "string") {
        queuedFor.push(result);
        result = await this.#queues.takeTurn(queuedFor, () => deadline.race(run));
      }
      if (result.status === "rejected") throw result.reason;
      return result.value;
    });
  }

  read(key: string): Promise<string | undefined> {
    return this.#call(async (deadline) => (await this.#fetch([key], deadline)).get(key));
  }

  due(queue: string, until: number, limit: number): Promise<DueRows> {
    const whole = Math.min(Math.floor(until), Number.MAX_SAFE_INTEGER);
    return this.#call(({ fail }) => this.driver.due(queue, whole, limit).catch(fail));
  }

  async *scan(): AsyncIterable<readonly [key: string, value: string]> {
    const rows = this.driver.scan()[Symbol.asyncIterator]();
    for (let count = 1; ; count++) {
      const row = await this.#call(({ fail }) => rows.next().catch(fail));
      if (row.done) return;
      yield row.value;
      if (count % PAGE_ROWS === 0) await nextTurn();
    }
  }

  scrub(): Promise<void> {
    return this.#call(async ({ fail }) => this.driver.scrub?.().catch(fail));
  }

  healthy(): Promise<boolean> {
    return this.read("health").then(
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

  /** Runs the body until its result stands, or gives the key of one more row that it must queue for. */
  async #run<T>(
    body: Body<T>,
    deadline: Deadline,
    queuedFor: readonly string[],
  ): Promise<PromiseSettledResult<T> | string> {
    for (let runs = 1; ; runs++) {
      const attempt = new Attempt((key) => this.#fetch([key], deadline), deadline);
      const result = await attempt.run(body);
      const conflict = this.#queueAhead(attempt, queuedFor) ?? (await this.#commit(attempt));
      if (conflict === undefined) return result;
      deadline.outcome = "unsaved";
      const { key } = conflict;
      if (key === undefined || queuedFor.includes(key)) continue;
      // Those who only read a row do not hinder each other, so they first try again all at once.
      if (attempt.writes.has(key) || runs > 1) return key;
    }
  }

  /** A newcomer may not take a row from those who are queueing for it. */
  #queueAhead({ reads, writes }: Attempt, queuedFor: readonly string[]): Conflict | undefined {
    for (const key of writes.keys()) {
      if (this.#queues.has(key) && reads.has(key) && !queuedFor.includes(key)) return { key };
    }
    return undefined;
  }

  async #commit(attempt: Attempt): Promise<Conflict | undefined> {
    const { reads, writes, deadline } = attempt;
    if (writes.size > 0) return this.#commits.add(attempt, reads.size + writes.size).catch(deadline.fail);
    if (attempt.readAtOnce) return undefined;
    return conflictWith(await this.#fetch([...reads.keys()], deadline), reads);
  }

  #fetch(keys: readonly string[], deadline: Deadline): Promise<Snapshot> {
    return this.#reads.add(keys, keys.length).catch(deadline.fail);
  }

  async #call<T>(work: (deadline: Deadline) => Promise<T>): Promise<T> {
    if (this.#closing) throw new StoreError("The store is closed.", "unsaved");
    const deadline = new Deadline(this.deadlineMs);
    this.#calls++;
    try {
      return await deadline.race(() => work(deadline));
    } finally {
      deadline.end();
      if (--this.#calls === 0) this.#onIdle?.();
    }
  }
}
