import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Keyv } from "keyv";
import type { Call } from "../call.js";
import { type Driver, everyRow, type Hold, textRows, writeRows } from "../driver.js";
import { SqliteAdapter } from "./adapter.js";
import { type Database, isBusy, isFull } from "./database.js";

const RETRY_MS = 1;

/** A transaction that waits for its turn, and then for the commit that it shares. */
interface Member {
  readonly call: Call;
  readonly start: (hold: Hold) => void;
  readonly refuse: (error: unknown) => void;
  saved?: { readonly resolve: () => void; readonly reject: (error: unknown) => void };
}

/** Waits out another process's lock here, because SQLite's own busy timeout would stop the event loop. */
async function patiently<T>(attempt: () => T | Promise<T>, givenUp: () => boolean): Promise<T> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!isBusy(error) || givenUp()) throw error;
    }
    await sleep(RETRY_MS);
  }
}

/**
 * The database's write lock stands for every key. The transactions that arrive in one turn of the event loop
 * run one after another under it, and share one commit, so that many moves cost one sync of the disk.
 */
class SqliteDriver implements Driver {
  readonly #rows: Keyv<string>;
  #waiting: Member[] = [];
  #draining: Promise<void> | undefined;

  constructor(private readonly adapter: SqliteAdapter) {
    this.#rows = textRows(adapter);
  }

  hold(_key: string, call: Call): Promise<Hold> {
    return new Promise((start, refuse) => {
      this.#waiting.push({ call, start, refuse });
      this.#draining ??= this.#drain();
    });
  }

  read(key: string, call: Call): Promise<string | undefined> {
    return patiently(
      () => this.#rows.get(key),
      () => call.late,
    );
  }

  scan(): AsyncIterable<readonly [string, string]> {
    return everyRow(this.#rows);
  }

  async close(): Promise<void> {
    await this.#draining;
    await this.#rows.disconnect();
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      await nextTurn();
      try {
        await patiently(
          () => this.adapter.begin(),
          () => this.#dropLate() === 0,
        );
      } catch (error) {
        for (const member of this.#waiting.splice(0)) member.refuse(error);
        continue;
      }
      await this.#runBatch(this.#waiting.splice(0));
    }
    this.#draining = undefined;
  }

  /** Forgets those whose callers have been told that it is too late, and counts the rest. */
  #dropLate(): number {
    this.#waiting = this.#waiting.filter(({ call }) => !call.late);
    return this.#waiting.length;
  }

  async #runBatch(batch: readonly Member[]): Promise<void> {
    let committing = false;
    try {
      for (const member of batch) await this.#takeTurn(member);
      committing = true;
      this.adapter.commit();
      for (const { saved } of batch) saved?.resolve();
    } catch (error) {
      this.adapter.rollBack();
      for (const { call, saved, refuse } of batch) {
        // After a failed sync the commit may still be on the disk, to be found at the next start.
        if (!committing || isFull(error)) call.outcome = "unsaved";
        (saved?.reject ?? refuse)(error);
      }
    }
  }

  #takeTurn(member: Member): Promise<void> {
    const { staged } = this.adapter;
    return new Promise((pass, abandonBatch) => {
      member.start({
        lock: async () => {},
        get: async (key) => {
          try {
            return staged.has(key) ? staged.get(key) : await this.#rows.get(key);
          } catch (error) {
            // A failed read may have ended SQLite's transaction, and the lock with it.
            abandonBatch(error);
            throw error;
          }
        },
        commit: (writes) =>
          new Promise((resolve, reject) => {
            member.call.sending(writes);
            member.saved = { resolve, reject };
            writeRows(this.#rows, writes).then(pass, abandonBatch);
          }),
        release: pass,
      });
    });
  }
}

export async function sqliteDriver(database: Database, deadlineMs: number): Promise<Driver> {
  const end = performance.now() + deadlineMs;
  try {
    const adapter = await patiently(
      () => new SqliteAdapter(database),
      () => performance.now() > end,
    );
    return new SqliteDriver(adapter);
  } catch (error) {
    database.close();
    throw error;
  }
}
