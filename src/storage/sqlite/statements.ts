import type { Binding, Database, Statement } from "./database.js";

const UTF8 = new TextDecoder();

/**
 * Runs SQL, preparing each statement once. After any error it drops the statements and the cached pages:
 * libsql would run a failed statement again with its old bindings, and a page that was misread may read well next time.
 */
export class Statements {
  readonly #prepared = new Map<string, Statement>();

  constructor(private readonly database: Database) {}

  exec(sql: string): void {
    this.#attempt(() => this.database.exec(sql));
  }

  run(sql: string, ...values: Binding[]): void {
    this.#attempt(() => this.#statement(sql).run(...values));
  }

  /** One value of a query's first row. */
  column(sql: string, name: string, ...values: Binding[]): unknown {
    const row = this.#attempt(() => this.#statement(sql).get(...values));
    return Reflect.get(Object(row), name);
  }

  /**
   * Runs a query for one JSON value. A call to libsql costs more than the rows in it, so each query gathers its own.
   * The text comes as bytes, because libsql aborts the process on any that is not UTF-8.
   */
  json<T>(query: string, ...values: Binding[]): T {
    const bytes = this.column(`SELECT CAST((${query}) AS BLOB) AS bytes`, "bytes", ...values);
    if (!(bytes instanceof Uint8Array || bytes instanceof ArrayBuffer))
      throw new Error("SQLite gave no answer");
    return JSON.parse(UTF8.decode(bytes));
  }

  /** Takes the file's write lock, or throws at once. Outside one, libsql can report a write that it never commits. */
  transaction<T>(work: () => T): T {
    this.exec("BEGIN IMMEDIATE");
    try {
      const result = work();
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
      // SQLite has rolled back by itself after some errors, and the next close makes up for a missed checkpoint.
    }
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
