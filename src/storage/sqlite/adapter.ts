import { EventEmitter } from "node:events";
import { Keyv, type KeyvStoreAdapter, type StoredData } from "keyv";
import { type Columns, entryOf, PAGE_ROWS, type Row } from "../driver.js";
import { asValue } from "../keyv.js";
import { hasDueColumns } from "./file.js";
import type { Statements } from "./statements.js";

const UPSERT = `INSERT INTO parlour (key, value, due_queue, due_at) VALUES (?, ?, ?, ?)
  ON CONFLICT DO UPDATE SET value = excluded.value, due_queue = excluded.due_queue, due_at = excluded.due_at`;

/** What keyv hands to an adapter, and expects back, when it has no serialiser. */
interface Stored {
  readonly value: Row;
}

/** A keyv adapter for Parlour's table. It keeps a row's due time in columns of their own, where SQLite can index it. */
class SqliteAdapter extends EventEmitter implements KeyvStoreAdapter {
  /** keyv offers an iterator only if the adapter names a dialect that keyv knows. */
  readonly opts = { dialect: "sqlite" };
  readonly #selectMany: string;
  readonly #selectPage: string;

  constructor(private readonly sql: Statements) {
    super();
    // A file from version 1.0 has no due columns until it is opened for writing.
    const due = hasDueColumns(sql) ? "due_queue, due_at" : "NULL, NULL";
    const columns = `json_array(CAST(found.key AS TEXT), CAST(found.value AS TEXT), ${due})`;
    // A join is quicker than IN, which would first build an index of the wanted keys.
    this.#selectMany = `SELECT json_group_array(${columns})
      FROM json_each(?) AS wanted CROSS JOIN parlour AS found ON found.key = wanted.value`;
    this.#selectPage = `SELECT json_group_array(json_array(id, ${columns}))
      FROM (SELECT rowid AS id, * FROM parlour WHERE rowid > ? ORDER BY rowid LIMIT ${PAGE_ROWS}) AS found`;
  }

  async get<Value>(key: string): Promise<StoredData<Value>> {
    return (await this.getMany<Value>([key]))[0];
  }

  async getMany<Value>(keys: string[]): Promise<(Value | undefined)[]> {
    const rows = new Map<string, Stored | undefined>(keys.map((key) => [key, undefined]));
    for (const [key, value] of this.sql
      .json<Columns[]>(this.#selectMany, JSON.stringify(keys))
      .map(entryOf)) {
      if (!rows.has(key)) throw new Error("SQLite answered with another row");
      rows.set(key, { value });
    }
    return keys.map((key) => asValue(rows.get(key)));
  }

  async set(key: string, { value: row }: Stored): Promise<void> {
    this.sql.run(UPSERT, key, row.value, row.due?.queue ?? null, row.due?.at ?? null);
  }

  async delete(key: string): Promise<boolean> {
    return this.sql.run("DELETE FROM parlour WHERE key = ?", key) > 0;
  }

  async clear(): Promise<void> {
    this.sql.run("DELETE FROM parlour");
  }

  /** No cursor stays open between pages, so rows can be written during a scan. */
  async *iterator<Value>(): AsyncGenerator<[string, Value], void> {
    for (let after: number | undefined = Number.MIN_SAFE_INTEGER; after !== undefined; ) {
      const page: [id: number, columns: Columns][] = this.sql.json(this.#selectPage, after);
      for (const [key, value] of page.map(([, columns]) => entryOf(columns))) yield [key, asValue({ value })];
      after = page[PAGE_ROWS - 1]?.[0];
    }
  }
}

export function sqliteKeyv(sql: Statements): Keyv<Row> {
  return new Keyv<Row>(new SqliteAdapter(sql), {
    useKeyPrefix: false,
    throwOnErrors: true,
    serialize: undefined,
    deserialize: undefined,
  });
}
