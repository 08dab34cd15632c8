import { type Attempt, attempt, type Body } from "./attempt.js";
import type { Deadline } from "./deadline.js";
import { type Change, isUnchanged, type Row, type Snapshot } from "./driver.js";

/** A transaction that has run at least once, and is waiting to be committed. */
export interface Pending<T = unknown> {
  readonly body: Body<T>;
  readonly deadline: Deadline;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
  latest: Attempt<T>;
  /** How many times this transaction's commit has failed because a row that it read had changed. */
  conflicts: number;
}

/** Transactions that are committed together, in the order in which they take effect. */
export type Group = readonly Pending[];

export type Fetch = (keys: readonly string[]) => Promise<Snapshot>;

/**
 * Reruns each transaction that read an out-of-date value, letting it see the writes of those before it in the group.
 * Many transactions that write one row can then share a commit, instead of all but one failing and retrying.
 */
export async function bringUpToDate(group: Group, fetch: Fetch): Promise<void> {
  const rows = new Map(await fetch(group.flatMap(({ latest }) => [...latest.reads.keys()])));
  const read = async (key: string): Promise<string | undefined> =>
    (rows.has(key) ? rows : await fetch([key])).get(key);
  for (const pending of group) {
    if (!isUnchanged(pending.latest.reads, (key) => rows.get(key)))
      pending.latest = await pending.deadline.race(() => attempt(pending.body, read));
    for (const [key, value] of pending.latest.reads) rows.set(key, value);
    for (const [key, row] of pending.latest.writes) rows.set(key, row?.value);
  }
}

/** Divides a group into parts that can be saved independently, because none uses a row that another writes. */
export function independentParts(group: Group): Group[] {
  const written = new Set(group.flatMap(({ latest }) => [...latest.writes.keys()]));
  const partUsing = new Map<string, Set<Pending>>();
  const parts = new Set<Set<Pending>>();
  const contested = ({ latest }: Pending): string[] =>
    [...latest.reads.keys(), ...latest.writes.keys()].filter((key) => written.has(key));
  for (const pending of group) {
    const [part = new Set<Pending>(), ...others] = new Set(
      contested(pending).flatMap((key) => partUsing.get(key) ?? []),
    );
    for (const other of others) parts.delete(other);
    parts.add(part);
    for (const member of [...others.flatMap((other) => [...other]), pending]) {
      part.add(member);
      for (const key of contested(member)) partUsing.set(key, part);
    }
  }
  return Array.from(parts, (part) => (part.size === 1 ? [...part] : group.filter((each) => part.has(each))));
}

/** Merges consecutive transactions, each of which has seen the writes of those before it, into one atomic change. */
export function changeOf(part: Group): Change {
  const reads = new Map<string, string | undefined>();
  const writes = new Map<string, Row | undefined>();
  for (const { latest } of part) {
    for (const [key, value] of latest.reads) if (!writes.has(key)) reads.set(key, value);
    for (const [key, row] of latest.writes) writes.set(key, row);
  }
  const deadline = part.map((each) => each.deadline).reduce((a, b) => (b.at < a.at ? b : a));
  return { reads, writes, deadline };
}
