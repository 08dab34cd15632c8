import type { Deadline } from "./deadline.js";
import type { Due, DueRows, StoreError } from "./store.js";

/** A scan fetches rows, and lets other work in, this many at a time. */
export const PAGE_ROWS = 200;

/** Rows as they stood at one moment. Undefined is an absent row. */
export type Snapshot = ReadonlyMap<string, string | undefined>;

export interface Row {
  readonly value: string;
  readonly due: Due | undefined;
}

/** What a transaction asks to commit. */
export interface Change {
  readonly reads: Snapshot;
  /** Undefined is a deletion. */
  readonly writes: ReadonlyMap<string, Row | undefined>;
  readonly deadline: Deadline;
  /** Sets what its callers are told if they time out now. */
  setOutcome(outcome: StoreError["outcome"]): void;
}

/** Why a change was not saved: a row that it read has changed, or, with no key, its deadline had passed. */
export interface Conflict {
  readonly key?: string | undefined;
}

/** What differs between the stores. Batches, retries and timeouts are `OptimisticStore`'s. */
export interface Driver {
  /** The values in the keys' order, all from one moment. */
  read(keys: string[]): Promise<readonly (string | undefined)[]>;
  /**
   * In one step, saves each change that has no conflict, and answers for each in order. No change has read a row
   * that an earlier one writes. `sending` is called at the point after which a failure may yet have saved them,
   * unless it is thrown as a `StoreError` that says otherwise.
   */
  commit(changes: readonly Change[], sending: () => void): Promise<readonly (Conflict | undefined)[]>;
  due(queue: string, until: number, limit: number): Promise<DueRows>;
  scan(): AsyncIterable<readonly [string, string]>;
  scrub?(): Promise<void>;
  close(): Promise<void>;
}

/** The first of the rows that were read to have changed since. */
export function conflictWith(current: Snapshot, reads: Snapshot): Conflict | undefined {
  for (const [key, value] of reads) if (current.get(key) !== value) return { key };
  return undefined;
}
