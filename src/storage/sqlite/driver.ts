import AsyncLock from "async-lock";
import type { Keyv } from "keyv";
import { type Access, type Change, canSave, type Driver, PROBE, type Row, writesOf } from "../driver.js";
import { failure, reason } from "../failure.js";
import { type DueRows, StoreError } from "../store.js";
import { sqliteKeyv } from "./adapter.js";
import { damagedFile, isDamaged, isUnwritten, whenFree } from "./database.js";
import { emptyLog, oweScrub, scrubIfOwed } from "./file.js";
import type { Statements } from "./statements.js";

/**
 * A scrub rewrites the file to remove deleted data, and blocks every game meanwhile. At this size it takes about a
 * quarter of a second.
 */
const LARGEST_SCRUBBED_AT_ONCE = 32 * 2 ** 20;
const FILE_SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
/** Without `json`, some versions of SQLite treat a subquery's array as a string. */
const DUE = `SELECT json_array(
  json((SELECT json_group_array(json_object('key', key, 'at', due_at)) FROM
    (SELECT key, due_at FROM parlour WHERE due_queue = ?1 AND due_at <= ?2 ORDER BY due_at, key LIMIT ?3))),
  (SELECT min(due_at) FROM parlour WHERE due_queue = ?1 AND due_at > ?2))`;

/**
 * Whether this SQLite has the "WAL-reset" bug, which can lose commits when two processes share a file. It was fixed in
 * 3.51.3, and in two older series.
 */
export function hasLogResetRace(version: string): boolean {
  const fixedIn = ["3.44.6", "3.50.7"].find((fix) => version.startsWith(fix.slice(0, 5))) ?? "3.51.3";
  return version.localeCompare(fixedIn, "en", { numeric: true }) < 0;
}

/** Keeps rows in keyv, and makes each commit atomic with a SQLite transaction around keyv's calls. */
export class SqliteDriver implements Driver {
  readonly oneProcessOnly: string | undefined;
  readonly #rows: Keyv<Row>;
  /** There is one connection, so a read that ran during a transaction would see rows that are not committed yet. */
  readonly #lock = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });
  /** Set once SQLite has reported a damaged page. More writes could spread the damage, so none is made. */
  #damage: Error | undefined;
  #isClosed = false;

  constructor(
    private readonly sql: Statements,
    private readonly access: Access,
    private readonly deadlineMs: number,
  ) {
    this.#rows = sqliteKeyv(sql);
    const version = sql.json<string>("SELECT json_quote(sqlite_version())");
    this.oneProcessOnly = hasLogResetRace(version)
      ? `SQLite ${version} can lose commits when two processes share a file: stop that process, or use the latest Node 24, Redis or PostgreSQL`
      : undefined;
  }

  async read(keys: string[]): Promise<(string | undefined)[]> {
    return (await this.#use(() => this.#rows.getMany<Row>(keys))).map((row) => row?.value);
  }

  async commit(changes: readonly Change[]): Promise<boolean[]> {
    let isCommitting = false;
    const save = async (): Promise<boolean[]> => {
      const keys = [...new Set(changes.flatMap(({ reads }) => [...reads.keys()]))];
      const rows = await this.#rows.getMany<Row>(keys);
      const current = new Map(keys.map((key, index) => [key, rows[index]]));
      const saved = changes.map((change) => canSave(change, current));
      for (const [key, row] of writesOf(changes, saved))
        await (row ? this.#rows.set(key, row) : this.#rows.delete(key));
      isCommitting = true;
      return saved;
    };
    return this.#write(() => this.sql.transaction(save)).catch((error: unknown) => {
      // After a failed sync the commit may be on the disk all the same, and be found at the next start.
      throw failure(error, isCommitting && !isUnwritten(error) ? "unknown" : "unsaved");
    });
  }

  async due(queue: string, until: number, limit: number): Promise<DueRows> {
    const [entries, next] = await this.#use(() =>
      this.sql.json<[DueRows["entries"], number | null]>(DUE, queue, until, limit),
    );
    return { entries, next: next ?? undefined };
  }

  async *scan(): AsyncIterable<readonly [string, Row]> {
    const rows = this.#rows.iterator?.(undefined);
    if (rows === undefined) throw new Error("keyv cannot list the rows");
    for (;;) {
      // A locked file is not retried here, because an iterator that has thrown would then report that it had finished.
      const next = await this.#exclusively(() => rows.next());
      if (next.done) return;
      yield next.value;
    }
  }

  probe(): Promise<void> {
    return this.#write(() =>
      this.sql.transaction(async () => {
        await this.#rows.set(PROBE.key, { value: PROBE.value });
        await this.#rows.delete(PROBE.key);
      }),
    );
  }

  async scrub(): Promise<boolean> {
    await this.#write(() => oweScrub(this.sql));
    const isSmall = (await this.#use(() => this.sql.json<number>(FILE_SIZE))) <= LARGEST_SCRUBBED_AT_ONCE;
    if (isSmall) await this.#write(() => scrubIfOwed(this.sql));
    await this.#write(() => emptyLog(this.sql));
    return isSmall;
  }

  async close(): Promise<void> {
    const mayWrite = (): boolean => this.access === "write" && this.#damage === undefined;
    try {
      if (mayWrite() && (await this.#write(() => scrubIfOwed(this.sql))))
        await this.#write(() => emptyLog(this.sql));
    } catch (cause) {
      const message = `Deleted rows could not be scrubbed from the SQLite file: ${reason(cause)}.`;
      throw new StoreError(message, "unsaved", { cause });
    } finally {
      // libsql closes only after its statements are garbage-collected, which would leave recent moves in the log file.
      if (mayWrite()) this.sql.execIfAble("PRAGMA wal_checkpoint(TRUNCATE)");
      this.#isClosed = true;
      this.sql.close();
    }
  }

  #write<T>(work: () => T | Promise<T>): Promise<T> {
    return this.#use(() => {
      if (this.#damage) throw this.#damage;
      return work();
    });
  }

  #use<T>(work: () => T | Promise<T>): Promise<T> {
    return whenFree(this.deadlineMs, () => this.#exclusively(work));
  }

  #exclusively<T>(work: () => T | Promise<T>): Promise<T> {
    return this.#lock.acquire("connection", async () => {
      if (this.#isClosed) throw new StoreError("The store is closed.", "unsaved");
      try {
        return await work();
      } catch (error) {
        if (!isDamaged(error)) throw error;
        this.#damage = damagedFile(error);
        throw this.#damage;
      }
    });
  }
}
