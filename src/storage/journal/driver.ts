import AsyncLock from "async-lock";
import { MINUTE } from "../../kit/time.js";
import { type Change, canSave, type Driver, PROBE, type Row, type Writes, writesOf } from "../driver.js";
import { partsOf } from "../keys.js";
import { SetUpError } from "../remedies.js";
import type { DueRows } from "../store.js";
import { DueIndex } from "./due-index.js";
import { Journal } from "./journal.js";
import type { KeyvRows } from "./keyv-rows.js";

/** How long a write that failed may still be on its way. Linux gives up on an unanswered TCP packet after about this long. */
const LATE_WRITES_END_MS = 15 * MINUTE;

export const ONE_PROCESS_ONLY =
  "a Keyv serves only one process: stop that process, or give a Redis or PostgreSQL URL as the store";

/**
 * Atomic commits on a Keyv, which has no transactions. A commit of several rows is saved in the journal first, so that
 * it can be finished after a crash or a failure. Calls run one at a time, so no read sees half a commit.
 *
 * A write that failed or timed out may still land, even on top of a later one. So its row is "in doubt" for a while:
 * its true value is kept in the journal and in memory, and whatever is stored under its own key is ignored.
 */
export class JournalDriver implements Driver {
  readonly oneProcessOnly = ONE_PROCESS_ONLY;
  readonly #lock = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });
  readonly #index = new DueIndex();
  readonly #journal: Journal;
  readonly #inDoubt = new Map<string, Row | undefined>();
  #inDoubtUntil = 0;
  #mustReplay = true;

  constructor(
    private readonly rows: KeyvRows,
    private readonly onClose: () => void,
  ) {
    this.#journal = new Journal(rows);
  }

  /**
   * Indexes the rows that are scheduled for processing, and finishes any commit that the last process left half done.
   */
  async start(): Promise<void> {
    const journals: string[] = [];
    const probes = new Map<string, undefined>([[PROBE.key, undefined]]);
    let isListed = false;
    await this.rows.write(new Map([[PROBE.key, { value: PROBE.value }]]));
    for await (const [key, { due }] of this.rows.list()) {
      isListed ||= key === PROBE.key;
      if (partsOf(key)[0] === "journal") journals.push(key);
      else if (partsOf(key)[0] === "probe") probes.set(key, undefined);
      else this.#index.set(key, due);
    }
    await this.rows.write(probes);
    if (!isListed) {
      throw new SetUpError(
        "its iterator does not list the rows that are saved in it, and Parlour would miss deadlines",
        "check its namespace and useKeyPrefix options",
      );
    }
    this.#doubt(await this.#journal.load(journals));
    await this.#prepareToWrite();
  }

  async read(keys: string[]): Promise<(string | undefined)[]> {
    const rows = await this.#exclusively(() => this.#read(keys));
    return keys.map((key) => rows.get(key)?.value);
  }

  commit(changes: readonly Change[], sending: () => void): Promise<boolean[]> {
    return this.#exclusively(async () => {
      await this.#prepareToWrite();
      const current = await this.#read(
        changes.flatMap(({ reads, writes }) => [...reads.keys(), ...writes.keys()]),
      );
      const saved = changes.map((change) => canSave(change, current));
      const writes = writesOf(changes, saved);
      sending();
      await this.#write(writes, new Map(Array.from(writes.keys(), (key) => [key, current.get(key)])));
      return saved;
    });
  }

  async due(queue: string, until: number, limit: number): Promise<DueRows> {
    return this.#index.due(queue, until, limit);
  }

  async *scan(): AsyncIterable<readonly [string, Row]> {
    const inDoubt = new Map(this.#inDoubt);
    for await (const [key, row] of this.rows.list())
      if (!inDoubt.has(key) && !["journal", "probe"].includes(partsOf(key)[0])) yield [key, row];
    for (const [key, row] of inDoubt) if (row) yield [key, row];
  }

  probe(): Promise<void> {
    return this.#exclusively(async () => {
      await this.#prepareToWrite();
      await this.rows.write(new Map([[PROBE.key, { value: PROBE.value }]]));
      await this.rows.write(new Map([[PROBE.key, undefined]]));
    });
  }

  async close(): Promise<void> {
    this.rows.close();
    this.onClose();
  }

  #exclusively<T>(work: () => Promise<T>): Promise<T> {
    return this.#lock.acquire("keyv", work);
  }

  async #read(keys: readonly string[]): Promise<Writes> {
    return new Map([
      ...(await this.rows.read(keys.filter((key) => !this.#inDoubt.has(key)))),
      ...this.#inDoubt,
    ]);
  }

  /**
   * Writes one commit's rows. After a failure, the commit counts as saved if it had reached the journal, and otherwise
   * its rows go back to the values in `before`.
   */
  async #write(writes: Writes, before: Writes): Promise<void> {
    const needsJournal = writes.size > 1 || [...writes.keys()].some((key) => this.#inDoubt.has(key));
    let standing = before;
    try {
      if (needsJournal) {
        await this.#journal.save(new Map([...this.#inDoubt, ...writes]));
        standing = writes;
      }
      await this.rows.write(writes);
      for (const [key, row] of writes) {
        this.#index.set(key, row?.due);
        if (this.#inDoubt.has(key)) this.#inDoubt.set(key, row);
      }
      if (needsJournal) await this.#journal.save(this.#inDoubt);
    } catch (error) {
      this.#doubt(standing);
      throw error;
    }
  }

  #doubt(rows: Writes): void {
    this.#mustReplay = true;
    for (const [key, row] of rows) {
      this.#inDoubt.set(key, row);
      this.#index.set(key, row?.due);
    }
  }

  /**
   * Rewrites the journal's rows after a start or a failure, and once more when a write that timed out can no longer
   * arrive late and overwrite them.
   */
  async #prepareToWrite(): Promise<void> {
    await this.#journal.requireOwned();
    if (this.#mustReplay) {
      await this.#journal.move(this.#inDoubt);
      await this.rows.write(this.#inDoubt);
      this.#inDoubtUntil = performance.now() + LATE_WRITES_END_MS;
    } else if (this.#inDoubt.size > 0 && performance.now() > this.#inDoubtUntil) {
      // The flag is set first, so that the journal is replayed again if one of the next writes fails.
      this.#mustReplay = true;
      await this.rows.write(this.#inDoubt);
      await this.#journal.save(new Map());
      this.#inDoubt.clear();
    }
    this.#mustReplay = false;
  }
}
