import { setTimeout as sleep } from "node:timers/promises";

/** A queue that never empties would keep other processes from its row, so it pauses for the length of a few turns. */
const TURNS_BETWEEN_PAUSES = 16;
const PAUSE_TURNS = 3;
const LONGEST_PAUSE_MS = 500;

/** Where the transactions of this process that have lost a row take turns at it, in the order that they came. */
export class RowQueues {
  /** The end of each row's last turn, which gives the number of turns since its queue was empty. */
  readonly #last = new Map<string, Promise<number>>();

  has(key: string): boolean {
    return this.#last.has(key);
  }

  /** It joins all the queues at one moment, so two turns can never wait for each other. */
  takeTurn<T>(keys: readonly string[], work: () => Promise<T>): Promise<T> {
    const ahead = Promise.all(keys.map((key) => this.#last.get(key) ?? 0));
    const result = ahead.then(work);
    const ended: Promise<number> = ahead.then(async (counts) => {
      const [turns, start] = [Math.max(...counts) + 1, performance.now()];
      await Promise.allSettled([result]);
      if (turns % TURNS_BETWEEN_PAUSES === 0) {
        await sleep(Math.min(PAUSE_TURNS * (performance.now() - start), LONGEST_PAUSE_MS));
      }
      for (const key of keys) if (this.#last.get(key) === ended) this.#last.delete(key);
      return turns;
    });
    for (const key of keys) this.#last.set(key, ended);
    return result;
  }
}
