import { randomInt } from "node:crypto";
import type { SomeGameCommand } from "../../commands/command.js";
import type { PlayerId } from "../../kit/text.js";
import type { Log } from "../../log.js";
import { Rows } from "../../storage/rows.js";
import { type Store, StoreError, type Transaction } from "../../storage/store.js";
import type { Clock } from "../time/clock.js";
import type { Presence } from "../time/presence.js";
import type { Effects, Ending, Scope } from "./scope.js";
import { BrokenSession } from "./session.js";

export interface CommitParts extends Pick<Scope, "reachableSince" | "unreachableFor"> {
  /** Returns the random seed for each step of a game. The default is cryptographically random. */
  readonly seed?: () => number;
  readonly games: readonly SomeGameCommand[];
  readonly store: Store;
  readonly clock: Clock;
  readonly presence: Presence;
  readonly log: Log;
  /** Called when the store fails, so that players can be given back the time in which they could not move. */
  onOutage(): void;
  /** Called with the duration of each transaction, whether it succeeded or failed. */
  onCommit?(milliseconds: number): void;
  /** Called after a game's result is saved. It must not throw. */
  onResult?(ending: Ending): void;
}

export interface Committed<T> {
  readonly result: T;
  readonly effects: Effects;
  /** Whether the transaction found a corrupt row and moved it to an `unreadable:` key. */
  readonly damaged: boolean;
}

const randomSeed = (): number => randomInt(2 ** 48 - 1);

function scopeOf(
  { games, store, presence, reachableSince, unreachableFor, seed = randomSeed }: CommitParts,
  transaction: Transaction,
): Scope {
  const moment = presence.moment();
  const effects = {
    announcements: new Map(),
    waiting: new Map(),
    news: new Map(),
    abandoned: new Map(),
    endings: new Map(),
    uncounted: new Set<PlayerId>(),
  };
  return {
    rows: new Rows(transaction, store, moment),
    now: moment.now,
    games,
    reachableSince,
    unreachableFor,
    seed,
    effects,
  };
}

/**
 * Runs `work` in a transaction, and resolves once all its writes are saved atomically. The store retries `work` if a
 * row that it read has changed. If a game's code throws, `work` is retried with that game's row moved to an
 * `unreadable:` key, so that one broken game cannot block its players. The row is moved only if the retry succeeds.
 */
export async function commit<T>(
  parts: CommitParts,
  work: (scope: Scope) => Promise<T>,
  broken: readonly BrokenSession[] = [],
): Promise<Committed<T>> {
  const { store, log, clock } = parts;
  const began = clock.uptime();
  try {
    await parts.presence.ready();
    const { result, effects, rows } = await store.transact(async (transaction) => {
      const scope = scopeOf(parts, transaction);
      const { rows, effects } = scope;
      for (const { key, cause } of broken) if (!(await rows.setAside(key))) throw cause;
      return { result: await work(scope), effects, rows };
    });
    for (const { key, keptAs } of rows.unreadable) {
      const err = broken.find((each) => each.key === key)?.cause;
      log.error({ key, keptAs, err }, "A row could not be used, and was set aside");
    }
    for (const ending of effects.endings.values()) parts.onResult?.(ending);
    return { result, effects, damaged: rows.unreadable.length > 0 };
  } catch (error) {
    if (error instanceof BrokenSession) return commit(parts, work, [...broken, error]);
    if (error instanceof StoreError) parts.onOutage();
    throw error;
  } finally {
    parts.onCommit?.(clock.uptime() - began);
  }
}

/** Runs `work` without a transaction and returns its result. Any writes that it makes are discarded. */
export async function look<T>(parts: CommitParts, work: (scope: Scope) => Promise<T>): Promise<T> {
  await parts.presence.ready();
  const known = new Map<string, Promise<string | undefined>>();
  return work(
    scopeOf(parts, {
      get(key) {
        const row = known.get(key) ?? parts.store.read(key);
        known.set(key, row);
        return row;
      },
      set: (key, value) => known.set(key, Promise.resolve(value)),
      delete: (key) => known.set(key, Promise.resolve(undefined)),
    }),
  );
}
