import { type Columns, entryOf, type Row, type Writes } from "../driver.js";
import type { HostKeyv } from "./host-keyv.js";

/**
 * Begins each of Parlour's keys and values. It has no colon, because keyv would mistake `parlour:` for its own prefix
 * in a namespace of that name.
 */
const PREFIX = "parlour/";
const CALLS_AT_ONCE = 50;
/** A `ttl` of 0 stops a row from expiring, even if the bot's author later gives the Keyv a default `ttl`. */
const NEVER_EXPIRES = 0;

const columnsOf = (key: string, { value, due }: Row): Columns => [
  key,
  value,
  due?.queue ?? null,
  due?.at ?? null,
];

/** The value repeats the key, because keyv's iterator cuts keys short in some namespaces. */
const encode = (key: string, row: Row): string => PREFIX + JSON.stringify(columnsOf(key, row));

/**
 * Parses a value from the Keyv. It returns undefined if the value is damaged, or belongs to the bot that shares the
 * Keyv.
 */
function decode(stored: unknown): [key: string, row: Row] | undefined {
  if (typeof stored !== "string" || !stored.startsWith(`${PREFIX}[`)) return undefined;
  try {
    return entryOf(JSON.parse(stored.slice(PREFIX.length)));
  } catch {
    return undefined;
  }
}

/**
 * Parlour's rows in the host's Keyv. By default keyv and its adapters hide errors: a failed read returns undefined, and
 * a failed write returns false or only emits an event. Here every failure is thrown, and the host's settings stay as
 * they are.
 */
export class KeyvRows {
  /**
   * The given Keyv with `throwOnErrors` turned on for Parlour's reads only, so that a failed read is not a missing row.
   */
  readonly #throwing: HostKeyv;
  readonly #callsUnderWay = new Set<(error: unknown) => void>();
  #isClosed = false;

  /** A Keyv's error event does not say which call failed, so every call under way is treated as failed. */
  readonly #onError = (error: unknown): void => {
    for (const reject of this.#callsUnderWay) reject(error);
  };

  constructor(
    private readonly keyv: HostKeyv,
    private readonly deadlineMs: number,
  ) {
    this.#throwing = Object.create(keyv, { throwOnErrors: { value: true } });
    // keyv does not pass on its adapter's events if the host has turned `emitErrors` off.
    for (const source of [keyv, keyv.store]) source.on?.("error", this.#onError);
  }

  /**
   * Reads the keys one by one. keyv's `getMany` hides errors, whatever its settings, if the adapter lacks that method.
   */
  async read(keys: Iterable<string>): Promise<Map<string, Row | undefined>> {
    const rows = new Map<string, Row | undefined>();
    await this.#forEach([...new Set(keys)], async (key) => {
      const stored = await this.#throwing.get(PREFIX + key);
      // A damaged value is passed on as text, so that it is moved to an `unreadable:` key like any other corrupt row.
      rows.set(key, stored === undefined ? undefined : (decode(stored)?.[1] ?? { value: String(stored) }));
    });
    return rows;
  }

  /** The writes are not atomic, and are made in no particular order. */
  write(writes: Writes): Promise<void> {
    return this.#forEach([...writes], async ([key, row]) => {
      const name = PREFIX + key;
      // `delete` returns false both when it fails and when there was no such row.
      const isDone = row
        ? await this.keyv.set(name, encode(key, row), NEVER_EXPIRES)
        : (await this.keyv.delete(name)) || (await this.#throwing.get(name)) === undefined;
      if (!isDone) throw new Error("the Keyv refused a write");
    });
  }

  async *list(): AsyncIterable<[key: string, row: Row]> {
    const entries = this.keyv.iterator?.(undefined)[Symbol.asyncIterator]();
    while (entries) {
      const next = await this.#call(() => entries.next());
      if (next.done) return;
      const entry = decode(next.value[1]);
      if (entry) yield entry;
    }
  }

  /** Stops using the Keyv but leaves it connected, because it belongs to the bot that passed it in. */
  close(): void {
    this.#isClosed = true;
    for (const source of [this.keyv, this.keyv.store]) source.off?.("error", this.#onError);
  }

  async #forEach<Item>(items: readonly Item[], work: (item: Item) => Promise<void>): Promise<void> {
    for (let start = 0; start < items.length; start += CALLS_AT_ONCE)
      await this.#call(() => Promise.all(items.slice(start, start + CALLS_AT_ONCE).map(work)));
  }

  /** Rejects if the work rejects, an error is emitted meanwhile, or there is no answer in time. */
  #call<T>(work: () => Promise<T>): Promise<T> {
    if (this.#isClosed) return Promise.reject(new Error("the store is closed"));
    let fail: (error: unknown) => void;
    const timer = setTimeout(
      () => fail(new Error(`no answer within ${this.deadlineMs / 1000} s`)),
      this.deadlineMs,
    );
    return new Promise<T>((resolve, reject) => {
      fail = reject;
      this.#callsUnderWay.add(fail);
      work().then(resolve, reject);
    }).finally(() => {
      clearTimeout(timer);
      this.#callsUnderWay.delete(fail);
    });
  }
}
