import { BUSY, isDamaged } from "./database.js";
import type { Statements } from "./statements.js";

export const CREATE_TABLE =
  "CREATE TABLE IF NOT EXISTS parlour (key TEXT PRIMARY KEY NOT NULL, value TEXT NOT NULL)";
// Each changed page is written whole, and most rows are well under a kilobyte. The cache is 16 MiB.
// The log's limit is counted in pages, so it is raised to keep SQLite's usual 4 MiB.
const SETUP = `
  PRAGMA busy_timeout = 0;
  PRAGMA page_size = 1024;
  PRAGMA cache_size = -16384;
  PRAGMA journal_mode = WAL;
  PRAGMA wal_autocheckpoint = 4096;
  PRAGMA synchronous = FULL;
  PRAGMA secure_delete = ON;
  ${CREATE_TABLE}`;
export const HAS_DUE_COLUMNS = "SELECT count(*) FROM pragma_table_info('parlour') WHERE name = 'due_at'";
const ADD_DUE_COLUMNS =
  "ALTER TABLE parlour ADD COLUMN due_queue TEXT; ALTER TABLE parlour ADD COLUMN due_at INTEGER";
const CREATE_DUE_INDEX =
  "CREATE INDEX IF NOT EXISTS parlour_due ON parlour (due_queue, due_at, key) WHERE due_at IS NOT NULL";
/**
 * CREATE INDEX reads every row, and so fails at a damaged page. While no row can be due, the index is as well made on
 * an empty table and handed over.
 */
const CREATE_EMPTY_DUE_INDEX = `
  CREATE TABLE empty (key, due_queue, due_at);
  ${CREATE_DUE_INDEX.replace("ON parlour", "ON empty")};
  PRAGMA writable_schema = ON;
  UPDATE sqlite_schema SET tbl_name = 'parlour', sql = replace(sql, 'ON empty', 'ON parlour') WHERE name = 'parlour_due';
  PRAGMA writable_schema = RESET;
  DROP TABLE empty`;
const KEY_INDEX = "sqlite_autoindex_parlour_1";
/**
 * How to read each index through, and how to replace it. DROP INDEX and REINDEX would have to read the damaged page,
 * so the old pages are left unused, for a scrub to take back.
 */
const INDEXES = [
  {
    walk: "SELECT count(due_at) FROM parlour INDEXED BY parlour_due WHERE due_at IS NOT NULL",
    replace: `
      PRAGMA writable_schema = ON;
      DELETE FROM sqlite_schema WHERE name = 'parlour_due';
      PRAGMA writable_schema = RESET;
      ${CREATE_DUE_INDEX}`,
  },
  {
    walk: `SELECT count(key || '') FROM parlour INDEXED BY ${KEY_INDEX}`,
    replace: `
      CREATE UNIQUE INDEX fresh ON parlour (key);
      PRAGMA writable_schema = ON;
      UPDATE sqlite_schema SET rootpage = (SELECT rootpage FROM sqlite_schema WHERE name = 'fresh')
        WHERE name = '${KEY_INDEX}';
      DELETE FROM sqlite_schema WHERE name = 'fresh'`,
  },
];
/** The scrubs that are owed are counted in the file's header, where the count outlasts a crash. */
const SCRUBS_OWED = "SELECT user_version FROM pragma_user_version";

/** Makes the table, or adds the due index to one that lacks it. */
export function setUp(sql: Statements): void {
  sql.exec(SETUP);
  const hasDueColumns = (): boolean => sql.json<number>(HAS_DUE_COLUMNS) > 0;
  const addDueIndex = (create: string): void =>
    sql.transaction(() => {
      // Another process may have got there first.
      if (!hasDueColumns()) sql.exec(`${ADD_DUE_COLUMNS}; ${create}`);
    });
  try {
    if (!hasDueColumns()) addDueIndex(CREATE_DUE_INDEX);
  } catch (error) {
    if (!isDamaged(error)) throw error;
    addDueIndex(CREATE_EMPTY_DUE_INDEX);
  }
  // A repair by hand may have left the index out.
  sql.exec(CREATE_DUE_INDEX);
}

export function rebuildDamagedIndexes(sql: Statements): void {
  for (const { walk, replace } of INDEXES) {
    try {
      sql.json(walk);
    } catch (error) {
      if (!isDamaged(error)) throw error;
      replaceIndex(sql, replace);
    }
  }
}

function replaceIndex(sql: Statements, replace: string): void {
  try {
    sql.transaction(() => {
      sql.exec(replace);
      oweScrub(sql);
    });
  } finally {
    // A rollback brings the old index back without telling this connection, whose writes would then pass it by.
    sql.exec("PRAGMA writable_schema = RESET");
  }
}

/** To be called in a transaction. */
export function oweScrub(sql: Statements): void {
  sql.exec(`PRAGMA user_version = ${sql.json<number>(SCRUBS_OWED) + 1}`);
}

/** Rewrites the whole file, since old copies of a row linger wherever a page has room to spare. */
export function scrubIfOwed(sql: Statements): boolean {
  const owed = sql.json<number>(SCRUBS_OWED);
  if (owed === 0) return false;
  sql.exec("VACUUM");
  sql.transaction(() => {
    // One that another process has asked for meanwhile is still owed.
    if (sql.json<number>(SCRUBS_OWED) === owed) sql.exec("PRAGMA user_version = 0");
  });
  return true;
}

/** Moves the log's pages into the file. Old pages stay in both for as long as another connection is reading them. */
export function emptyLog(sql: Statements): void {
  if (sql.column("PRAGMA wal_checkpoint(TRUNCATE)", "busy")) throw new Error(BUSY);
}
