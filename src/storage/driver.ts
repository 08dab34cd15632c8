import { Keyv, type KeyvStoreAdapter } from "keyv";
import type { Call } from "./call.js";

/** What a transaction leaves in each row that it wrote. Undefined is a deletion. */
export type Writes = ReadonlyMap<string, string | undefined>;

/** Rows are fetched, and other work let in, this many at a time. */
export const PAGE_ROWS = 200;

/** A transaction's locks, on one kind of store. */
export interface Hold {
  lock(key: string): Promise<void>;
  get(key: string): Promise<string | undefined>;
  /** Lands all the writes or none, and only while the locks are still held. It tells the call as it sends them. */
  commit(writes: Writes): Promise<void>;
  /** Lets go without waiting. It is called once, whether the commit is done, under way or never begun. */
  release(): void;
}

/** What differs between the stores. Deadlines, order and the meaning of failures are `GuardedStore`'s. */
export interface Driver {
  hold(key: string, call: Call): Promise<Hold>;
  read(key: string, call: Call): Promise<string | undefined>;
  scan(): AsyncIterable<readonly [string, string]>;
  /** Told when a call has run out of time, which may mean that a connection is dead. */
  suspect?(): void;
  close(): Promise<void>;
}

/** keyv's signatures let each caller name a value's type. Here it is always text. */
export function asValue<Value>(text: string): Value {
  return text as Value;
}

/** A keyv that hides no errors and stores text as it is, so that no row can fail to be read. */
export function textRows(adapter: KeyvStoreAdapter, namespace?: string): Keyv<string> {
  return new Keyv<string>(adapter, {
    namespace,
    useKeyPrefix: false,
    throwOnErrors: true,
    serialize: ({ value }) => String(value),
    deserialize: (text) => ({ value: asValue(text) }),
  });
}

export function everyRow(rows: Keyv<string>): AsyncIterable<readonly [string, string]> {
  if (rows.iterator === undefined) throw new Error("This keyv adapter cannot list its rows.");
  return rows.iterator(undefined);
}

export async function writeRows(rows: Keyv<string>, writes: Writes): Promise<void> {
  for (const [key, value] of writes) await (value === undefined ? rows.delete(key) : rows.set(key, value));
}
