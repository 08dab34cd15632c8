import { setTimeout as sleep } from "node:timers/promises";

/** A group's first waits for the work of its last, so a group is small. */
const GROUP_SIZE = 32;
/** A queue that never empties would keep other processes from its row, so it pauses for the length of a few turns. */
const TURNS_BETWEEN_PAUSES = 16;
const PAUSE_TURNS = 3;
const LONGEST_PAUSE_MS = 500;

/** Where the transactions of this process that have lost a row take turns at it, in the order that they came. */
export class RowQueues<Member> {
  /** The end of each row's last turn, which gives the number of turns since its queue was empty. */
  readonly #last = new Map<string, Promise<number>>();
  /** For each set of rows, the latest group that is still waiting for its turn. */
  readonly #waiting = new Map<string, Member[]>();

  /** `turn` must not reject. */
  constructor(private readonly turn: (group: readonly Member[], keys: readonly string[]) => Promise<void>) {}

  has(key: string): boolean {
    return this.#last.has(key);
  }

  /** Those who wait for the same rows share a turn. */
  join(keys: readonly string[], member: Member): void {
    const rows = JSON.stringify([...keys].sort());
    const waiting = this.#waiting.get(rows);
    if (waiting && waiting.length < GROUP_SIZE) {
      waiting.push(member);
      return;
    }
    const group = [member];
    this.#waiting.set(rows, group);
    this.#enqueue(keys, () => {
      if (this.#waiting.get(rows) === group) this.#waiting.delete(rows);
      return this.turn(group, keys);
    });
  }

  /** It joins all the queues at one moment, so two turns can never wait for each other. */
  #enqueue(keys: readonly string[], work: () => Promise<void>): void {
    const ahead = Promise.all(keys.map((key) => this.#last.get(key) ?? 0));
    const ended: Promise<number> = ahead.then(async (counts) => {
      const [turns, start] = [Math.max(...counts) + 1, performance.now()];
      await work();
      if (turns % TURNS_BETWEEN_PAUSES === 0) {
        await sleep(Math.min(PAUSE_TURNS * (performance.now() - start), LONGEST_PAUSE_MS));
      }
      for (const key of keys) if (this.#last.get(key) === ended) this.#last.delete(key);
      return turns;
    });
    for (const key of keys) this.#last.set(key, ended);
  }
}
