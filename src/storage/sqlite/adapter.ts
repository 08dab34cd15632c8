import { EventEmitter } from "node:events";
import type { KeyvStoreAdapter, StoredData } from "keyv";
import { asValue, PAGE_ROWS } from "../driver.js";
import type { Database, Statement } from "./database.js";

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
  readonly #select: Statement;
  readonly #page: Statement;
  readonly #upsert: Statement;
  readonly #delete: Statement;

  constructor(private readonly database: Database) {
    super();
    database.exec(SETUP);
    this.#select = database.prepare(`SELECT ${VALUE} FROM parlour WHERE key = ?`);
    this.#page = database.prepare(
      `SELECT ${KEY}, ${VALUE} FROM parlour WHERE key >= ? ORDER BY key LIMIT ${PAGE_ROWS}`,
    );
    this.#upsert = database.prepare(
      "INSERT INTO parlour VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value",
    );
    this.#delete = database.prepare("DELETE FROM parlour WHERE key = ?");
  }

  async get<Value>(key: string): Promise<StoredData<Value>> {
    const row = this.#select.get(key);
    return row === undefined ? undefined : asValue<Value>(column(row, "value"));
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
      const page = this.#page.all(last ?? "");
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
    this.database.exec("BEGIN IMMEDIATE");
  }

  commit(): void {
    for (const [key, value] of this.staged) {
      if (value === undefined) this.#delete.run(key);
      else this.#upsert.run(key, value);
    }
    this.database.exec("COMMIT");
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
      this.database.exec(sql);
    } catch {
      // SQLite has rolled back by itself after some errors, and the next start makes up for a missed checkpoint.
    }
  }
}
