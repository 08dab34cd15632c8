import type { Call } from "./call.js";
import type { Hold } from "./driver.js";
import type { Transaction } from "./store.js";

/** A transaction's writes, held back until its body has finished. */
export class Draft implements Transaction {
  readonly #writes = new Map<string, string | undefined>();
  readonly #locked: string[];
  #failure: unknown;

  constructor(
    key: string,
    private readonly hold: Hold,
    private readonly call: Call,
  ) {
    this.#locked = [key];
  }

  async lock(key: string): Promise<void> {
    if (this.#locked.includes(key)) return;
    this.call.throwIfLate();
    this.#locked.push(key);
    await this.hold.lock(key).catch(this.#spoil);
  }

  async get(key: string): Promise<string | undefined> {
    this.call.throwIfLate();
    return this.#writes.has(key) ? this.#writes.get(key) : await this.hold.get(key).catch(this.#spoil);
  }

  set(key: string, value: string): void {
    this.#writes.set(key, value);
  }

  delete(key: string): void {
    this.#writes.set(key, undefined);
  }

  commit(): Promise<void> {
    this.call.throwIfLate();
    // A body that caught a failed read or lock has worked from what it does not know.
    if (this.#failure !== undefined) this.call.fail(this.#failure);
    return this.hold.commit(this.#writes).catch(this.call.fail);
  }

  readonly #spoil = (error: unknown): never => {
    this.#failure = error;
    return this.call.fail(error);
  };
}
