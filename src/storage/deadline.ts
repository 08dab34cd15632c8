import { failure } from "./failure.js";
import { StoreError } from "./store.js";

/** A timer can fire this much early. No commit may start after its caller has been told that it timed out. */
const TIMER_SLACK_MS = 2;

/**
 * The time limit of one call to the store. `outcome` says whether the call's writes might have been saved if it failed
 * at this moment.
 */
export class Deadline {
  outcome: StoreError["outcome"] = "unsaved";
  /** When the time runs out, on the clock of `performance.now()`. */
  readonly at: number;
  readonly #timer: NodeJS.Timeout;
  readonly #racers: ((error: StoreError) => void)[] = [];

  constructor(private readonly ms: number) {
    this.at = performance.now() + ms - TIMER_SLACK_MS;
    this.#timer = setTimeout(() => {
      for (const reject of this.#racers) reject(this.#timeout());
    }, ms);
  }

  get passed(): boolean {
    return performance.now() >= this.at;
  }

  throwIfPassed(): void {
    if (this.passed) throw this.#timeout();
  }

  /** Settles as `work` does, or rejects at the deadline. It does not stop `work`, which must check `passed`. */
  race<T>(work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.throwIfPassed();
      this.#racers.push(reject);
      work().then(resolve, reject);
    });
  }

  readonly fail = (error: unknown): never => {
    throw failure(error, this.outcome);
  };

  end(): void {
    clearTimeout(this.#timer);
  }

  #timeout(): StoreError {
    return new StoreError(`The store did not answer within ${this.ms / 1000} s.`, this.outcome);
  }
}
