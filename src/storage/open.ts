import { ADDRESS_FORMS, type Address, parseAddress } from "./address.js";
import { type Backend, isBeingCopiedTo } from "./driver.js";
import { OptimisticStore } from "./optimistic.js";
import { unfinishedCopy, withRemedy } from "./remedies.js";
import { sqliteBackend } from "./sqlite/backend.js";
import { type Store, StoreError } from "./store.js";

const DEADLINE_MS = 5000;

export interface StoreOptions {
  /** How long any call may take, with every run of a transaction's body. */
  readonly deadlineMs?: number;
}

/** A server's client is loaded only when it is used, since each takes many megabytes. */
export async function backendOf(address: Address, deadlineMs: number): Promise<Backend> {
  switch (address.kind) {
    case "sqlite":
      return sqliteBackend(address.path, deadlineMs);
    case "redis":
      return (await import("./redis/backend.js")).redisBackend(address.url, deadlineMs);
    case "postgres":
      return (await import("./postgres/backend.js")).postgresBackend(address.url, deadlineMs);
  }
}

/** One sentence for whatever has stopped a start, with the next step. */
export const cannotOpen = (address: Address, cause: unknown): StoreError =>
  new StoreError(`Cannot open ${address.name}: ${withRemedy(address, cause)}.`, "unsaved", { cause });

async function opening<T>(
  url: string,
  deadlineMs: number,
  work: (backend: Backend, address: Address) => Promise<T>,
): Promise<T> {
  const address = parseAddress(url);
  if (address === undefined) throw new StoreError(`A store's URL must be ${ADDRESS_FORMS}.`, "unsaved");
  try {
    return await work(await backendOf(address, deadlineMs), address);
  } catch (cause) {
    throw cannotOpen(address, cause);
  }
}

/** Opens the store and checks that it takes a write, making its folder or table on first use. */
export function openStore(url: string, { deadlineMs = DEADLINE_MS }: StoreOptions = {}): Promise<Store> {
  return opening(url, deadlineMs, async (backend) => {
    const driver = await backend.open();
    try {
      await driver.probe();
      if (await isBeingCopiedTo(driver)) throw unfinishedCopy();
    } catch (error) {
      await driver.close().catch(() => {});
      throw error;
    }
    return new OptimisticStore(driver, deadlineMs);
  });
}

/** Says in a phrase that `openStore` would succeed, or fails as it would. It leaves nothing behind. */
export function checkStore(url: string): Promise<string> {
  return opening(url, DEADLINE_MS, async (backend, { name }) => {
    const found = await backend.check();
    if (found === "unfinished copy") throw unfinishedCopy();
    return `${name} ${found === "ready" ? "takes writes" : "will be set up at the first start"}`;
  });
}
