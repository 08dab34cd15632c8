import { type Attempt, attempt, type Body } from "./attempt.js";
import { Batcher } from "./batcher.js";
import type { Deadline } from "./deadline.js";
import { type Driver, isUnchanged, type Snapshot } from "./driver.js";
import { failure } from "./failure.js";
import { bringUpToDate, changeOf, type Fetch, type Group, independentParts, type Pending } from "./group.js";
import type { StoreError } from "./store.js";

/**
 * The most transactions in one commit. They are all answered together, so a small limit keeps replies quick.
 */
const LARGEST_GROUP = 128;

/**
 * Runs transactions concurrently and commits them in groups, one group at a time, so that they share a round trip and
 * a sync of the disk. A transaction that meets a conflict is retried in a later group.
 */
export class Transactions {
  readonly #groups = new Batcher<Pending>((group) => this.#commit(group), LARGEST_GROUP);

  constructor(
    private readonly driver: Driver,
    private readonly fetch: Fetch,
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
          conflicts: 0,
          reject,
          resolve: () => resolve(pending.latest),
        };
        this.#groups.add(pending);
      });
    }
    if (latest.result.status === "rejected") throw latest.result.reason;
    return latest.result.value;
  }

  /** Resolves, rejects or retries each transaction. One that has timed out is left for its deadline to reject. */
  async #commit(members: Group): Promise<void> {
    const group = members.filter(({ deadline }) => !deadline.passed);
    if (group.length === 0) return;
    const began = performance.now();
    try {
      let parts = independentParts(group);
      if (parts.length < group.length || group.some(({ conflicts }) => conflicts > 0)) {
        await bringUpToDate(group, this.fetch);
        parts = independentParts(group);
      }
      const saved = await this.#save(parts);
      for (const [index, part] of parts.entries()) {
        for (const pending of part) {
          if (saved[index]) pending.resolve();
          else this.#retry(pending, performance.now() - began);
        }
      }
    } catch (cause) {
      const error = failure(cause, "unsaved");
      if (group.length > 1 && (await this.#isWorthSplitting(error))) {
        const middle = Math.floor(group.length / 2);
        await this.#commit(group.slice(0, middle));
        await this.#commit(group.slice(middle));
      } else for (const { reject } of group) reject(error);
    }
  }

  /**
   * Queues a conflicting transaction again. It is rerun just before its next commit, so only a write by another process
   * can make it conflict twice.
   */
  #retry(pending: Pending, commitMs: number): void {
    // A random pause, which grows with each conflict, keeps two processes from retrying in step.
    const pause = Math.random() * commitMs * pending.conflicts++;
    if (pause === 0) this.#groups.add(pending);
    else setTimeout(() => this.#groups.add(pending), pause);
  }

  /**
   * Whether to retry a failed group of transactions in halves. If nothing was saved and the store accepts a test write,
   * one transaction may be the cause, and the others should not fail with it.
   */
  async #isWorthSplitting(error: StoreError): Promise<boolean> {
    if (error.outcome !== "unsaved") return false;
    const [probe] = await Promise.allSettled([this.driver.probe()]);
    return probe.status === "fulfilled";
  }

  /**
   * Commits the parts, and returns whether each was saved. While the commit is in flight, a caller who times out is
   * told that the outcome is unknown.
   */
  async #save(parts: readonly Group[]): Promise<readonly boolean[]> {
    const changes = parts.map(changeOf);
    if (changes.every(({ writes }) => writes.size === 0)) {
      const current = await this.fetch(changes.flatMap(({ reads }) => [...reads.keys()]));
      return changes.map(({ reads }) => isUnchanged(reads, (key) => current.get(key)));
    }
    let outcome: StoreError["outcome"] = "unsaved";
    const setOutcome = (next: StoreError["outcome"]): void => {
      outcome = next;
      for (const { deadline } of parts.flat()) deadline.outcome = next;
    };
    try {
      return await this.driver.commit(changes, () => setOutcome("unknown"));
    } catch (error) {
      throw failure(error, outcome);
    } finally {
      // If the commit was saved, or may have been, its callers get their answer before any timeout can report
      // "unsaved".
      setOutcome("unsaved");
    }
  }
}
