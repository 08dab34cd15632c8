import { onTestFinished } from "vitest";
import { OptimisticStore } from "../../src/storage/optimistic.js";
import { openDatabase } from "../../src/storage/sqlite/database.js";
import { sqliteDriver } from "../../src/storage/sqlite/driver.js";
import type { TestStores } from "../support/stores.js";

export async function freshFile(stores: TestStores) {
  return (await stores.freshUrl()).slice("sqlite://".length);
}

/** A store, and the very connection that it uses. */
export async function openFile(path: string) {
  const database = await openDatabase(path);
  const store = new OptimisticStore(await sqliteDriver(database, 30_000), 30_000);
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
