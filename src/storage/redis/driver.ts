import { hash } from "node:crypto";
import type { Keyv } from "keyv";
import {
  type Access,
  type Change,
  type Columns,
  type Driver,
  entryOf,
  PAGE_ROWS,
  PROBE,
  type Row,
} from "../driver.js";
import { failure, reason } from "../failure.js";
import { textRows } from "../keyv.js";
import { ServerClock } from "../server-clock.js";
import type { DueRows } from "../store.js";
import { NAMESPACE, RedisAdapter } from "./adapter.js";
import { Connection, DURABLE } from "./connection.js";
import { requireDurable } from "./durability.js";
import { COMMIT, DUE, PAGE, PROBE_WRITES, TIME } from "./scripts.js";

/** The errors with which Redis rejects a script before the script has written anything. */
const REFUSED =
  /\b(READONLY|MISCONF|NOREPLICAS|LOADING|BUSY|NOPERM|NOAUTH|MASTERDOWN|CLUSTERDOWN|OOM|unknown command|invalid unicode escape)\b/;
/** The character that replaces a byte which is not valid UTF-8. */
const REPLACEMENT = "\uFFFD";
/** Makes the client return strings as raw bytes. Redis's protocol marks a string with a dollar sign. */
const STRINGS_AS_BYTES = { ["$".charCodeAt(0)]: Buffer };

interface CommitReply {
  readonly now: number;
  readonly saved: readonly boolean[];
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

  async commit(changes: readonly Change[], sending: () => void): Promise<readonly boolean[]> {
    const json = JSON.stringify(await Promise.all(changes.map((change) => this.#encode(change))));
    try {
      const reply = await this.connection.ask((client) => {
        sending();
        return client.sendCommand<string>(["EVAL", COMMIT, "0", json]);
      });
      const { now, saved }: CommitReply = JSON.parse(reply);
      this.clock.set(now);
      return saved;
    } catch (error) {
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

  async *scan(): AsyncIterable<readonly [string, Row]> {
    let cursor = "0";
    do {
      const [next, rows] = await this.connection.ask((client) =>
        client.sendCommand<[string, Columns[]]>(["EVAL", PAGE, "0", cursor, `${PAGE_ROWS}`]),
      );
      yield* rows.map(entryOf);
      cursor = next;
    } while (cursor !== "0");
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

  /**
   * Fetches the raw bytes of a row that is not valid UTF-8. A commit detects conflicts by a hash of the bytes, which
   * cannot be recovered from the decoded text.
   */
  async #bytesBehind(key: string, text: string): Promise<Buffer | string> {
    const bytes = await this.connection.ask((client) =>
      client.sendCommand<Buffer | null>(["GET", this.#adapter.rowKey(key)], {
        typeMapping: STRINGS_AS_BYTES,
      }),
    );
    return bytes?.toString() === text ? bytes : text;
  }
}

/**
 * Throws on Redis Cluster, where a scan would list only one node's rows. A cluster refuses to read these two keys
 * together.
 */
async function requireOneServer(connection: Connection): Promise<void> {
  await connection.ask((client) => client.mGet([`${NAMESPACE}::a`, `${NAMESPACE}::b`]));
}

export async function connectRedis(url: string, access: Access, deadlineMs: number): Promise<Driver> {
  const [connection, clock] = [new Connection(url, deadlineMs), new ServerClock()];
  try {
    await requireOneServer(connection);
    if (access !== "read" && new URL(url).search !== `?${DURABLE}`) await requireDurable(connection);
    clock.set(await connection.ask((client) => client.sendCommand<number>(["EVAL", TIME, "0"])));
  } catch (error) {
    connection.close();
    throw error;
  }
  return new RedisDriver(connection, clock);
}
