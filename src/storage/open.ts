import { ADDRESS_FORMS, type Address, parseAddress } from "./address.js";
import type { Driver } from "./driver.js";
import { reason } from "./failure.js";
import { OptimisticStore } from "./optimistic.js";
import { openDatabase } from "./sqlite/database.js";
import { sqliteDriver } from "./sqlite/driver.js";
import { type Store, StoreError } from "./store.js";

export interface StoreOptions {
  /** How long any call may take, with every run of a transaction's body. */
  readonly deadlineMs?: number;
}

/** A server's client is loaded only when it is used, since each takes many megabytes. */
async function connect(address: Address, deadlineMs: number): Promise<Driver> {
  switch (address.kind) {
    case "sqlite":
      return sqliteDriver(await openDatabase(address.path), deadlineMs);
    case "redis":
      return (await import("./redis/driver.js")).redisDriver(address.url, deadlineMs);
    case "postgres":
      return (await import("./postgres/driver.js")).postgresDriver(address.url, deadlineMs);
  }
}

/** Opens the store and checks that it answers, making its folder or table on first use. */
export async function openStore(url: string, { deadlineMs = 5000 }: StoreOptions = {}): Promise<Store> {
  const address = parseAddress(url);
  if (address === undefined) throw new StoreError(`A store's URL must be ${ADDRESS_FORMS}.`, "unsaved");
  try {
    return new OptimisticStore(await connect(address, deadlineMs), deadlineMs);
  } catch (cause) {
    throw new StoreError(`Cannot open ${address.name}: ${reason(cause)}.`, "unsaved", { cause });
  }
}
