import { setImmediate as nextTurn } from "node:timers/promises";
import AsyncLock from "async-lock";
import { InHand } from "../in-hand.js";
import { Call } from "./call.js";
import { Draft } from "./draft.js";
import { type Driver, type Hold, PAGE_ROWS } from "./driver.js";
import { type Store, StoreError, type Transaction } from "./store.js";

async function nextPage<Row>(rows: AsyncIterator<Row>): Promise<Row[]> {
  const page: Row[] = [];
  while (page.length < PAGE_ROWS) {
    const next = await rows.next();
    if (next.done) break;
    page.push(next.value);
  }
  return page;
}

/** Makes a store of a driver: every call has a deadline, one key's calls keep their order, and failures are typed. */
export class GuardedStore implements Store {
  readonly #queues = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });
  readonly #unfinished = new InHand();
  #closing: Promise<void> | undefined;

  constructor(
    private readonly driver: Driver,
    private readonly deadlineMs: number,
  ) {}

  transact<T>(key: string, body: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.#call((call) => this.#queues.acquire(key, () => this.#run(key, body, call)));
  }

  read(key: string): Promise<string | undefined> {
    return this.#call((call) => this.driver.read(key, call).catch(call.fail));
  }

  async *scan(): AsyncIterable<readonly [key: string, value: string]> {
    const rows = this.driver.scan()[Symbol.asyncIterator]();
    for (;;) {
      const page = await this.#call((call) => nextPage(rows).catch(call.fail));
      yield* page;
      if (page.length < PAGE_ROWS) return;
      await nextTurn();
    }
  }

  healthy(): Promise<boolean> {
    return this.read("health").then(
      () => true,
      () => false,
    );
  }

  close(): Promise<void> {
    this.#closing ??= this.#unfinished.idle().then(() => this.driver.close());
    return this.#closing;
  }

  #call<T>(work: (call: Call) => Promise<T>): Promise<T> {
    if (this.#closing) return Promise.reject(new StoreError("The store is closed.", "unsaved"));
    const result = new Promise<T>((resolve, reject) => {
      const call = new Call(this.deadlineMs, (timeout) => {
        reject(timeout);
        this.driver.suspect?.();
      });
      work(call)
        .finally(() => call.end())
        .then(resolve, reject);
    });
    return this.#unfinished.track(result);
  }

  /** Ends by the deadline whatever hangs, so that the key's queue moves on. */
  async #run<T>(key: string, body: (transaction: Transaction) => Promise<T>, call: Call): Promise<T> {
    let held: Hold | undefined;
    try {
      return await call.race(async () => {
        const hold = await this.driver.hold(key, call).catch(call.fail);
        if (call.late) hold.release();
        call.throwIfLate();
        held = hold;
        return new Draft(key, hold, call).run(body);
      });
    } finally {
      held?.release();
    }
  }
}
