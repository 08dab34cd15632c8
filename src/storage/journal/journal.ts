import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Row, Writes } from "../driver.js";
import { keys, partsOf } from "../keys.js";
import { SetUpError } from "../remedies.js";
import { decode } from "../rows.js";
import type { KeyvRows } from "./keyv-rows.js";

const rowSchema = z.object({
  value: z.string(),
  due: z.object({ queue: z.string(), at: z.number() }).optional(),
});
const journalSchema = z.object({
  owner: z.string(),
  /** The key and new value of each row. Null means that the row is deleted. */
  writes: z.array(z.tuple([z.string(), rowSchema.nullable()])),
});
/** The storage format of the journal row itself. Each row inside the journal has its own format number. */
const FORMAT = 3;

const numberOf = (key: string): number => Number(partsOf(key)[1]);

/**
 * The row that holds a commit's writes until each has been made. A write to the journal that failed may still land
 * later, so the journal moves to a key with a higher number after every failure, and only the highest number counts.
 * For the same reason the journal is emptied and never deleted.
 */
export class Journal {
  readonly #owner = randomUUID();
  /** The key that the journal was last saved under. It is undefined until this process has saved it. */
  #key: string | undefined;
  /** Every key that may hold a journal, in rising order. */
  #usedKeys: string[] = [];

  constructor(private readonly rows: KeyvRows) {}

  /** Takes the keys of the journals that a scan found, and returns the writes in the latest. */
  async load(found: readonly string[]): Promise<Writes> {
    this.#usedKeys = found.toSorted((a, b) => numberOf(a) - numberOf(b));
    const rows = await this.rows.read(this.#usedKeys);
    const key = this.#usedKeys.findLast((each) => rows.get(each));
    if (key === undefined) return new Map();
    const journal = parse(key, rows.get(key));
    if (journal === undefined) throw new SetUpError(`its row ${key} is damaged`, "restore a backup");
    return new Map(journal.writes.map(([name, row]) => [name, row ?? undefined]));
  }

  /** Throws if another Parlour has started on the same data, since what this one holds in memory is then out of date. */
  async requireOwned(): Promise<void> {
    const key = this.#key;
    if (key === undefined || parse(key, (await this.rows.read([key])).get(key))?.owner === this.#owner)
      return;
    throw new SetUpError(
      "the Keyv was cleared or another Parlour has started on it",
      "restart with one Parlour",
    );
  }

  /** Saves the journal under a new key, and deletes the earlier ones. */
  async move(writes: Writes): Promise<void> {
    const earlier = this.#usedKeys;
    const key = keys.journal(Math.max(0, ...earlier.map(numberOf)) + 1);
    this.#usedKeys = [...earlier, key];
    await this.#saveAs(key, writes);
    this.#key = key;
    await this.rows.write(new Map(earlier.map((each) => [each, undefined])));
    this.#usedKeys = [key];
  }

  save(writes: Writes): Promise<void> {
    return this.#key === undefined ? this.move(writes) : this.#saveAs(this.#key, writes);
  }

  #saveAs(key: string, writes: Writes): Promise<void> {
    const value = JSON.stringify({ v: FORMAT, owner: this.#owner, writes: [...writes] });
    return this.rows.write(new Map([[key, { value }]]));
  }
}

const parse = (key: string, row: Row | undefined): z.infer<typeof journalSchema> | undefined =>
  row && decode(key, row.value, journalSchema);
