import { type Attempt, attempt, type Body } from "./attempt.js";
import { Batcher } from "./batcher.js";
import type { Deadline } from "./deadline.js";
import { type Driver, isUnchanged, type Snapshot } from "./driver.js";
import { failure } from "./failure.js";
import { bringUpToDate, changeOf, type Fetch, type Group, independentParts, type Pending } from "./group.js";
import type { StoreError } from "./store.js";

/** A group commits together, so its first transaction waits for its last. Keeping groups small keeps that wait short. */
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

  /** A retry is brought up to date just before its commit, so only another process can make it conflict again. */
  #retry(pending: Pending, commitMs: number): void {
    // A random pause, which grows with each conflict, keeps two processes from retrying in step.
    const pause = Math.random() * commitMs * pending.conflicts++;
    if (pause === 0) this.#groups.add(pending);
    else setTimeout(() => this.#groups.add(pending), pause);
  }

  /** If nothing was saved and the store accepts other writes, one transaction may be the cause of the failure. */
  async #isWorthSplitting(error: StoreError): Promise<boolean> {
    if (error.outcome !== "unsaved") return false;
    const [probe] = await Promise.allSettled([this.driver.probe()]);
    return probe.status === "fulfilled";
  }

  /** Returns whether each part was saved. It keeps the deadlines' outcomes true, in case a caller times out meanwhile. */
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
      // The callers of a commit that was saved, or may have been, are answered before any timer can fire.
      setOutcome("unsaved");
    }
  }
}
