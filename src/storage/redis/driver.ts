import type { Keyv } from "keyv";
import type { Call } from "../call.js";
import { type Driver, everyRow, type Hold, textRows, type Writes } from "../driver.js";
import { NAMESPACE, RedisAdapter } from "./adapter.js";
import { Connection } from "./connection.js";
import { Lease, lockClient } from "./lease.js";

/**
 * Checks the locks, writes and unlocks in one step, which keyv's own writes cannot do.
 * KEYS are the locks, the rows to set and the rows to delete. ARGV is the number of locks, their ids and the values.
 * Redis refuses a script for want of memory only at its first write, so it never stops half-way.
 */
const COMMIT = `
local locks = tonumber(ARGV[1])
for i = 1, locks do
  if redis.call("GET", KEYS[i]) ~= ARGV[i + 1] then return "a lock ran out before the commit" end
end
for i = locks + 1, #KEYS do
  local reply = ARGV[i + 1] and redis.pcall("SET", KEYS[i], ARGV[i + 1]) or redis.pcall("DEL", KEYS[i])
  if type(reply) == "table" and reply.err then return reply.err end
end
return redis.call("DEL", unpack(KEYS, 1, locks))`;

class RedisHold implements Hold {
  readonly #leases: Lease[] = [];
  #committed = false;

  constructor(
    private readonly driver: RedisDriver,
    private readonly call: Call,
  ) {}

  async lock(key: string): Promise<void> {
    const lease = this.driver.lease(key);
    await lease.acquire();
    if (this.call.late) letGo(lease);
    this.call.throwIfLate();
    this.#leases.push(lease);
  }

  get(key: string): Promise<string | undefined> {
    return this.driver.read(key);
  }

  async commit(writes: Writes): Promise<void> {
    const { adapter, connection } = this.driver;
    const keys = this.#leases.map((lease) => lease.key);
    const values = [String(keys.length), ...this.#leases.map((lease) => lease.identifier)];
    const deleted: string[] = [];
    for (const [key, value] of writes) {
      (value === undefined ? deleted : keys).push(adapter.rowKey(key));
      if (value !== undefined) values.push(value);
    }
    const client = await connection.ready();
    this.call.sending(writes);
    const reply = await client.eval(COMMIT, { keys: [...keys, ...deleted], arguments: values });
    if (typeof reply === "string") {
      this.call.outcome = "unsaved";
      throw new Error(reply);
    }
    this.#committed = true;
  }

  release(): void {
    for (const lease of this.#leases) {
      if (this.#committed) lease.stopRefresh();
      else letGo(lease);
    }
  }
}

/** A lease that cannot be given back runs out by itself. */
function letGo(lease: Lease): void {
  lease.release().catch(() => {});
}

class RedisDriver implements Driver {
  readonly adapter: RedisAdapter;
  readonly lease: (key: string) => Lease;
  readonly #rows: Keyv<string>;

  constructor(
    readonly connection: Connection,
    deadlineMs: number,
  ) {
    const client = lockClient(connection);
    this.lease = (key) => new Lease(client, `${NAMESPACE}:${key}`, deadlineMs);
    this.adapter = new RedisAdapter(connection);
    this.#rows = textRows(this.adapter, NAMESPACE);
  }

  async hold(key: string, call: Call): Promise<Hold> {
    const hold = new RedisHold(this, call);
    await hold.lock(key);
    return hold;
  }

  read(key: string): Promise<string | undefined> {
    return this.#rows.get(key);
  }

  scan(): AsyncIterable<readonly [string, string]> {
    return everyRow(this.#rows);
  }

  suspect(): void {
    this.connection.probe();
  }

  async close(): Promise<void> {
    this.connection.close();
  }
}

export async function redisDriver(url: string, deadlineMs: number): Promise<Driver> {
  const connection = new Connection(url, deadlineMs);
  try {
    await connection.check();
  } catch (error) {
    connection.close();
    throw error;
  }
  return new RedisDriver(connection, deadlineMs);
}
