import KeyvPostgres from "@keyv/postgres";
import type { Keyv } from "keyv";
import pg from "pg";
import { type Change, type Conflict, type Driver, PAGE_ROWS } from "../driver.js";
import { failure, RowError } from "../failure.js";
import { everyRow, textRows } from "../keyv.js";
import type { ServerClock } from "../server-clock.js";
import type { DueRows } from "../store.js";
import { commitSql, DUE, PROBE_WRITES, TABLE } from "./sql.js";

/** The SQLSTATEs of bad data, a broken constraint, a row past a limit and a damaged page. */
const REFUSED_ROW = /^(22|23|54|XX00[12])/;
/** Any other is a rollback, but for those of a lost connection, a shutdown, a failing disk or a pooler's own fault. */
const REFUSED = /^(?!08|40003|57P|58|XX)./;

interface CommitReply {
  readonly now: number;
  readonly conflicts: readonly { readonly id: number; readonly key: string | null }[];
}

/** A server that panics may have done so while committing, whatever the code. */
export function hasCode(error: unknown, codes: RegExp): boolean {
  return error instanceof pg.DatabaseError && error.severity !== "PANIC" && codes.test(error.code ?? "");
}

function rethrow(error: unknown): never {
  if (hasCode(error, REFUSED_ROW)) throw new RowError(error);
  throw hasCode(error, REFUSED) ? failure(error, "unsaved") : error;
}

/** The answer to a query whose last statement gives one row. pg gives a list of results for several statements. */
export function lastRow<Row extends pg.QueryResultRow>(results: pg.QueryResult<Row>): Row {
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

  /** The base class calls this to make the table, and would hide a failure to, so the backend does that instead. */
  override async connect(): Promise<KeyvPostgres["query"]> {
    return async () => [];
  }
}

export class PostgresDriver implements Driver {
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

  async probe(): Promise<void> {
    await this.pool.query(PROBE_WRITES);
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}
