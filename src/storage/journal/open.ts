import { setTimeout as sleep } from "node:timers/promises";
import { reason } from "../failure.js";
import { keys } from "../keys.js";
import { describeHolder, findRunning, hasExited, type Lease, leasesIn, THIS_PROCESS } from "../leases.js";
import { OptimisticStore } from "../optimistic.js";
import { SetUpError } from "../remedies.js";
import { type Store, StoreError } from "../store.js";
import { JournalDriver, ONE_PROCESS_ONLY } from "./driver.js";
import type { HostKeyv } from "./host-keyv.js";
import { KeyvRows } from "./keyv-rows.js";

const inUse = new WeakSet<HostKeyv>();

/** An adapter or a `Map` has most of a Keyv's methods too, but has no `store` of its own. */
function isKeyv(given: unknown): boolean {
  const member = (name: string): unknown => Reflect.get(Object(given), name);
  const methods = ["get", "set", "delete", "on", "off"];
  return methods.every((name) => typeof member(name) === "function") && member("store") instanceof Object;
}

function requireSuitable(keyv: HostKeyv): void {
  if (keyv.iterator === undefined)
    throw new SetUpError(
      "it has no iterator, which Parlour needs to find deadlines",
      "use an adapter that can list its keys",
    );
  if (keyv.ttl)
    throw new SetUpError(
      `its default ttl of ${keyv.ttl} ms would delete games and records`,
      "give Parlour a Keyv with no ttl",
    );
  if (inUse.has(keyv))
    throw new SetUpError("another Parlour in this process is using it", "close that one first");
}

/**
 * Throws if another Parlour process is using this Keyv, because replaying that process's journal would undo its moves.
 * It resolves to whether it found the lease (heartbeat) of a process that turned out to have stopped.
 */
async function requireUnused(rows: KeyvRows): Promise<boolean> {
  const read = async (): Promise<readonly Lease[]> =>
    leasesIn((await rows.read([keys.leases()])).get(keys.leases())?.value)?.leases ?? [];
  const others = (await read()).filter((lease) => lease.process.id !== THIS_PROCESS.id && !hasExited(lease));
  const running = await findRunning(others, (wait) => sleep(wait).then(read));
  if (running)
    throw new Error(`another Parlour (${describeHolder(running)}) is using it, and ${ONE_PROCESS_ONLY}`);
  return others.length > 0;
}

/**
 * Deletes the leases (heartbeats) of stopped processes, so that start-up does not wait a second time to see if they
 * renew.
 */
function dropLeases(store: Store): Promise<void> {
  return store.transact(async (transaction) => {
    const row = await transaction.get(keys.leases());
    if (row) transaction.set(keys.leases(), JSON.stringify({ ...JSON.parse(row), leases: [] }));
  });
}

/** Opens a store in the host's own Keyv, or rejects with one sentence that says why that Keyv cannot be used. */
export async function openKeyv(keyv: HostKeyv, deadlineMs: number): Promise<Store> {
  if (!isKeyv(keyv))
    throw new StoreError(
      "The store must be a URL or a Keyv. Wrap an adapter or a Map in new Keyv().",
      "unsaved",
    );
  let driver: JournalDriver | undefined;
  try {
    requireSuitable(keyv);
    inUse.add(keyv);
    const rows = new KeyvRows(keyv, deadlineMs);
    driver = new JournalDriver(rows, () => inUse.delete(keyv));
    const hasStaleLeases = await requireUnused(rows);
    await driver.start();
    const store = new OptimisticStore(driver, deadlineMs);
    if (hasStaleLeases) await dropLeases(store);
    return store;
  } catch (cause) {
    await driver?.close();
    throw new StoreError(`Cannot use this Keyv: ${reason(cause)}.`, "unsaved", { cause });
  }
}
