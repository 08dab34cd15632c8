import { expect } from "vitest";
import { type Due, type Store, StoreError } from "../../src/storage/store.js";

export function put(store: Store, key: string, value: string, due?: Due) {
  return store.transact(async (transaction) => transaction.set(key, value, due));
}

export function increment(store: Store, key: string) {
  return store.transact(async (transaction) => {
    const count = Number((await transaction.get(key)) ?? 0) + 1;
    transaction.set(key, String(count));
    return count;
  });
}

export function range(length: number) {
  return Array.from({ length }, (_, index) => index);
}

/** Writes `count` rows named row:0, row:1 and so on. */
export function fill(store: Store, count: number) {
  return store.transact(async (transaction) => {
    for (const index of range(count)) transaction.set(`row:${index}`, `value ${index}`);
  });
}

export async function rowsOf(store: Store) {
  const rows: Record<string, string> = {};
  for await (const [key, value] of store.scan()) rows[key] = value;
  return rows;
}

/** Expects a `StoreError`, and gives it. */
export async function failureOf(work: Promise<unknown>) {
  const error = await work.then(
    () => "no failure",
    (thrown: unknown) => thrown,
  );
  expect(error).toBeInstanceOf(StoreError);
  return error as StoreError;
}

export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
