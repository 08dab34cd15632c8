import { setTimeout as sleep } from "node:timers/promises";
import { type Attempt, attempt, type Body } from "./attempt.js";
import { Batcher } from "./batcher.js";
import type { Deadline } from "./deadline.js";
import { type Change, type Driver, isUnchanged, type Row, type Snapshot } from "./driver.js";
import { StoreError } from "./store.js";

/** The first transaction in a group waits for the work of the last, so groups are kept small. */
const LARGEST_GROUP = 128;
/** A group that fails to commit this many times is split, since a smaller group is less likely to meet a conflict. */
const TRIES_BEFORE_SPLITTING = 3;

/** A transaction that has run at least once, and is waiting to be committed. */
interface Pending<T = unknown> {
  readonly body: Body<T>;
  readonly deadline: Deadline;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
  latest: Attempt<T>;
}

type Group = readonly Pending[];

/**
 * Runs transactions concurrently and commits them in groups, one group at a time, so that they share a round trip and
 * a sync of the disk. A transaction that conflicts with an earlier one in its group runs again on top of that one's
 * writes, and stays in the group. Writers of one row are therefore saved in order, and none is left retrying.
 */
export class Transactions {
  readonly #groups = new Batcher<Pending>((group) => this.#commit(group), LARGEST_GROUP);

  constructor(
    private readonly driver: Driver,
    private readonly fetch: (keys: readonly string[]) => Promise<Snapshot>,
  ) {}

  async run<T>(body: Body<T>, deadline: Deadline): Promise<T> {
    const snapshots = new Set<Snapshot>();
    let latest = await attempt(body, async (key) => {
      deadline.throwIfPassed();
      const snapshot = await this.fetch([key]).catch(deadline.fail);
      snapshots.add(snapshot);
      return snapshot.get(key);
    });
    // A transaction that wrote nothing, and read everything at one moment, has nothing to save or check.
    if (latest.writes.size > 0 || snapshots.size > 1) {
      latest = await new Promise<Attempt<T>>((resolve, reject) => {
        const pending: Pending<T> = {
          body,
          deadline,
          latest,
          reject,
          resolve: () => resolve(pending.latest),
        };
        this.#groups.add(pending);
      });
    }
    if (latest.result.status === "rejected") throw latest.result.reason;
    return latest.result.value;
  }

  /** Resolves or rejects every transaction in the group, except those that time out, which their deadlines reject. */
  async #commit(members: Group): Promise<void> {
    let group = members;
    for (let tries = 1; tries <= TRIES_BEFORE_SPLITTING || group.length === 1; tries++) {
      group = group.filter(({ deadline }) => !deadline.passed);
      if (group.length === 0) return;
      const began = performance.now();
      try {
        const change = await this.#combine(group, tries > 1 || hasOverlap(group));
        if (await this.#save(change, group)) {
          for (const { resolve } of group) resolve();
          return;
        }
      } catch (error) {
        if (group.length > 1 && (await this.#isWorthSplitting(error))) break;
        for (const { reject } of group) reject(error);
        return;
      }
      // A repeated conflict comes from another process. A random pause keeps the two from retrying in step.
      if (tries > 1) await sleep(Math.random() * (performance.now() - began));
    }
    const middle = Math.ceil(group.length / 2);
    await this.#commit(group.slice(0, middle));
    await this.#commit(group.slice(middle));
  }

  /** If nothing was saved and the store accepts other writes, one transaction may be the cause of the failure. */
  async #isWorthSplitting(error: unknown): Promise<boolean> {
    if (!(error instanceof StoreError && error.outcome === "unsaved")) return false;
    const [probe] = await Promise.allSettled([this.driver.probe()]);
    return probe.status === "fulfilled";
  }

  /** Merges the group into one change, running again each transaction that read a value which is out of date. */
  async #combine(group: Group, mustReread: boolean): Promise<Change> {
    const deadline = group.map((each) => each.deadline).reduce((a, b) => (b.at < a.at ? b : a));
    const seen = new Map(group.flatMap(({ latest }) => [...latest.reads]));
    const stored = mustReread ? await this.fetch([...seen.keys()]).catch(deadline.fail) : seen;
    const reads = new Map<string, string | undefined>();
    const writes = new Map<string, Row | undefined>();
    const isKnown = (key: string): boolean => writes.has(key) || reads.has(key) || stored.has(key);
    const known = (key: string): string | undefined =>
      writes.has(key) ? writes.get(key)?.value : (reads.has(key) ? reads : stored).get(key);
    const read = async (key: string): Promise<string | undefined> =>
      isKnown(key) ? known(key) : (await this.fetch([key]).catch(deadline.fail)).get(key);

    for (const pending of group) {
      if (!isUnchanged(pending.latest.reads, known))
        pending.latest = await pending.deadline.race(() => attempt(pending.body, read));
      for (const [key, value] of pending.latest.reads) if (!writes.has(key)) reads.set(key, value);
      for (const [key, row] of pending.latest.writes) writes.set(key, row);
    }
    return { reads, writes, deadline };
  }

  /** Returns false after a conflict. It keeps each deadline's outcome true, in case the caller times out meanwhile. */
  async #save(change: Change, group: Group): Promise<boolean> {
    const { reads, writes, deadline } = change;
    if (writes.size === 0) {
      const current = await this.fetch([...reads.keys()]).catch(deadline.fail);
      return isUnchanged(reads, (key) => current.get(key));
    }
    const setOutcome = (outcome: StoreError["outcome"]): void => {
      for (const pending of group) pending.deadline.outcome = outcome;
    };
    try {
      return await this.driver.commit(change, () => setOutcome("unknown")).catch(deadline.fail);
    } finally {
      // The callers of a commit that was saved, or may have been, are answered before any timer can fire.
      setOutcome("unsaved");
    }
  }
}

/** Whether a transaction read a row that an earlier one in the group writes. */
function hasOverlap(group: Group): boolean {
  const written = new Set<string>();
  for (const { latest } of group) {
    for (const key of latest.reads.keys()) if (written.has(key)) return true;
    for (const key of latest.writes.keys()) written.add(key);
  }
  return false;
}
