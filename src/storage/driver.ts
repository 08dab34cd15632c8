import { randomUUID } from "node:crypto";
import type { Deadline } from "./deadline.js";
import { RowError } from "./failure.js";
import { keys } from "./keys.js";
import type { Due, DueRows, Store, StoreError } from "./store.js";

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
export interface Driver extends Pick<Store, "oneProcessOnly"> {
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
  /** Writes `PROBE` and deletes it in one commit, or throws. */
  probe(): Promise<void>;
  scrub?(): Promise<boolean>;
  close(): Promise<void>;
}

/** A key of this process's own, so that probes never wait for each other, and a value as long as a long game. */
export const PROBE = { key: keys.probe(randomUUID()), value: "x".repeat(4096) };

export type Page = readonly (readonly [key: string, row: Row])[];

/** The ways in to one store. */
export interface Backend {
  /** Makes the folder, the table or the due index if need be. */
  open(): Promise<Driver>;
  /** Throws as `open` and a probe would, and leaves nothing behind. */
  check(): Promise<"ready" | "not set up" | "unfinished copy">;
  /**
   * Every row with its entry in the due index. It only reads, so it serves a store that is full, read-only or as
   * the first release left it. One that was never set up has no pages. Redis may give a row twice.
   */
  pages(): AsyncIterable<Page>;
}

export async function isBeingCopiedTo(driver: Driver): Promise<boolean> {
  const [mark] = await driver.read([keys.copying()]).catch((error: unknown) => {
    // A damaged page where the mark would be must not keep the rest of the store shut.
    if (error instanceof RowError) return [];
    throw error;
  });
  return mark !== undefined;
}

/** A row as a store lists it. */
export type Columns = readonly [key: string, value: string, queue: string | null, at: number | null];

export function pageOf(rows: readonly Columns[]): Page {
  return rows.map(([key, value, queue, at]) => [
    key,
    { value, due: queue === null || at === null ? undefined : { queue, at } },
  ]);
}

/** The first of the rows that were read to have changed since. */
export function conflictWith(current: Snapshot, reads: Snapshot): Conflict | undefined {
  for (const [key, value] of reads) if (current.get(key) !== value) return { key };
  return undefined;
}
