import type { Binding, Database, Statement } from "./database.js";

const UTF8 = new TextDecoder();

/**
 * Runs SQL, preparing each statement once. After any error it drops the prepared statements, because libsql would run
 * a failed one again with its old bindings. It also drops the cached pages, because one of them may have been misread.
 */
export class Statements {
  readonly #prepared = new Map<string, Statement>();

  constructor(private readonly database: Database) {}

  exec(sql: string): void {
    this.#attempt(() => this.database.exec(sql));
  }

  /** Returns the number of rows that changed. */
  run(sql: string, ...values: Binding[]): number {
    return Number(this.#attempt(() => this.#statement(sql).run(...values)).changes);
  }

  column(sql: string, name: string, ...values: Binding[]): unknown {
    const row = this.#attempt(() => this.#statement(sql).get(...values));
    return Reflect.get(Object(row), name);
  }

  /**
   * Runs a query that returns one JSON value. Each call to libsql is slow, so queries gather their rows into an array.
   * The JSON is fetched as bytes, because libsql aborts the process on text that is not valid UTF-8.
   */
  json<T>(query: string, ...values: Binding[]): T {
    const bytes = this.column(`SELECT CAST((${query}) AS BLOB) AS bytes`, "bytes", ...values);
    if (!(bytes instanceof Uint8Array || bytes instanceof ArrayBuffer))
      throw new Error("SQLite gave no answer");
    return JSON.parse(UTF8.decode(bytes));
  }

  /**
   * Runs `work` in a transaction, and throws at once if the file is locked. Writes must use it, because outside a
   * transaction libsql can report a write that it never commits.
   */
  async transaction<T>(work: () => T | Promise<T>): Promise<T> {
    this.exec("BEGIN IMMEDIATE");
    try {
      const result = await work();
      this.exec("COMMIT");
      return result;
    } catch (error) {
      this.execIfAble("ROLLBACK");
      throw error;
    }
  }

  execIfAble(sql: string): void {
    try {
      this.exec(sql);
    } catch {
      // After some errors SQLite has already rolled back. A missed checkpoint is made at the next close.
    }
  }

  close(): void {
    this.database.close();
  }

  #statement(sql: string): Statement {
    const statement = this.#prepared.get(sql) ?? this.database.prepare(sql);
    this.#prepared.set(sql, statement);
    return statement;
  }

  #attempt<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      this.#prepared.clear();
      this.database.exec("PRAGMA shrink_memory");
      throw error;
    }
  }
}
