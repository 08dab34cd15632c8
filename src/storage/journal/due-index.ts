import type { Due, DueRows } from "../store.js";

/**
 * Finds the rows whose scheduled time has come. A Keyv has no range query, so this index is kept in memory and rebuilt
 * from the rows at each start.
 */
export class DueIndex {
  readonly #queues = new Map<string, Map<string, number>>();

  set(key: string, due: Due | undefined): void {
    for (const times of this.#queues.values()) times.delete(key);
    if (due) this.#queues.set(due.queue, (this.#queues.get(due.queue) ?? new Map()).set(key, due.at));
  }

  due(queue: string, until: number, limit: number): DueRows {
    const entries = [];
    let next: number | undefined;
    for (const [key, at] of this.#queues.get(queue) ?? []) {
      if (at <= until) entries.push({ key, at });
      else next = Math.min(at, next ?? at);
    }
    entries.sort((a, b) => a.at - b.at || (a.key < b.key ? -1 : 1));
    return { entries: entries.slice(0, limit), next };
  }
}
