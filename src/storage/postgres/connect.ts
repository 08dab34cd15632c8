import type pg from "pg";
import type { Access, Driver } from "../driver.js";
import { reason } from "../failure.js";
import { SetUpError } from "../remedies.js";
import { ServerClock } from "../server-clock.js";
import { hasCode, lastRow, PostgresDriver } from "./driver.js";
import { createPool } from "./pool.js";
import { INSPECT, type Inspection, setUpSql, TABLE } from "./sql.js";

const NOT_ALLOWED = /^42501/;

/**
 * Sets up only what the inspection shows to be missing, because a role that may use the table may not be allowed to
 * alter it.
 */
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

export async function connectPostgres(
  url: string,
  access: Access,
  deadlineMs: number,
): Promise<Driver | undefined> {
  const [pool, clock] = [createPool(url, deadlineMs), new ServerClock()];
  let driver: Driver | undefined;
  try {
    const found = lastRow(await pool.query<Inspection>(INSPECT));
    clock.set(found.now);
    if (access !== "read") await setUp(pool, found, access === "write" ? "COMMIT" : "ROLLBACK");
    if (found.hasTable || access === "write") driver = new PostgresDriver(pool, clock, deadlineMs);
    return driver;
  } finally {
    if (driver === undefined) await pool.end();
  }
}
