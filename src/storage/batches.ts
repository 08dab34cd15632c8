import { Batcher } from "./batcher.js";
import type { Change, Conflict, Driver, Snapshot } from "./driver.js";
import { RowError } from "./failure.js";

/** Concurrent reads share one snapshot. */
export function batchReads(driver: Driver): (keys: readonly string[]) => Promise<Snapshot> {
  const batcher = new Batcher<readonly string[], Snapshot>(async (requests) => {
    const snapshot = new Map<string, string | undefined>();
    for (const request of requests) for (const key of request) snapshot.set(key, undefined);
    const keys = [...snapshot.keys()];
    const values = await driver.read(keys);
    for (const [index, key] of keys.entries()) snapshot.set(key, values[index]);
    return () => snapshot;
  });
  return (keys) => batcher.add(keys, keys.length);
}

/** The conflicts that need no asking: a change that is late, or that read a row which an earlier one writes. */
function conflictsWithin(changes: readonly Change[]): Map<Change, Conflict | undefined> {
  const conflicts = new Map<Change, Conflict | undefined>();
  const written = new Set<string>();
  for (const change of changes) {
    const key = [...change.reads.keys()].find((read) => written.has(read));
    if (key !== undefined || change.deadline.passed) conflicts.set(change, { key });
    else for (const write of change.writes.keys()) written.add(write);
  }
  return conflicts;
}

/** Concurrent changes share one commit, in which each is saved or meets a conflict by itself. */
export function batchCommits(driver: Driver): (change: Change) => Promise<Conflict | undefined> {
  const batcher = new Batcher<Change, Conflict | undefined>(async (changes) => {
    const conflicts = conflictsWithin(changes);
    const sent = changes.filter((change) => !conflicts.has(change));
    const sending = (): void => {
      for (const change of sent) change.setOutcome("unknown");
    };
    const refused = (error: unknown): never => {
      // The halves of a refused batch wait their turn, and may time out with nothing sent.
      if (error instanceof RowError) for (const change of sent) change.setOutcome("unsaved");
      throw error;
    };
    const answers = sent.length === 0 ? [] : await driver.commit(sent, sending).catch(refused);
    for (const [index, change] of sent.entries()) conflicts.set(change, answers[index]);
    return (change) => conflicts.get(change);
  });
  return (change) => batcher.add(change, change.reads.size + change.writes.size);
}
