import { z } from "zod";
import type { PlayerId } from "../kit/text.js";
import type { Log } from "../log.js";
import type { Transaction } from "../storage/store.js";

/** Every row carries it as `v`. Raising it takes a migration, and a fixture of the old form. */
const FORMAT_VERSION = 1;
const versioned = z.object({ v: z.literal(FORMAT_VERSION) });

/** Locks are taken in this order: a channel, a server, then players in order of their ids. */
export const keys = {
  channel: (channel: string): string => `channel:${channel}`,
  /** Under its channel's lock. */
  finished: (channel: string): string => `finished:${channel}`,
  /** Only ever a lock. It guards the server's `member` and `top` rows. */
  server: (server: string): string => `server:${server}`,
  player: (player: PlayerId): string => `player:${player}`,
  member: (server: string, player: PlayerId): string => `member:${server}:${player}`,
  top: (server: string, game: string): string => `top:${server}:${game}`,
};

/** Nothing, if the row is corrupt or from a newer version. */
export function decode<T>(row: string, schema: z.ZodType<T>): T | undefined {
  let json: unknown;
  try {
    json = JSON.parse(row);
  } catch {
    return undefined;
  }
  return versioned.safeParse(json).success ? schema.safeParse(json).data : undefined;
}

/** A transaction's rows, as checked values. */
export class Rows {
  /** Whether anything had to be set aside. */
  damaged = false;

  constructor(
    private readonly transaction: Transaction,
    private readonly log: Log,
    readonly now: number,
  ) {}

  lock(key: string): Promise<void> {
    return this.transaction.lock(key);
  }

  async load<T>(key: string, schema: z.ZodType<T>): Promise<T | undefined> {
    const row = await this.transaction.get(key);
    if (row === undefined) return undefined;
    const value = decode(row, schema);
    if (value === undefined) {
      await this.setAside(key, row);
      this.delete(key);
    }
    return value;
  }

  save(key: string, value: object): void {
    this.transaction.set(key, JSON.stringify({ v: FORMAT_VERSION, ...value }));
  }

  delete(key: string): void {
    this.transaction.delete(key);
  }

  /** Keeps what cannot be read, where the operator can find it and nothing will overwrite it. */
  async setAside(key: string, row: string): Promise<void> {
    let keptAs = `unreadable:${key}:${this.now}`;
    while ((await this.transaction.get(keptAs)) !== undefined) keptAs += "+";
    this.transaction.set(keptAs, row);
    this.damaged = true;
    this.log.error({ key, keptAs }, "A record is corrupt or from a newer version, and was set aside");
  }
}
