import type { Row, Snapshot, Writes } from "./driver.js";
import type { Transaction } from "./store.js";

export type Body<T> = (transaction: Transaction) => Promise<T>;

/**
 * One run of a transaction's callback. Its result is used only if the rows that it read are unchanged at the commit.
 */
export interface Attempt<T> {
  readonly reads: Snapshot;
  /** The rows to save. There are none if the transaction's callback threw. */
  readonly writes: Writes;
  readonly result: PromiseSettledResult<T>;
}

/** Runs a transaction's callback once, and records what it reads and writes. It rejects only if a read fails. */
export async function attempt<T>(body: Body<T>, read: Transaction["get"]): Promise<Attempt<T>> {
  const fetches = new Map<string, Promise<string | undefined>>();
  const writes = new Map<string, Row | undefined>();
  const transaction: Transaction = {
    get(key) {
      if (writes.has(key)) return Promise.resolve(writes.get(key)?.value);
      const value = fetches.get(key) ?? read(key);
      fetches.set(key, value);
      return value;
    },
    set(key, value, due) {
      if (due && !Number.isSafeInteger(due.at)) throw new RangeError(`A row cannot be due at ${due.at}.`);
      writes.set(key, { value, due });
    },
    delete(key) {
      writes.set(key, undefined);
    },
  };
  const [result] = await Promise.allSettled([(async () => body(transaction))()]);
  const reads = new Map<string, string | undefined>();
  // A failed read is thrown even if the callback caught it, because the callback then worked without that row.
  for (const [key, value] of fetches) reads.set(key, await value);
  return { reads, writes: result.status === "fulfilled" ? writes : new Map(), result };
}
