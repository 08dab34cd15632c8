import type { Database, Statement } from "./database.js";

/**
 * Runs SQL, preparing each statement once, and afresh after any error.
 * A libsql statement that has failed ignores its new bindings, and runs again with the old ones.
 */
export class Statements {
  readonly #prepared = new Map<string, Statement>();

  constructor(private readonly database: Database) {}

  exec(sql: string): void {
    this.#attempt(() => this.database.exec(sql));
  }

  run(sql: string, ...values: string[]): void {
    this.#attempt(() => this.#statement(sql).run(...values));
  }

  get(sql: string, ...values: string[]): unknown {
    return this.#attempt(() => this.#statement(sql).get(...values));
  }

  all(sql: string, ...values: string[]): unknown[] {
    return this.#attempt(() => this.#statement(sql).all(...values));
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
      throw error;
    }
  }
}
