import { Attempt } from "./attempt.js";
import { halves } from "./batcher.js";
import type { Deadline } from "./deadline.js";
import { type Change, type Conflict, conflictWith, type Snapshot } from "./driver.js";
import { RowQueues } from "./row-queues.js";
import { StoreError, type Transaction } from "./store.js";

/** A transaction whose caller is waiting. */
interface Pending {
  /** Gives the way to hand its result to the caller, once that stands. */
  readonly body: (transaction: Transaction) => Promise<() => void>;
  readonly reject: (error: unknown) => void;
  readonly deadline: Deadline;
  /** The rows that its last attempt read. */
  lastRead: readonly string[];
}

/**
 * Runs transactions until they commit. Each tries alone at first. Those that lose a row queue for it, and then go
 * in groups that share a read and a commit, so that a busy row does not cost two round trips for every writer.
 */
export class Transactions {
  readonly #queues = new RowQueues<Pending>((group, keys) => this.#settle(group, keys));

  constructor(
    private readonly fetch: (keys: readonly string[]) => Promise<Snapshot>,
    private readonly save: (change: Change) => Promise<Conflict | undefined>,
  ) {}

  run<T>(body: (transaction: Transaction) => Promise<T>, deadline: Deadline): Promise<T> {
    return new Promise((resolve, reject) => {
      const held: Pending["body"] = async (transaction) => {
        const result = await body(transaction);
        return () => resolve(result);
      };
      void this.#settle([{ body: held, reject, deadline, lastRead: [] }], []);
    });
  }

  /** Answers each of a group, or puts it in the queue for one more row. A group that can do neither is halved. */
  async #settle(group: readonly Pending[], queuedFor: readonly string[]): Promise<void> {
    for (let runs = 1; ; runs++) {
      const deadlines = group.map(({ deadline }) => deadline);
      const attempt = new Attempt(this.fetch, deadlines);
      try {
        const answers = await attempt.deadline.race(() => runBodies(group, attempt));
        const conflict = this.#queueAhead(attempt, queuedFor) ?? (await this.#commit(attempt));
        if (conflict === undefined) {
          for (const answer of answers) answer();
          return;
        }
        attempt.setOutcome("unsaved");
        const lastRead = [...attempt.reads.keys()];
        for (const pending of group) pending.lastRead = lastRead;
        const { key } = conflict;
        // Those who only read a row do not hinder each other, so they first try again all at once.
        if (key !== undefined && !queuedFor.includes(key) && (attempt.writes.has(key) || runs > 1)) {
          for (const pending of group) this.#queues.join([...queuedFor, key], pending);
          return;
        }
      } catch (error) {
        if (group.length === 1 || !(error instanceof StoreError && error.outcome === "unsaved")) {
          for (const { reject } of group) reject(error);
          return;
        }
        attempt.setOutcome("unsaved");
      }
      if (group.length > 1) break;
    }
    // One of them may be at fault, and fewer are quicker to get in ahead of another process.
    for (const half of halves(group)) await this.#settle(half, queuedFor);
  }

  /** A newcomer may not take a row from those who are queueing for it. */
  #queueAhead({ reads, writes }: Attempt, queuedFor: readonly string[]): Conflict | undefined {
    for (const key of writes.keys()) {
      if (this.#queues.has(key) && reads.has(key) && !queuedFor.includes(key)) return { key };
    }
    return undefined;
  }

  async #commit(attempt: Attempt): Promise<Conflict | undefined> {
    const { reads, writes, deadline } = attempt;
    if (writes.size > 0) return this.save(attempt).catch(deadline.fail);
    if (attempt.readAtOnce) return undefined;
    return conflictWith(await this.fetch([...reads.keys()]).catch(deadline.fail), reads);
  }
}

/** Runs the bodies one after another, and gives the way to answer each caller. */
async function runBodies(group: readonly Pending[], attempt: Attempt): Promise<(() => void)[]> {
  const likely = new Set(group.flatMap(({ lastRead }) => lastRead));
  if (likely.size > 0) await attempt.prefetch([...likely]);
  const answers = [];
  for (const { body, reject } of group) {
    const result = await attempt.run(body);
    answers.push(result.status === "fulfilled" ? result.value : () => reject(result.reason));
  }
  return answers;
}
