import { z } from "zod";
import type { Moment } from "../kit/time.js";
import { partsOf, queues } from "./keys.js";
import { FROM_FORMAT_1, FROM_FORMAT_2 } from "./migrations.js";
import type { Due, Store, Transaction } from "./store.js";

/** The storage format, which every row saves as `v`. Raising it needs a migration, and a fixture of the old format. */
const FORMAT = 3;
const versioned = z.compile(z.object({ v: z.int().min(1) }));
const expiring = z.object({ until: z.number().optional() });

/** Thrown for a row that a later release wrote. Such a row is never changed. */
export class NewerFormat extends Error {
  constructor(
    key: string,
    readonly format: number,
  ) {
    super(`The row ${key} is in format ${format}, and this version of Parlour reads up to format ${FORMAT}.`);
  }
}

/** Whether an earlier release wrote the row. Every release writes `v` first. */
export const isOlderFormat = (row: string): boolean => Number(/^\{"v":(\d+)/.exec(row)?.[1]) < FORMAT;

/** Parses a row, migrates it to the current format and checks it. Returns undefined if the row is corrupt. */
export function decode<T>(key: string, row: string, schema: z.ZodType<T>): T | undefined {
  let json: unknown;
  try {
    json = JSON.parse(row);
  } catch {
    return undefined;
  }
  const format = versioned.safeParse(json).data?.v;
  if (format === undefined) return undefined;
  if (format > FORMAT) throw new NewerFormat(key, format);
  const [kind] = partsOf(key);
  const migration =
    format === 1 ? (FROM_FORMAT_1[kind] ?? z.never()) : format === 2 ? FROM_FORMAT_2[kind] : undefined;
  return schema.safeParse(migration ? migration.safeParse(json).data : json).data;
}

/** Reads and writes rows within one transaction, as JSON values that are checked against a schema. */
export class Rows {
  /** The corrupt rows that this transaction found, and the `unreadable:` keys that it moved them to. */
  readonly unreadable: { readonly key: string; readonly keptAs: string }[] = [];

  constructor(
    private readonly transaction: Transaction,
    private readonly store: Pick<Store, "read">,
    readonly moment: Moment,
  ) {}

  /** The time in milliseconds on Parlour's own clock, which stops while the bot is down so that no deadline passes. */
  get now(): number {
    return this.moment.now;
  }

  /** Resolves to undefined if the row is missing or corrupt. A corrupt row is moved to an `unreadable:` key. */
  async load<T>(key: string, schema: z.ZodType<T>): Promise<T | undefined> {
    const row = await this.transaction.get(key);
    if (row === undefined) return undefined;
    const value = decode(key, row, schema);
    if (value === undefined) await this.setAside(key);
    return value;
  }

  /** Fetches the rows that a long loop will load one by one, so that they cost one round trip and not one each. */
  async fetch(keys: readonly string[]): Promise<void> {
    await Promise.all(keys.map((key) => this.transaction.get(key)));
  }

  /**
   * Reads a row outside the transaction, so that a change to the row does not make the transaction retry. If the row
   * is not found, it is loaded in the usual way, because an earlier transaction in the same commit may have created
   * it.
   */
  async peek<T>(key: string, schema: z.ZodType<T>): Promise<T | undefined> {
    const row = await this.store.read(key);
    return (row === undefined ? undefined : decode(key, row, schema)) ?? this.load(key, schema);
  }

  /** A copy of these rows whose writes are never saved, for working out what a change would lead to. */
  draft(): Rows {
    const written = new Map<string, string | undefined>();
    const transaction: Transaction = {
      get: async (key) => (written.has(key) ? written.get(key) : this.transaction.get(key)),
      set: (key, value) => written.set(key, value),
      delete: (key) => written.set(key, undefined),
    };
    return new Rows(transaction, this.store, this.moment);
  }

  save(key: string, value: object, due?: Due): void {
    this.transaction.set(key, JSON.stringify({ v: FORMAT, ...value }), due);
  }

  /** Saves a row. If a time is given, the background clean-up then checks the row for expired data. */
  saveUntil(key: string, value: object, at: number | undefined): void {
    this.save(key, value, at === undefined ? undefined : { queue: queues.cleanup, at });
  }

  /** Saves a row that `expire` will delete after that time. */
  saveExpiring(key: string, value: object, until: number): void {
    this.saveUntil(key, { ...value, until }, until);
  }

  async expire(key: string): Promise<void> {
    const row = await this.load(key, expiring);
    if (row === undefined || (row.until !== undefined && row.until <= this.now)) this.delete(key);
  }

  delete(key: string): void {
    this.transaction.delete(key);
  }

  /** Moves a row to an `unreadable:` key, and resolves to whether the row existed. */
  async setAside(key: string): Promise<boolean> {
    const row = await this.transaction.get(key);
    if (row === undefined) return false;
    this.delete(key);
    await this.keepUnreadable(key, row);
    return true;
  }

  /** Saves text that cannot be read under a new `unreadable:` key, where the operator can find it. */
  async keepUnreadable(key: string, row: string): Promise<void> {
    let keptAs = `unreadable:${key}:${this.now}`;
    while ((await this.transaction.get(keptAs)) !== undefined) keptAs += "+";
    this.transaction.set(keptAs, row, { queue: queues.unreadable, at: 0 });
    this.unreadable.push({ key, keptAs });
  }

  /** Rewrites a corrupt row that was moved to an `unreadable:` key, or deletes it if `edit` returns undefined. */
  async editUnreadable(keptAs: string, edit: (row: string) => string | undefined): Promise<void> {
    const row = await this.transaction.get(keptAs);
    const edited = row === undefined ? undefined : edit(row);
    if (edited === undefined) this.delete(keptAs);
    else this.transaction.set(keptAs, edited, { queue: queues.unreadable, at: 0 });
  }
}
