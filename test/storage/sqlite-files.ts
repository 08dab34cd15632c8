import { closeSync, openSync, readdirSync, statSync } from "node:fs";
import { onTestFinished } from "vitest";
import { OptimisticStore } from "../../src/storage/optimistic.js";
import { sqliteDriver } from "../../src/storage/sqlite/connect.js";
import { openDatabase } from "../../src/storage/sqlite/database.js";
import type { TestStores } from "../support/stores.js";

export async function freshFile(stores: TestStores) {
  return (await stores.freshUrl()).slice("sqlite://".length);
}

/** A store, and the very connection that it uses. */
export async function openFile(path: string) {
  const database = await openDatabase(path);
  const store = new OptimisticStore(await sqliteDriver(database, "write", 30_000), 30_000);
  onTestFinished(() => store.close());
  return { path, database, store };
}

/** The file as version 1.0 made it. */
export async function openAsFirstRelease(path: string) {
  const database = await openDatabase(path);
  database.exec(`PRAGMA page_size = 1024; PRAGMA journal_mode = WAL;
    CREATE TABLE parlour (key TEXT PRIMARY KEY NOT NULL, value TEXT NOT NULL)`);
  return database;
}

/** The descriptor by which this process has a file open. */
export function descriptorOf(path: string) {
  const { dev, ino } = statSync(path);
  const found = readdirSync("/dev/fd").find((descriptor) => {
    const file = statSync(`/dev/fd/${descriptor}`, { throwIfNoEntry: false });
    return file?.dev === dev && file.ino === ino;
  });
  return Number(found);
}

/** Opens a file afresh under the same descriptor, which is given out again once every lower one is taken. */
export function reopen(descriptor: number, path: string, flags: string) {
  closeSync(descriptor);
  const lower = [];
  for (let next = openSync(path, flags); next < descriptor; next = openSync(path, flags)) lower.push(next);
  for (const spare of lower) closeSync(spare);
}
