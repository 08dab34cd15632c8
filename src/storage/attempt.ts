import type { Row, Snapshot, Writes } from "./driver.js";
import type { Transaction } from "./store.js";

export type Body<T> = (transaction: Transaction) => Promise<T>;

/** One run of a transaction's body. Its result counts only if the rows that it read are still the same at the commit. */
export interface Attempt<T> {
  readonly reads: Snapshot;
  /** Empty if the body threw. */
  readonly writes: Writes;
  readonly result: PromiseSettledResult<T>;
}

/** Runs the body and records what it reads and writes. It rejects only if a read fails. */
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
  // A failed read is thrown here even if the body caught it, because the body then worked without that row.
  for (const [key, value] of fetches) reads.set(key, await value);
  return { reads, writes: result.status === "fulfilled" ? writes : new Map(), result };
}
