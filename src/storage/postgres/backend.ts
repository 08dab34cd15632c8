import type pg from "pg";
import { type Backend, type Columns, isBeingCopiedTo, pageOf } from "../driver.js";
import { reason } from "../failure.js";
import { SetUpError } from "../remedies.js";
import { ServerClock } from "../server-clock.js";
import { hasCode, lastRow, PostgresDriver } from "./driver.js";
import { createPool } from "./pool.js";
import { INSPECT, type Inspection, PAGE, setUpSql, TABLE } from "./sql.js";

const NOT_ALLOWED = /^42501/;

async function inspect(pool: pg.Pool): Promise<Inspection> {
  return lastRow(await pool.query<Inspection>(INSPECT));
}

/** It looks first, since a role that may use the table need not be allowed to make or alter it. */
async function setUp(pool: pg.Pool, found: Inspection, ending: "COMMIT" | "ROLLBACK"): Promise<void> {
  const sql = setUpSql(found);
  if (sql === undefined) return;
  await pool.query(`BEGIN; ${sql}; ${ending}`).catch((cause: unknown) => {
    if (!hasCode(cause, NOT_ALLOWED)) throw cause;
    throw new SetUpError(
      `this role may not create or alter the table public.${TABLE} (${reason(cause)})`,
      "start once as a role that may create tables in public and owns that one",
      { cause },
    );
  });
}

export function postgresBackend(url: string, deadlineMs: number): Backend {
  return {
    async open() {
      const [pool, clock] = [createPool(url, deadlineMs), new ServerClock()];
      try {
        const found = await inspect(pool);
        clock.set(found.now);
        await setUp(pool, found, "COMMIT");
      } catch (error) {
        await pool.end();
        throw error;
      }
      return new PostgresDriver(pool, clock, deadlineMs);
    },

    async check() {
      const pool = createPool(url, deadlineMs);
      try {
        const found = await inspect(pool);
        await setUp(pool, found, "ROLLBACK");
        if (!found.hasTable) return "not set up";
        const driver = new PostgresDriver(pool, new ServerClock(), deadlineMs);
        await driver.probe();
        return (await isBeingCopiedTo(driver)) ? "unfinished copy" : "ready";
      } finally {
        await pool.end();
      }
    },

    async *pages() {
      const pool = createPool(url, deadlineMs);
      try {
        if (!(await inspect(pool)).hasTable) return;
        for (let after: string | null | undefined = null; after !== undefined; ) {
          const { rows }: { rows: Columns[] } = await pool.query<[...Columns]>(
            { text: PAGE, rowMode: "array" },
            [after],
          );
          yield pageOf(rows);
          after = rows.at(-1)?.[0];
        }
      } finally {
        await pool.end();
      }
    },
  };
}
