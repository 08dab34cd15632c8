import { BUSY } from "./database.js";
import type { Statements } from "./statements.js";

// Pages are small because each changed page is written whole, and most rows are well under a kilobyte.
// The log's limit is counted in pages, so it is raised to keep SQLite's usual 4 MiB. The cache is 16 MiB.
const SETUP = `
  PRAGMA busy_timeout = 0;
  PRAGMA page_size = 1024;
  PRAGMA cache_size = -16384;
  PRAGMA journal_mode = WAL;
  PRAGMA wal_autocheckpoint = 4096;
  PRAGMA synchronous = FULL;
  PRAGMA secure_delete = ON;
  CREATE TABLE IF NOT EXISTS parlour (key TEXT PRIMARY KEY NOT NULL, value TEXT NOT NULL)`;
const ADD_DUE_COLUMNS =
  "ALTER TABLE parlour ADD COLUMN due_queue TEXT; ALTER TABLE parlour ADD COLUMN due_at INTEGER";
const CREATE_DUE_INDEX =
  "CREATE INDEX IF NOT EXISTS parlour_due ON parlour (due_queue, due_at, key) WHERE due_at IS NOT NULL";
/**
 * Counts the requests, not yet met, to rewrite the file so that no trace of deleted rows remains. The count is kept in
 * the file's header, where it survives a crash.
 */
const SCRUBS_OWED = "SELECT user_version FROM pragma_user_version";
const INTEGRITY = "SELECT json_group_array(integrity_check) FROM pragma_integrity_check";
/** The lines of an integrity check that do not report damage. A page that is never used only wastes space. */
const HARMLESS = /^ok$|^\*\*\* in database|never used$/;

export const hasTable = (sql: Statements): boolean =>
  sql.json<number>("SELECT count(*) FROM sqlite_schema WHERE name = 'parlour'") > 0;

export const hasDueColumns = (sql: Statements): boolean =>
  sql.json<number>("SELECT count(*) FROM pragma_table_info('parlour') WHERE name = 'due_at'") > 0;

/** Creates the table. A table from version 1.0 is given the columns and index for rows' scheduled times. */
export async function setUp(sql: Statements): Promise<void> {
  sql.exec(SETUP);
  if (!hasDueColumns(sql)) {
    await sql.transaction(() => {
      // Another process may have added them while this one waited for the lock.
      if (!hasDueColumns(sql)) sql.exec(`${ADD_DUE_COLUMNS}; ${CREATE_DUE_INDEX}`);
    });
  }
  // A file that was recovered by hand may have the columns without the index.
  sql.exec(CREATE_DUE_INDEX);
}

export function passesIntegrityCheck(sql: Statements): boolean {
  return sql.json<string[]>(INTEGRITY).every((text) => text.split("\n").every((line) => HARMLESS.test(line)));
}

export function oweScrub(sql: Statements): Promise<void> {
  return sql.transaction(() => sql.exec(`PRAGMA user_version = ${sql.json<number>(SCRUBS_OWED) + 1}`));
}

/**
 * Rewrites the whole file if that has been requested, because old copies of a deleted row remain in pages' spare room.
 */
export async function scrubIfOwed(sql: Statements): Promise<boolean> {
  const owed = sql.json<number>(SCRUBS_OWED);
  if (owed === 0) return false;
  sql.exec("VACUUM");
  await sql.transaction(() => {
    // If another process has requested a rewrite in the meantime, its request must stay recorded.
    if (sql.json<number>(SCRUBS_OWED) === owed) sql.exec("PRAGMA user_version = 0");
  });
  return true;
}

/**
 * Moves the write-ahead log's pages into the database file. This fails while another connection is reading old pages.
 */
export function emptyLog(sql: Statements): void {
  if (sql.column("PRAGMA wal_checkpoint(TRUNCATE)", "busy")) throw new Error(BUSY);
}
