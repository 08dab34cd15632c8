import type { Call } from "./call.js";
import type { Hold } from "./driver.js";
import type { Transaction } from "./store.js";

/** A transaction's writes, held back until its body has finished. */
export class Draft implements Transaction {
  readonly #writes = new Map<string, string | undefined>();
  readonly #locked: string[];
  #latest: Promise<unknown> = Promise.resolve();

  constructor(
    key: string,
    private readonly hold: Hold,
    private readonly call: Call,
  ) {
    this.#locked = [key];
  }

  async lock(key: string): Promise<void> {
    if (this.#locked.includes(key)) return;
    this.#locked.push(key);
    await this.#inTurn(() => this.hold.lock(key));
  }

  async get(key: string): Promise<string | undefined> {
    return this.#writes.has(key) ? this.#writes.get(key) : await this.#inTurn(() => this.hold.get(key));
  }

  set(key: string, value: string): void {
    this.#writes.set(key, value);
  }

  delete(key: string): void {
    this.#writes.set(key, undefined);
  }

  /** Runs the body, and commits what it wrote. */
  async run<T>(body: (transaction: Transaction) => Promise<T>): Promise<T> {
    let result: T;
    try {
      result = await body(this);
    } catch (error) {
      // A lock that arrived after the release would never be let go.
      await this.#latest.catch(() => {});
      throw error;
    }
    await this.#inTurn(() => this.hold.commit(this.#writes));
    return result;
  }

  /**
   * Steps go to the store one at a time, in the order asked. After a failed step every later one fails,
   * since a body that caught the error has worked from what it does not know.
   */
  #inTurn<T>(step: () => Promise<T>): Promise<T> {
    const result = this.#latest.then(() => {
      this.call.throwIfLate();
      return step().catch(this.call.fail);
    });
    this.#latest = result;
    return result;
  }
}
