import { setImmediate as nextTurn } from "node:timers/promises";

/** Handles one batch at a time. The items that arrive in the meantime make up the next batch. */
export class Batcher<Item> {
  readonly #waiting: Item[] = [];
  #isRunning = false;

  /** `handle` must not reject. */
  constructor(
    private readonly handle: (batch: readonly Item[]) => Promise<void>,
    private readonly largestBatch = Number.POSITIVE_INFINITY,
  ) {}

  add(item: Item): void {
    this.#waiting.push(item);
    if (!this.#isRunning) void this.#run();
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    while (this.#waiting.length > 0) {
      // Requests that arrived in the same turn of the event loop join this batch.
      await nextTurn();
      await this.handle(this.#waiting.splice(0, this.largestBatch));
    }
    this.#isRunning = false;
  }
}
