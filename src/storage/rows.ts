import { z } from "zod";
import type { Moment } from "../kit/time.js";
import { partsOf, queues } from "./keys.js";
import { FROM_FORMAT_1, FROM_FORMAT_2 } from "./migrations.js";
import type { Due, Store, Transaction } from "./store.js";

/** Every row carries it as `v`. Raising it takes a migration, and a fixture of the old form. */
const FORMAT = 3;
const versioned = z.compile(z.object({ v: z.int().min(1) }));
const expiring = z.object({ until: z.number().optional() });

/** A row that a later release wrote. It is left exactly as it is. */
export class NewerFormat extends Error {
  constructor(
    key: string,
    readonly format: number,
  ) {
    super(`The row ${key} is in format ${format}, and this version of Parlour reads up to format ${FORMAT}.`);
  }
}

/** A row's value in today's format, or nothing if it is corrupt. */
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

/** One transaction's rows, as checked values. */
export class Rows {
  /** What was set aside, and where it is kept. */
  readonly unreadable: { readonly key: string; readonly keptAs: string }[] = [];

  constructor(
    private readonly transaction: Transaction,
    private readonly store: Pick<Store, "read">,
    readonly moment: Moment,
  ) {}

  /** The running time. */
  get now(): number {
    return this.moment.now;
  }

  /** Nothing, if there is no such row or it was corrupt and has been set aside. */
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
   * Reads from outside the transaction, so that a change to the row does not make it run again. A row that is not
   * found there may yet be part of the same commit, so only the transaction can say that it is gone.
   */
  async peek<T>(key: string, schema: z.ZodType<T>): Promise<T | undefined> {
    const row = await this.store.read(key);
    return (row === undefined ? undefined : decode(key, row, schema)) ?? this.load(key, schema);
  }

  /** The same rows, in a copy whose writes are never saved. */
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

  /** Saves a row that clean-up comes back to, if a time is given. */
  saveUntil(key: string, value: object, at: number | undefined): void {
    this.save(key, value, at === undefined ? undefined : { queue: queues.cleanup, at });
  }

  /** Saves a row that is of no use after that time, when `expire` deletes it. */
  saveExpiring(key: string, value: object, until: number): void {
    this.saveUntil(key, { ...value, until }, until);
  }

  /** Deletes a row whose `until` has passed. */
  async expire(key: string): Promise<void> {
    const row = await this.load(key, expiring);
    if (row === undefined || (row.until !== undefined && row.until <= this.now)) this.delete(key);
  }

  delete(key: string): void {
    this.transaction.delete(key);
  }

  /** Moves a row out of the way, and resolves to whether there was one. */
  async setAside(key: string): Promise<boolean> {
    const row = await this.transaction.get(key);
    if (row === undefined) return false;
    this.delete(key);
    await this.keepUnreadable(key, row);
    return true;
  }

  /** Keeps what cannot be read where the operator can find it, and nothing will overwrite it. */
  async keepUnreadable(key: string, row: string): Promise<void> {
    let keptAs = `unreadable:${key}:${this.now}`;
    while ((await this.transaction.get(keptAs)) !== undefined) keptAs += "+";
    this.transaction.set(keptAs, row, { queue: queues.unreadable, at: 0 });
    this.unreadable.push({ key, keptAs });
  }

  /** Rewrites a row that was set aside, and sees that it is in the index. With no text, it deletes it. */
  async editUnreadable(keptAs: string, edit: (row: string) => string | undefined): Promise<void> {
    const row = await this.transaction.get(keptAs);
    const edited = row === undefined ? undefined : edit(row);
    if (edited === undefined) this.delete(keptAs);
    else this.transaction.set(keptAs, edited, { queue: queues.unreadable, at: 0 });
  }
}
