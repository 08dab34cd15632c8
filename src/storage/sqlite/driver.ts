import { setTimeout as sleep } from "node:timers/promises";
import type { Keyv } from "keyv";
import { type Change, type Conflict, conflictWith, type Driver, PROBE } from "../driver.js";
import { failure, RowError, reason } from "../failure.js";
import { everyRow, textRows } from "../keyv.js";
import { type DueRows, StoreError } from "../store.js";
import { SqliteAdapter } from "./adapter.js";
import { type Database, isBusy, isDamaged, isUnwritten } from "./database.js";
import { emptyLog, oweScrub, rebuildDamagedIndexes, scrubIfOwed, setUp } from "./file.js";
import { Statements } from "./statements.js";

const RETRY_MS = 1;
/** A scrub holds up every game, for about a quarter of a second at this size. */
const LARGEST_SCRUBBED_AT_ONCE = 32 * 2 ** 20;
const FILE_SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
/** A damaged row is met again and again, and to check the indexes is to read them through. */
const INDEX_CHECK_LASTS_MS = 10_000;

const into = (rowid: string): string =>
  `INTO parlour (rowid, key, value, due_queue, due_at) VALUES (${rowid}, ?, ?, ?, ?)`;
const FRONT = "(SELECT min(rowid) - 1 FROM parlour)";
const OR_UPDATE = `ON CONFLICT DO UPDATE
  SET value = excluded.value, due_queue = excluded.due_queue, due_at = excluded.due_at`;
const UPSERT = `INSERT ${into("NULL")} ${OR_UPDATE}`;
/** The usual way to write a row, and two ways round a damaged page. */
const UPSERTS = [
  UPSERT,
  // Choosing a rowid reads the table's last page, even for a row that has one.
  `INSERT ${into(FRONT)} ${OR_UPDATE}`,
  // A row that outgrows its page needs the pages beside it, unless it moves away.
  `REPLACE ${into(FRONT)}`,
];
const DELETE = "DELETE FROM parlour WHERE key = ?";
/** Without `json`, some versions of SQLite take a subquery's array for a string. */
const DUE = `SELECT json_array(
  json((SELECT json_group_array(json_object('key', key, 'at', due_at)) FROM
    (SELECT key, due_at FROM parlour WHERE due_queue = ?1 AND due_at <= ?2 ORDER BY due_at, key LIMIT ?3))),
  (SELECT min(due_at) FROM parlour WHERE due_queue = ?1 AND due_at > ?2))`;

/** SQLite fixed its "WAL-reset" race in 3.51.3, and in two older series. */
export function hasLogResetRace(version: string): boolean {
  const fixedIn = ["3.44.6", "3.50.7"].find((fix) => version.startsWith(fix.slice(0, 5))) ?? "3.51.3";
  return version.localeCompare(fixedIn, "en", { numeric: true }) < 0;
}

class SqliteDriver implements Driver {
  readonly #sql: Statements;
  readonly #adapter: SqliteAdapter;
  readonly #rows: Keyv<string>;
  #closed = false;
  #indexesSoundUntil = 0;

  constructor(
    private readonly database: Database,
    private readonly deadlineMs: number,
  ) {
    this.#sql = new Statements(database);
    this.#adapter = new SqliteAdapter(this.#sql);
    this.#rows = textRows(this.#adapter);
  }

  get oneProcessOnly(): string | undefined {
    const version = this.#sql.json<string>("SELECT json_quote(sqlite_version())");
    return hasLogResetRace(version)
      ? `SQLite ${version} can lose commits when two processes share a file: stop that process, or use the latest Node 24, Redis or PostgreSQL`
      : undefined;
  }

  open(): Promise<void> {
    return this.#whenFree(() => setUp(this.#sql));
  }

  read(keys: string[]): Promise<(string | undefined)[]> {
    const read = (): Promise<(string | undefined)[]> => this.#rows.getMany(keys);
    return this.#despiteDamage([read, read]).catch((error: unknown) => {
      throw isBusy(error) ? error : new RowError(error);
    });
  }

  async commit(changes: readonly Change[]): Promise<(Conflict | undefined)[]> {
    let committing = false;
    const save = (upsert: string) => (): (Conflict | undefined)[] =>
      this.#sql.transaction(() => {
        const conflicts = this.#apply(changes, upsert);
        committing = true;
        return conflicts;
      });
    try {
      return await this.#despiteDamage(UPSERTS.map(save));
    } catch (error) {
      // After a failed sync the commit may still be on the disk, to be found at the next start.
      if (committing && !isUnwritten(error)) throw failure(error, "unknown");
      throw isBusy(error) ? error : new RowError(error);
    }
  }

  async due(queue: string, until: number, limit: number): Promise<DueRows> {
    const look = (): [DueRows["entries"], number | null] => this.#sql.json(DUE, queue, until, limit);
    const [entries, next] = await this.#despiteDamage([look, look]);
    return { entries, next: next ?? undefined };
  }

  scan(): AsyncIterable<readonly [string, string]> {
    return everyRow(this.#rows);
  }

  async probe(): Promise<void> {
    const writeAndDelete = (): void => {
      this.#sql.run(UPSERT, PROBE.key, PROBE.value, null, null);
      this.#sql.run(DELETE, PROBE.key);
    };
    await this.#whenFree(() => this.#sql.transaction(writeAndDelete)).catch((error: unknown) => {
      // A damaged page costs only its own rows.
      if (!isDamaged(error)) throw error;
    });
  }

  async scrub(): Promise<boolean> {
    await this.#whenFree(() => this.#sql.transaction(() => oweScrub(this.#sql)));
    if (this.#sql.json<number>(FILE_SIZE) > LARGEST_SCRUBBED_AT_ONCE) {
      await this.#whenFree(() => emptyLog(this.#sql));
      return false;
    }
    await this.#scrubIfOwed();
    return true;
  }

  async close(): Promise<void> {
    try {
      await this.#scrubIfOwed();
    } catch (cause) {
      const message = `Deleted rows could not be scrubbed from the SQLite file: ${reason(cause)}.`;
      throw new StoreError(message, "unsaved", { cause });
    } finally {
      // libsql closes only once its statements are collected, which would leave recent moves in the log file.
      this.#sql.execIfAble("PRAGMA wal_checkpoint(TRUNCATE)");
      this.#closed = true;
      this.database.close();
    }
  }

  async #scrubIfOwed(): Promise<void> {
    if (await this.#whenFree(() => scrubIfOwed(this.#sql))) await this.#whenFree(() => emptyLog(this.#sql));
  }

  #apply(changes: readonly Change[], upsert: string): (Conflict | undefined)[] {
    const keys: string[] = [];
    for (const { reads } of changes) for (const key of reads.keys()) keys.push(key);
    const current = this.#adapter.snapshot(keys);
    return changes.map(({ reads, writes, deadline }) => {
      const conflict = deadline.passed ? {} : conflictWith(current, reads);
      if (conflict) return conflict;
      for (const [key, row] of writes) {
        if (row === undefined) this.#sql.run(DELETE, key);
        else this.#sql.run(upsert, key, row.value, row.due?.queue ?? null, row.due?.at ?? null);
      }
      return undefined;
    });
  }

  /** Goes on to the next try when one meets a damaged page, which may hold none of its own rows. */
  async #despiteDamage<T>(tries: readonly (() => T | Promise<T>)[]): Promise<T> {
    let damage: unknown;
    for (const [index, work] of tries.entries()) {
      if (index === 1 && performance.now() >= this.#indexesSoundUntil) {
        await this.#whenFree(() => rebuildDamagedIndexes(this.#sql));
        this.#indexesSoundUntil = performance.now() + INDEX_CHECK_LASTS_MS;
      }
      try {
        return await this.#whenFree(work);
      } catch (error) {
        if (!isDamaged(error)) throw error;
        damage = error;
      }
    }
    throw damage;
  }

  /** Waits out another process's lock here, because SQLite's own busy timeout would stop the event loop. */
  async #whenFree<T>(work: () => T | Promise<T>): Promise<T> {
    const end = performance.now() + this.deadlineMs;
    for (;;) {
      if (this.#closed) throw new StoreError("The store is closed.", "unsaved");
      try {
        return await work();
      } catch (error) {
        if (!isBusy(error) || performance.now() > end) throw error;
      }
      await sleep(RETRY_MS);
    }
  }
}

export async function sqliteDriver(database: Database, deadlineMs: number): Promise<Driver> {
  const driver = new SqliteDriver(database, deadlineMs);
  try {
    await driver.open();
  } catch (error) {
    database.close();
    throw error;
  }
  return driver;
}
