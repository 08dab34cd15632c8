import { Mutex } from "redis-semaphore";
import type { Connection } from "./connection.js";

/** How long a dead process's lock outlives it. A living one renews its lease. */
const LEASE_MS = 2000;
const RETRY_MS = 5;

type LockClient = ConstructorParameters<typeof Mutex>[0];

/** The few ioredis calls that the lock library makes, sent on the connection that keyv uses. */
export function lockClient(connection: Connection): LockClient {
  const command =
    (name: string) =>
    (...values: unknown[]): Promise<unknown> =>
      connection.send(name, ...values.map(String));
  return {
    set: command("SET"),
    get: command("GET"),
    eval: command("EVAL"),
    evalsha: command("EVALSHA"),
    zrem: command("ZREM"),
  };
}

/** A lock that lapses unless it is renewed. Its holder may not know that it has, so the commit checks. */
export class Lease extends Mutex {
  constructor(client: LockClient, key: string, deadlineMs: number) {
    super(client, key, {
      lockTimeout: LEASE_MS,
      refreshInterval: LEASE_MS / 4,
      acquireTimeout: deadlineMs,
      retryInterval: RETRY_MS,
      onLockLost: () => {},
    });
  }

  /** The Redis key, which holds `identifier` for as long as the lease lasts. */
  get key(): string {
    return this._key;
  }

  /** The library renews on a timer, where a failure would be an unhandled rejection. The next renewal tries again. */
  protected override _refresh(): Promise<boolean> {
    return super._refresh().catch(() => true);
  }
}
