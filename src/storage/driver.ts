import { randomUUID } from "node:crypto";
import type { Deadline } from "./deadline.js";
import { keys } from "./keys.js";
import type { Due, DueRows, Store } from "./store.js";

/** A scan fetches this many rows at a time, and lets other work run in between. */
export const PAGE_ROWS = 200;

/** The values of some rows, by key. Undefined means that the row does not exist. */
export type Snapshot = ReadonlyMap<string, string | undefined>;

export interface Row {
  readonly value: string;
  readonly due?: Due | undefined;
}

/** The rows to save, by key. Undefined means that the row is to be deleted. */
export type Writes = ReadonlyMap<string, Row | undefined>;

/** Writes that are saved together or not at all, and only if the rows in `reads` still have the same values. */
export interface Change {
  readonly reads: Snapshot;
  readonly writes: Writes;
  readonly deadline: Deadline;
}

/** What each kind of database must implement. `OptimisticStore` adds transactions, retries and timeouts on top. */
export interface Driver extends Pick<Store, "oneProcessOnly"> {
  /** Returns the values in the order of the keys, all as they were at one moment. */
  read(keys: string[]): Promise<readonly (string | undefined)[]>;
  /**
   * Saves the changes in one atomic step, and returns whether each was saved. A change is left out if a row in its
   * `reads` has changed or its deadline has passed. No change uses a row that another writes.
   * It calls `sending` just before the point from which a failure leaves the outcome unknown. It can still report a
   * known outcome after that, by throwing a `StoreError`.
   */
  commit(changes: readonly Change[], sending: () => void): Promise<readonly boolean[]>;
  due(queue: string, until: number, limit: number): Promise<DueRows>;
  scan(): AsyncIterable<readonly [key: string, row: Row]>;
  /** Checks that the store accepts writes, by writing `PROBE` and deleting it again. */
  probe(): Promise<void>;
  scrub?(): Promise<boolean>;
  close(): Promise<void>;
}

/**
 * What a store is opened for. Only `write` creates or upgrades it. `check` refuses the stores that `write` would
 * refuse. `read` accepts any store that can be read, even one that is full, read-only or from version 1.0.
 */
export type Access = "read" | "check" | "write";

/**
 * The row that is written and deleted to test that the store accepts writes. Each process has its own key, so that
 * tests never wait for each other. The value is the size of a long game.
 */
export const PROBE = { key: keys.probe(randomUUID()), value: "x".repeat(4096) };

/** A row as the database returns it. `queue` and `at` say when the row is scheduled for processing, if it is. */
export type Columns = readonly [key: string, value: string, queue: string | null, at: number | string | null];

export function entryOf([key, value, queue, at]: Columns): [key: string, row: Row] {
  return [key, { value, due: queue === null || at === null ? undefined : { queue, at: Number(at) } }];
}

export const canSave = (
  { reads, deadline }: Change,
  current: ReadonlyMap<string, Row | undefined>,
): boolean => !deadline.passed && isUnchanged(reads, (key) => current.get(key)?.value);

export const writesOf = (changes: readonly Change[], saved: readonly boolean[]): Writes =>
  new Map(changes.flatMap(({ writes }, index) => (saved[index] ? [...writes] : [])));

export function isUnchanged(reads: Snapshot, current: (key: string) => string | undefined): boolean {
  for (const [key, value] of reads) if (current(key) !== value) return false;
  return true;
}
