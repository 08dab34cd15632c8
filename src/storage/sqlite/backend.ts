import { existsSync } from "node:fs";
import { IN_MEMORY } from "../address.js";
import { type Backend, type Columns, PAGE_ROWS, pageOf } from "../driver.js";
import { keys } from "../keys.js";
import { makePrivate, READ, requireAccess, requireWritable } from "./access.js";
import { isDamaged, isTaken, openDatabase } from "./database.js";
import { sqliteDriver } from "./driver.js";
import { CREATE_TABLE, HAS_DUE_COLUMNS } from "./file.js";
import { Statements } from "./statements.js";

const HAS_TABLE = "SELECT count(*) FROM sqlite_schema WHERE name = 'parlour'";

/**
 * A row that outgrows the cache goes to the disk before it is rolled back. Its key is taken only during a copy, which
 * saves a query: after one, libsql would not close at once, and would leave its log files behind.
 */
const TRIAL_WRITE = `
  PRAGMA cache_size = 1;
  BEGIN IMMEDIATE;
  ${CREATE_TABLE};
  INSERT INTO parlour (key, value) VALUES ('${keys.copying()}', zeroblob(65536));
  ROLLBACK`;

const pageSql = (dueColumns: string): string =>
  `SELECT json_group_array(json_array(id, json_array(CAST(key AS TEXT), CAST(value AS TEXT), ${dueColumns})))
  FROM (SELECT rowid AS id, * FROM parlour WHERE rowid > ? ORDER BY rowid LIMIT ${PAGE_ROWS})`;

const INTEGRITY = "SELECT json_group_array(integrity_check) FROM pragma_integrity_check";
/** The lines of an integrity check that report no damage. An index that was rebuilt leaves its old pages unused. */
const HARMLESS = /^ok$|^\*\*\* in database|never used$/;

export async function hasDamagedPages(path: string, deadlineMs: number): Promise<boolean> {
  if (!existsSync(path)) return false;
  const database = await openDatabase(path);
  try {
    database.exec(`PRAGMA busy_timeout = ${deadlineMs}`);
    const report = new Statements(database).json<string[]>(INTEGRITY);
    return report.flatMap((text) => text.split("\n")).some((line) => !HARMLESS.test(line));
  } catch (error) {
    if (isDamaged(error)) return true;
    throw error;
  } finally {
    database.close();
  }
}

export function sqliteBackend(path: string, deadlineMs: number): Backend {
  const waitForLocks = `PRAGMA busy_timeout = ${deadlineMs}`;
  return {
    async open() {
      if (path !== IN_MEMORY) {
        requireWritable(path);
        makePrivate(path);
      }
      return sqliteDriver(await openDatabase(path), deadlineMs);
    },

    async check() {
      if (path !== IN_MEMORY) requireWritable(path);
      const exists = path === IN_MEMORY || existsSync(path);
      // With no file to try, this still shows that Node has a driver.
      const database = await openDatabase(exists ? path : IN_MEMORY);
      try {
        database.exec(`${waitForLocks}; SELECT count(*) FROM sqlite_schema`);
        try {
          database.exec(TRIAL_WRITE);
        } catch (error) {
          if (isTaken(error)) return "unfinished copy";
          if (!isDamaged(error)) throw error;
        }
        return exists ? "ready" : "not set up";
      } finally {
        database.close();
      }
    },

    async *pages() {
      if (!existsSync(path)) return;
      requireAccess(path, READ);
      const database = await openDatabase(path);
      try {
        const sql = new Statements(database);
        sql.exec(waitForLocks);
        if (sql.json<number>(HAS_TABLE) === 0) return;
        const query = pageSql(sql.json<number>(HAS_DUE_COLUMNS) > 0 ? "due_queue, due_at" : "NULL, NULL");
        for (let after: number | undefined = Number.MIN_SAFE_INTEGER; after !== undefined; ) {
          const rows: [id: number, columns: Columns][] = sql.json(query, after);
          yield pageOf(rows.map(([, columns]) => columns));
          after = rows.at(-1)?.[0];
        }
      } finally {
        database.close();
      }
    },
  };
}
