import { hash } from "node:crypto";
import type { Keyv } from "keyv";
import { type Change, type Conflict, type Driver, PROBE } from "../driver.js";
import { failure, RowError, reason } from "../failure.js";
import { everyRow, textRows } from "../keyv.js";
import { ServerClock } from "../server-clock.js";
import type { DueRows } from "../store.js";
import { NAMESPACE, RedisAdapter } from "./adapter.js";
import { Connection } from "./connection.js";
import { DURABLE, requireDurable } from "./durability.js";
import { COMMIT, DUE, PROBE_WRITES, TIME } from "./scripts.js";

/** The answers with which Redis turns a script away before it has written anything. */
const REFUSED =
  /\b(READONLY|MISCONF|NOREPLICAS|LOADING|BUSY|NOPERM|NOAUTH|MASTERDOWN|CLUSTERDOWN|unknown command)\b/;
/** Memory may be too full for one change and not for a deletion, and Redis's JSON has no room for half a character. */
const REFUSED_ROW = /\bOOM\b|invalid unicode escape/;
/** What a byte that is not UTF-8 is read as. */
const REPLACEMENT = "\uFFFD";
/** Redis's protocol marks a string with a dollar sign. */
const STRINGS_AS_BYTES = { ["$".charCodeAt(0)]: Buffer };

interface CommitReply {
  readonly now: number;
  readonly conflicts: readonly (Conflict | null)[];
}

class RedisDriver implements Driver {
  readonly #adapter: RedisAdapter;
  readonly #rows: Keyv<string>;

  constructor(
    private readonly connection: Connection,
    private readonly clock: ServerClock,
  ) {
    this.#adapter = new RedisAdapter(connection);
    this.#rows = textRows(this.#adapter, NAMESPACE);
  }

  read(keys: string[]): Promise<(string | undefined)[]> {
    return this.connection.ask(() => this.#rows.getMany(keys));
  }

  async commit(changes: readonly Change[], sending: () => void): Promise<(Conflict | undefined)[]> {
    const json = JSON.stringify(await Promise.all(changes.map((change) => this.#encode(change))));
    try {
      const reply = await this.connection.ask((client) => {
        sending();
        return client.sendCommand<string>(["EVAL", COMMIT, "0", json]);
      });
      const { now, conflicts }: CommitReply = JSON.parse(reply);
      this.clock.set(now);
      return conflicts.map((conflict) => conflict ?? undefined);
    } catch (error) {
      if (REFUSED_ROW.test(reason(error))) throw new RowError(error);
      throw REFUSED.test(reason(error)) ? failure(error, "unsaved") : error;
    }
  }

  async due(queue: string, until: number, limit: number): Promise<DueRows> {
    const [due, [, next]] = await this.connection.ask((client) =>
      client.sendCommand<[string[], string[]]>(["EVAL", DUE, "0", queue, `${until}`, `${limit}`]),
    );
    const entries = due.flatMap((key, index) => (index % 2 === 0 ? { key, at: Number(due[index + 1]) } : []));
    return { entries, next: next === undefined ? undefined : Number(next) };
  }

  scan(): AsyncIterable<readonly [string, string]> {
    return everyRow(this.#rows);
  }

  async probe(): Promise<void> {
    await this.connection.ask((client) =>
      client.sendCommand(["EVAL", PROBE_WRITES, "0", PROBE.key, PROBE.value]),
    );
  }

  async close(): Promise<void> {
    this.connection.close();
  }

  async #encode(change: Change): Promise<object> {
    const reads = [];
    for (const [key, text] of change.reads) {
      const stored = text?.includes(REPLACEMENT) ? await this.#bytesBehind(key, text) : text;
      reads.push({ key, sha1: stored === undefined ? undefined : hash("sha1", stored) });
    }
    const writes = Array.from(change.writes, ([key, row]) => ({ key, value: row?.value, ...row?.due }));
    return { reads, writes, deadline: this.clock.timeOf(change.deadline) };
  }

  /** A damaged row's text does not say what its bytes were, and it is the bytes that the commit compares. */
  async #bytesBehind(key: string, text: string): Promise<Buffer | string> {
    const bytes = await this.connection.ask((client) =>
      client.sendCommand<Buffer | null>(["GET", this.#adapter.rowKey(key)], {
        typeMapping: STRINGS_AS_BYTES,
      }),
    );
    return bytes?.toString() === text ? bytes : text;
  }
}

/** A cluster refuses to read these two keys together, and would otherwise show a part of the store as the whole. */
export async function requireOneServer(connection: Connection): Promise<void> {
  await connection.ask((client) => client.mGet([`${NAMESPACE}::a`, `${NAMESPACE}::b`]));
}

export async function redisDriver(url: string, deadlineMs: number): Promise<Driver> {
  const [connection, clock] = [new Connection(url, deadlineMs), new ServerClock()];
  try {
    await requireOneServer(connection);
    if (new URL(url).search !== `?${DURABLE}`) await requireDurable(connection);
    clock.set(await connection.ask((client) => client.sendCommand<number>(["EVAL", TIME, "0"])));
  } catch (error) {
    connection.close();
    throw error;
  }
  return new RedisDriver(connection, clock);
}
