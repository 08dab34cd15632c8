import { EventEmitter } from "node:events";
import type { KeyvStoreAdapter, StoredData } from "keyv";
import { PAGE_ROWS, type Snapshot } from "../driver.js";
import { asValue } from "../keyv.js";
import type { Statements } from "./statements.js";

/** A join, since IN would first build an index of the keys. */
const ROWS = `SELECT json_group_array(json_array(parlour.key, CAST(parlour.value AS TEXT)))
  FROM json_each(?) AS wanted CROSS JOIN parlour ON parlour.key = wanted.value`;
const TABLE_PAGE = `SELECT json_group_array(json_array(id, CAST(key AS TEXT), CAST(value AS TEXT)))
  FROM (SELECT rowid AS id, key, value FROM parlour WHERE rowid > ? ORDER BY rowid LIMIT ${PAGE_ROWS})`;
const INDEX_PAGE = `SELECT json_group_array(CAST(key AS TEXT))
  FROM (SELECT key FROM parlour WHERE key >= ? AND +rowid > ? ORDER BY key LIMIT ${PAGE_ROWS})`;

async function refuseWrite(): Promise<never> {
  throw new Error("Rows are written by a commit, not through keyv.");
}

/** A keyv adapter that reads and lists rows, over either SQLite driver. */
export class SqliteAdapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = { dialect: "sqlite" };
  readonly set = refuseWrite;
  readonly delete = refuseWrite;
  readonly clear = refuseWrite;

  constructor(private readonly sql: Statements) {
    super();
  }

  snapshot(keys: readonly string[]): Snapshot {
    const rows = new Map<string, string | undefined>();
    for (const key of keys) rows.set(key, undefined);
    for (const [key, value] of this.sql.json<[string, string][]>(ROWS, JSON.stringify(keys))) {
      if (!rows.has(key)) throw new Error("SQLite answered with another row");
      rows.set(key, value);
    }
    return rows;
  }

  async get<Value>(key: string): Promise<StoredData<Value>> {
    return (await this.getMany<Value>([key]))[0];
  }

  async getMany<Value>(keys: string[]): Promise<(Value | undefined)[]> {
    const rows = this.snapshot(keys);
    return keys.map((key) => asValue<Value>(rows.get(key)));
  }

  /** No cursor stays open between pages, so rows may come and go meanwhile. */
  async *iterator(): AsyncGenerator<[string, string], void> {
    let lastId = Number.MIN_SAFE_INTEGER;
    try {
      for (;;) {
        const page = this.sql.json<[number, string, string][]>(TABLE_PAGE, lastId);
        for (const [id, key, value] of page) {
          lastId = id;
          yield [key, value];
        }
        if (page.length < PAGE_ROWS) return;
      }
    } catch {
      yield* this.#oneByOne(lastId);
    }
  }

  /** The index of keys leads to the rows beyond a damaged page. They are all given before its error is thrown. */
  *#oneByOne(afterId: number): Generator<[string, string]> {
    let failure: unknown;
    for (const key of this.#keys(afterId)) {
      let value: string | undefined;
      try {
        value = this.snapshot([key]).get(key);
      } catch (error) {
        failure ??= error;
      }
      if (value !== undefined) yield [key, value];
    }
    if (failure) throw failure;
  }

  *#keys(afterId: number): Generator<string> {
    for (let last: string | undefined; ; ) {
      const page = this.sql.json<string[]>(INDEX_PAGE, last ?? "", afterId);
      yield* page.filter((key) => key !== last);
      if (page.length < PAGE_ROWS) return;
      last = page.at(-1);
    }
  }
}
