import { StoreError } from "./store.js";

/** A driver's error as a phrase. A refused connection to a name with two addresses has no message of its own. */
export function reason(error: unknown): string {
  if (error instanceof AggregateError) return reason(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ").replace(/\.$/, "");
}

/** One call to the store: its deadline, and what a failure at this moment would mean for its writes. */
export class Call {
  outcome: StoreError["outcome"] = "unsaved";
  #timeout: StoreError | undefined;
  #interrupt: ((error: StoreError) => void) | undefined;
  readonly #timer: NodeJS.Timeout;

  constructor(deadlineMs: number, onTimeout: (error: StoreError) => void) {
    this.#timer = setTimeout(() => {
      this.#timeout = new StoreError(`The store did not answer within ${deadlineMs / 1000} s.`, this.outcome);
      onTimeout(this.#timeout);
      this.#interrupt?.(this.#timeout);
    }, deadlineMs);
  }

  get late(): boolean {
    return this.#timeout !== undefined;
  }

  throwIfLate(): void {
    if (this.#timeout) throw this.#timeout;
  }

  /** The point of no return: once writes are sent, a failure no longer shows that they did not land. */
  sending(writes: ReadonlyMap<string, unknown>): void {
    this.throwIfLate();
    if (writes.size > 0) this.outcome = "unknown";
  }

  /** Settles as `work` does, or fails at the deadline, leaving `work` to find out that it is late. */
  race<T>(work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.throwIfLate();
      this.#interrupt = reject;
      work().then(resolve, reject);
    });
  }

  /** Rethrows whatever a driver threw as a `StoreError`. */
  readonly fail = (error: unknown): never => {
    if (error instanceof StoreError) throw error;
    throw new StoreError(`The store failed: ${reason(error)}.`, this.outcome, { cause: error });
  };

  end(): void {
    clearTimeout(this.#timer);
  }
}
