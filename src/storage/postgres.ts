import KeyvPostgres from "@keyv/postgres";
import type { Keyv } from "keyv";
import pg from "pg";
import type { Call } from "./call.js";
import { type Driver, everyRow, type Hold, PAGE_ROWS, textRows, type Writes, writeRows } from "./driver.js";

const TABLE = "parlour";
const CONNECTIONS = 10;

function lockSql(key: string): string {
  return `SELECT pg_advisory_xact_lock(hashtextextended(${pg.escapeLiteral(key)}, 0))`;
}

/** keyv's adapter on a connection of ours. Its own pool is global, and crashes the process when the server restarts. */
class Adapter extends KeyvPostgres {
  constructor(connection: pg.Pool | pg.PoolClient) {
    super({ table: TABLE, iterationLimit: PAGE_ROWS });
    this.query = async (sql, values) => (await connection.query(sql, values)).rows;
  }

  /** The base class calls this to make the table, and would hide a failure to; `makeTable` does that instead. */
  override async connect(): Promise<KeyvPostgres["query"]> {
    return async () => [];
  }
}

/** One SQL transaction. Its advisory locks end with it, so a write can never land without them. */
class PostgresHold implements Hold {
  #stage: "open" | "committing" | "committed" = "open";

  constructor(
    private readonly client: pg.PoolClient,
    private readonly rows: Keyv<string>,
    private readonly call: Call,
  ) {}

  async lock(key: string): Promise<void> {
    await this.client.query(lockSql(key));
  }

  get(key: string): Promise<string | undefined> {
    return this.rows.get(key);
  }

  async commit(writes: Writes): Promise<void> {
    this.#stage = "committing";
    await writeRows(this.rows, writes);
    this.call.sending(writes);
    await this.client.query("COMMIT");
    this.#stage = "committed";
  }

  release(): void {
    const { client } = this;
    if (this.#stage === "committed") client.release();
    // Dropping the connection rolls back too. It may be stuck, or lead to a server that a failover left read-only.
    else if (this.#stage === "committing" || this.call.late) client.release(true);
    else {
      client.query("ROLLBACK").then(
        () => client.release(),
        () => client.release(true),
      );
    }
  }
}

class PostgresDriver implements Driver {
  readonly #rows: Keyv<string>;
  /** A keyv cannot be told which connection a call is for, so each connection has its own, on its own adapter. */
  readonly #rowsOn = new WeakMap<pg.PoolClient, Keyv<string>>();
  readonly #begin: string;

  constructor(
    private readonly pool: pg.Pool,
    deadlineMs: number,
  ) {
    this.#rows = textRows(new Adapter(pool));
    // A stricter level would read from before the lock was won. The timeouts free the locks of a host that vanishes.
    this.#begin = `BEGIN ISOLATION LEVEL READ COMMITTED;
      SET LOCAL lock_timeout = ${deadlineMs}; SET LOCAL idle_in_transaction_session_timeout = ${deadlineMs};`;
  }

  async hold(key: string, call: Call): Promise<Hold> {
    const client = await this.pool.connect();
    const rows = this.#rowsOn.get(client) ?? textRows(new Adapter(client));
    this.#rowsOn.set(client, rows);
    try {
      call.throwIfLate();
      await client.query(this.#begin + lockSql(key));
    } catch (error) {
      client.release(true);
      throw error;
    }
    return new PostgresHold(client, rows, call);
  }

  read(key: string): Promise<string | undefined> {
    return this.#rows.get(key);
  }

  async *scan(): AsyncIterable<readonly [string, string]> {
    // The adapter's iterator reports a failure as an event, and then ends as if it had finished.
    const failures: unknown[] = [];
    yield* everyRow(textRows(new Adapter(this.pool).on("error", (error) => failures.push(error))));
    if (failures.length > 0) throw failures[0];
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}

/** It looks first, since a role that may use the table need not be allowed to make one. */
async function makeTable(pool: pg.Pool): Promise<void> {
  const found = await pool.query(`SELECT 1 WHERE to_regclass('public.${TABLE}') IS NOT NULL`);
  if (found.rowCount === 1) return;
  await pool.query(`${lockSql(TABLE)};
    CREATE TABLE IF NOT EXISTS public.${TABLE} (key TEXT COLLATE "C" PRIMARY KEY, value TEXT NOT NULL)`);
}

export async function postgresDriver(url: string, deadlineMs: number): Promise<Driver> {
  const pool = new pg.Pool({
    connectionString: url,
    max: CONNECTIONS,
    connectionTimeoutMillis: deadlineMs,
    query_timeout: deadlineMs,
    // An idle connection to a frozen server never finishes closing, and must not keep the process alive.
    allowExitOnIdle: true,
    fallback_application_name: "parlour",
  });
  // A broken connection fails its next query and leaves the pool; unheard, its event would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  try {
    await makeTable(pool);
  } catch (error) {
    await pool.end();
    throw error;
  }
  return new PostgresDriver(pool, deadlineMs);
}
