import { existsSync } from "node:fs";
import { IN_MEMORY } from "../address.js";
import type { Access, Driver } from "../driver.js";
import { makePrivate, READ, requireAccess, requireWritable } from "./access.js";
import { type Database, damagedFile, isDamaged, openDatabase, whenFree } from "./database.js";
import { SqliteDriver } from "./driver.js";
import { hasDueColumns, hasTable, setUp } from "./file.js";
import { Statements } from "./statements.js";

export async function connectSqlite(
  path: string,
  access: Access,
  deadlineMs: number,
): Promise<Driver | undefined> {
  if (path !== IN_MEMORY) {
    if (access !== "read") requireWritable(path);
    if (access === "write") makePrivate(path);
  }
  const exists = path !== IN_MEMORY && existsSync(path);
  if (exists) requireAccess(path, READ);
  // Opening a missing file would create it. An empty database in memory still shows that Node has a SQLite driver.
  return sqliteDriver(await openDatabase(exists ? path : IN_MEMORY), access, deadlineMs);
}

/** Makes a driver of an open database, or closes the database if it cannot. */
export async function sqliteDriver(
  database: Database,
  access: Access,
  deadlineMs: number,
): Promise<Driver | undefined> {
  const sql = new Statements(database);
  let driver: Driver | undefined;
  try {
    driver = await whenFree(deadlineMs, async () => {
      if (access === "write") await setUp(sql);
      const isUsable = access === "read" ? hasTable(sql) : hasDueColumns(sql);
      return isUsable ? new SqliteDriver(sql, access, deadlineMs) : undefined;
    });
    return driver;
  } catch (error) {
    throw isDamaged(error) ? damagedFile(error) : error;
  } finally {
    if (driver === undefined) sql.close();
  }
}
