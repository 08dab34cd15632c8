import KeyvPostgres from "@keyv/postgres";
import type { Keyv } from "keyv";
import pg from "pg";
import { type Change, type Columns, type Driver, entryOf, type Row } from "../driver.js";
import { failure } from "../failure.js";
import { textRows } from "../keyv.js";
import type { ServerClock } from "../server-clock.js";
import type { DueRows } from "../store.js";
import { commitSql, DUE, PAGE, PROBE_WRITES, TABLE } from "./sql.js";

/**
 * The PostgreSQL error codes after which a commit was certainly rolled back. That is all of them except a lost
 * connection, a shutdown, a failing disk and an internal error.
 */
const REFUSED = /^(?!08|40003|57P|58|XX)./;

interface CommitReply {
  readonly now: number;
  readonly refused: readonly number[];
}

/**
 * Whether a PostgreSQL error has one of these codes. A PANIC never matches, because the server may have been
 * committing.
 */
export function hasCode(error: unknown, codes: RegExp): boolean {
  return error instanceof pg.DatabaseError && error.severity !== "PANIC" && codes.test(error.code ?? "");
}

/** Returns the one row of a query's last statement. pg returns a list of results if there are several statements. */
export function lastRow<Row extends pg.QueryResultRow>(results: pg.QueryResult<Row>): Row {
  const row = [results].flat().at(-1)?.rows[0];
  if (row === undefined) throw new Error("PostgreSQL gave no answer");
  return row;
}

/** keyv's adapter, using Parlour's pool. The adapter's own pool is global, and crashes the process when the server restarts. */
class Adapter extends KeyvPostgres {
  constructor(pool: pg.Pool) {
    super({ table: TABLE });
    this.query = async (sql, values) => (await pool.query(sql, values)).rows;
  }

  /** The base class would create the table here and hide any failure, so `connectPostgres` creates it instead. */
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
    return this.#rows.getMany(keys);
  }

  async commit(changes: readonly Change[], sending: () => void): Promise<boolean[]> {
    const sql = commitSql(changes, this.clock, this.deadlineMs);
    const client = await this.pool.connect();
    sending();
    const results = await client.query<CommitReply>(sql).catch((error: unknown) => {
      // The connection may be stuck, or lead to a server that a failover left read-only.
      client.release(true);
      throw hasCode(error, REFUSED) ? failure(error, "unsaved") : error;
    });
    client.release();
    const { now, refused } = lastRow(results);
    this.clock.set(now);
    return changes.map((_, index) => !refused.includes(index));
  }

  async due(queue: string, until: number, limit: number): Promise<DueRows> {
    const { entries, next } = lastRow(await this.pool.query<DueRows>(DUE, [queue, until, limit]));
    return { entries, next: next ?? undefined };
  }

  async *scan(): AsyncIterable<readonly [string, Row]> {
    for (let after: string | null | undefined = null; after !== undefined; ) {
      const { rows }: { rows: Columns[] } = await this.pool.query<[...Columns]>(
        { text: PAGE, rowMode: "array" },
        [after],
      );
      yield* rows.map(entryOf);
      after = rows.at(-1)?.[0];
    }
  }

  async probe(): Promise<void> {
    await this.pool.query(PROBE_WRITES);
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}
