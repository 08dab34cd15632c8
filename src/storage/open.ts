import { ADDRESS_FORMS, type Address, parseAddress } from "./address.js";
import type { Access, Driver } from "./driver.js";
import type { HostKeyv } from "./journal/host-keyv.js";
import { openKeyv } from "./journal/open.js";
import { keys } from "./keys.js";
import { OptimisticStore } from "./optimistic.js";
import { SetUpError, withRemedy } from "./remedies.js";
import { connectSqlite } from "./sqlite/connect.js";
import { type Store, StoreError } from "./store.js";

const DEADLINE_MS = 5000;

export interface StoreOptions {
  /** How long any call may take, including every retry of a transaction. */
  readonly deadlineMs?: number;
}

/**
 * Connects to a database. If Parlour's table is missing, `write` access creates it, and other access gives undefined.
 */
export function connect(address: Address, access: "write", deadlineMs: number): Promise<Driver>;
export function connect(address: Address, access: Access, deadlineMs: number): Promise<Driver | undefined>;
export async function connect(
  address: Address,
  access: Access,
  deadlineMs: number,
): Promise<Driver | undefined> {
  // A server's client library is loaded only when it is needed, because each takes many megabytes.
  switch (address.kind) {
    case "sqlite":
      return connectSqlite(address.path, access, deadlineMs);
    case "redis":
      return (await import("./redis/driver.js")).connectRedis(address.url, access, deadlineMs);
    case "postgres":
      return (await import("./postgres/connect.js")).connectPostgres(address.url, access, deadlineMs);
  }
}

/** One sentence that says why the store could not be opened, and what to do next. */
export const cannotOpen = (address: Address, cause: unknown): StoreError =>
  new StoreError(`Cannot open ${address.name}: ${withRemedy(address, cause)}.`, "unsaved", { cause });

/** Closes the driver and throws if games cannot be played on its store. */
async function requireUsable(driver: Driver): Promise<void> {
  try {
    await driver.probe();
    const [mark] = await driver.read([keys.copying()]);
    if (mark !== undefined)
      throw new SetUpError(
        "a copy into it has not finished",
        "let that end or run the same parlour copy again",
      );
  } catch (error) {
    await driver.close().catch(() => {});
    throw error;
  }
}

async function opening<T>(url: string, work: (address: Address) => Promise<T>): Promise<T> {
  const address = parseAddress(url);
  if (address === undefined) throw new StoreError(`A store's URL must be ${ADDRESS_FORMS}.`, "unsaved");
  return work(address).catch((cause: unknown) => {
    throw cannotOpen(address, cause);
  });
}

/** Opens the store at a URL or in the host's Keyv, and checks that it accepts writes. The first use creates it. */
export function openStore(
  place: string | HostKeyv,
  { deadlineMs = DEADLINE_MS }: StoreOptions = {},
): Promise<Store> {
  if (typeof place !== "string") return openKeyv(place, deadlineMs);
  return opening(place, async (address) => {
    const driver = await connect(address, "write", deadlineMs);
    await requireUsable(driver);
    return new OptimisticStore(driver, deadlineMs);
  });
}

/** Fails as `openStore` would, or describes the store in a phrase. It does not create or upgrade the store. */
export function checkStore(url: string): Promise<string> {
  return opening(url, async (address) => {
    const driver = await connect(address, "check", DEADLINE_MS);
    if (driver === undefined) return `${address.name} will be set up at the first start`;
    await requireUsable(driver);
    await driver.close();
    return `${address.name} takes writes`;
  });
}
