import KeyvPostgres from "@keyv/postgres";
import type { Keyv } from "keyv";
import pg from "pg";
import { type Change, type Conflict, type Driver, PAGE_ROWS } from "../driver.js";
import { failure, RowError, reason } from "../failure.js";
import { everyRow, textRows } from "../keyv.js";
import { ServerClock } from "../server-clock.js";
import type { DueRows } from "../store.js";
import { commitSql, DUE, INSPECT, SET_UP, TABLE } from "./sql.js";

const CONNECTIONS = 10;

/** The SQLSTATEs of bad data, a broken constraint, a row past a limit and a damaged page. */
const REFUSED_ROW = /^(22|23|54|XX00[12])/;
/** Those of a read-only server, a rollback, a missing right or table, a full server and a lock that never came. */
const REFUSED = /^(25|40|42|53|55)/;
const NOT_ALLOWED = /^42501/;

interface CommitReply {
  readonly now: number;
  readonly conflicts: readonly { readonly id: number; readonly key: string | null }[];
}

/** A server that panics may have done so while committing, whatever the code. */
function hasCode(error: unknown, codes: RegExp): boolean {
  return error instanceof pg.DatabaseError && error.severity !== "PANIC" && codes.test(error.code ?? "");
}

function rethrow(error: unknown): never {
  if (hasCode(error, REFUSED_ROW)) throw new RowError(error);
  throw hasCode(error, REFUSED) ? failure(error, "unsaved") : error;
}

/** The answer to a query whose last statement gives one row. pg gives a list of results for several statements. */
function lastRow<Row extends pg.QueryResultRow>(results: pg.QueryResult<Row>): Row {
  const row = [results].flat().at(-1)?.rows[0];
  if (row === undefined) throw new Error("PostgreSQL gave no answer");
  return row;
}

/** keyv's adapter on a pool of ours. Its own is global, and crashes the process when the server restarts. */
class Adapter extends KeyvPostgres {
  constructor(pool: pg.Pool) {
    super({ table: TABLE, iterationLimit: PAGE_ROWS });
    this.query = async (sql, values) => (await pool.query(sql, values)).rows;
  }

  /** The base class calls this to make the table, and would hide a failure to; `setUp` does that instead. */
  override async connect(): Promise<KeyvPostgres["query"]> {
    return async () => [];
  }
}

class PostgresDriver implements Driver {
  readonly #rows: Keyv<string>;

  constructor(
    private readonly pool: pg.Pool,
    private readonly clock: ServerClock,
    private readonly deadlineMs: number,
  ) {
    this.#rows = textRows(new Adapter(pool));
  }

  read(keys: string[]): Promise<(string | undefined)[]> {
    return this.#rows.getMany(keys).catch(rethrow);
  }

  async commit(changes: readonly Change[], sending: () => void): Promise<(Conflict | undefined)[]> {
    const sql = commitSql(changes, this.clock, this.deadlineMs);
    const client = await this.pool.connect();
    sending();
    const results = await client.query<CommitReply>(sql).catch((error: unknown) => {
      // The connection may be stuck, or lead to a server that a failover left read-only.
      client.release(true);
      return rethrow(error);
    });
    client.release();
    const { now, conflicts } = lastRow(results);
    this.clock.set(now);
    const byIndex = new Map(conflicts.map(({ id, key }) => [id, { key: key ?? undefined }]));
    return changes.map((_, index) => byIndex.get(index));
  }

  async due(queue: string, until: number, limit: number): Promise<DueRows> {
    const { entries, next } = lastRow(await this.pool.query<DueRows>(DUE, [queue, until, limit]));
    return { entries, next: next ?? undefined };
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

/** It looks first, since a role that may use the table need not be allowed to make or alter it. */
async function setUp(pool: pg.Pool, clock: ServerClock): Promise<void> {
  const { now, ready } = lastRow(await pool.query<{ now: number; ready: boolean }>(INSPECT));
  clock.set(now);
  if (ready) return;
  await pool.query(SET_UP).catch((cause: unknown) => {
    if (!hasCode(cause, NOT_ALLOWED)) throw cause;
    throw new Error(
      `this role may not create or alter the table public.${TABLE} (${reason(cause)}), ` +
        "so start once as a role that may create tables in public and owns that one",
      { cause },
    );
  });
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
  const clock = new ServerClock();
  try {
    await setUp(pool, clock);
  } catch (error) {
    await pool.end();
    throw error;
  }
  return new PostgresDriver(pool, clock, deadlineMs);
}
