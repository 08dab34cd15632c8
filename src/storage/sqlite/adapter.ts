import { EventEmitter } from "node:events";
import type { KeyvStoreAdapter, StoredData } from "keyv";
import { asValue, PAGE_ROWS } from "../driver.js";
import type { Database } from "./database.js";
import { Statements } from "./statements.js";

// Each changed page is written whole, and most rows are well under a kilobyte.
const SETUP = `
  PRAGMA busy_timeout = 0;
  PRAGMA page_size = 1024;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  CREATE TABLE IF NOT EXISTS parlour (key TEXT PRIMARY KEY NOT NULL, value TEXT NOT NULL);`;

/** Text is fetched as bytes and decoded here, because libsql aborts the process on a row that is not UTF-8. */
const KEY = "CAST(key AS BLOB) AS keyBytes";
const VALUE = "CAST(value AS BLOB) AS valueBytes";
const SELECT = `SELECT ${KEY}, ${VALUE} FROM parlour WHERE key = ?`;
const PAGE = `SELECT ${KEY}, ${VALUE} FROM parlour WHERE key >= ? ORDER BY key LIMIT ${PAGE_ROWS}`;
const UPSERT = "INSERT INTO parlour VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value";
const DELETE = "DELETE FROM parlour WHERE key = ?";
const UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });

function column(row: unknown, name: "key" | "value"): string {
  return UTF8.decode(Reflect.get(Object(row), `${name}Bytes`));
}

/**
 * A keyv adapter over either SQLite driver. Writes wait in `staged` until `commit` lands them in one step,
 * so a reader on this connection never sees what might yet be rolled back.
 */
export class SqliteAdapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = { dialect: "sqlite" };
  staged = new Map<string, string | undefined>();
  readonly #sql: Statements;

  constructor(private readonly database: Database) {
    super();
    this.#sql = new Statements(database);
    this.#sql.exec(SETUP);
  }

  async get<Value>(key: string): Promise<StoredData<Value>> {
    const row = this.#sql.get(SELECT, key);
    if (row === undefined) return undefined;
    if (column(row, "key") !== key) throw new Error("SQLite answered with another row");
    return asValue<Value>(column(row, "value"));
  }

  async set(key: string, value: string): Promise<void> {
    this.staged.set(key, value);
  }

  async delete(key: string): Promise<boolean> {
    this.staged.set(key, undefined);
    return true;
  }

  async clear(): Promise<void> {
    for await (const [key] of this.iterator()) await this.delete(key);
  }

  /** No cursor stays open between pages, so rows may come and go meanwhile. */
  async *iterator(): AsyncGenerator<[string, string], void> {
    let last: string | undefined;
    for (;;) {
      const page = this.#sql.all(PAGE, last ?? "");
      for (const row of page) {
        const key = column(row, "key");
        if (key !== last) yield [key, column(row, "value")];
        last = key;
      }
      if (page.length < PAGE_ROWS) return;
    }
  }

  /** Takes the database's write lock, or throws at once. Outside one, libsql can report a write that it never commits. */
  begin(): void {
    this.#sql.exec("BEGIN IMMEDIATE");
  }

  commit(): void {
    for (const [key, value] of this.staged) {
      if (value === undefined) this.#sql.run(DELETE, key);
      else this.#sql.run(UPSERT, key, value);
    }
    this.#sql.exec("COMMIT");
    this.staged = new Map();
  }

  rollBack(): void {
    this.staged = new Map();
    this.#attempt("ROLLBACK");
  }

  async disconnect(): Promise<void> {
    // libsql closes only once its statements are collected, which would leave recent moves in the log file.
    this.#attempt("PRAGMA wal_checkpoint(TRUNCATE)");
    this.database.close();
  }

  #attempt(sql: string): void {
    try {
      this.#sql.exec(sql);
    } catch {
      // SQLite has rolled back by itself after some errors, and the next start makes up for a missed checkpoint.
    }
  }
}
