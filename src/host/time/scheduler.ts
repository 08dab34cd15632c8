import { MINUTE, SECOND } from "../../kit/time.js";
import type { Log } from "../../log.js";
import { Unfinished } from "../../unfinished.js";
import type { Clock } from "./clock.js";

const FIRST_RETRY = 5 * SECOND;
const LONGEST_RETRY = 5 * MINUTE;

export interface DueNow {
  readonly keys: readonly string[];
  readonly nextIn: number;
}

interface SchedulerParts {
  /** Returns the keys of up to `limit` rows that are due now, and the milliseconds until the next row is due. */
  due(limit: number): Promise<DueNow>;
  /** Handles a row whose scheduled time has come. Resolves to false if the row should be retried later. */
  attend(key: string): Promise<boolean>;
  /**
   * The longest time between polls, which is how long it can take to notice work that another process has scheduled.
   */
  readonly pollEvery: number;
  /**
   * The most rows to handle concurrently, so that the backlog after an outage does not overload the store or Discord.
   */
  readonly atOnce: number;
  readonly clock: Clock;
  readonly log: Log;
}

/** Polls one of the store's queues of scheduled rows, and handles each row that is due. Doing so twice is harmless. */
export class Scheduler {
  private readonly running = new Set<string>();
  /** Rows that failed and are waiting for a retry. They are skipped so that they do not block the rows behind them. */
  private readonly postponed = new Map<string, { readonly until: number; readonly wait: number }>();
  private readonly timers = new Map<string, () => void>();
  private readonly unfinished = new Unfinished();
  private cancelPoll = (): void => {};
  private hasBacklog = false;
  private state: "new" | "started" | "stopped" = "new";

  constructor(private readonly parts: SchedulerParts) {}

  start(): void {
    this.state = "started";
    this.poll();
  }

  /** Handles a row after that delay, using a timer instead of waiting for the next poll. */
  attendAfter(milliseconds: number, key: string): void {
    if (this.state === "stopped") return;
    this.timers.get(key)?.();
    const cancel = this.parts.clock.after(milliseconds, () => {
      this.timers.delete(key);
      this.run(key);
    });
    this.timers.set(key, cancel);
  }

  /** Polls now, and resolves once every row that is due has been handled. */
  catchUp(): Promise<void> {
    this.poll();
    return this.unfinished.idle();
  }

  stop(): Promise<void> {
    this.state = "stopped";
    for (const cancel of [this.cancelPoll, ...this.timers.values()]) cancel();
    return this.unfinished.idle();
  }

  private poll(): void {
    const { clock, log, pollEvery } = this.parts;
    if (this.state === "stopped") return;
    this.hasBacklog = false;
    const polled = this.runDue().catch((err: unknown) =>
      log.error({ err }, "Could not ask the store what is due"),
    );
    void this.unfinished.track(polled).then((nextIn) => {
      this.cancelPoll();
      const wait = Math.min(pollEvery, nextIn ?? pollEvery);
      if (this.state === "started") this.cancelPoll = clock.after(Math.max(0, wait), () => this.poll());
    });
  }

  /** Starts work on the rows that are due, and resolves to the milliseconds until the next row is due. */
  private async runDue(): Promise<number> {
    const { running, postponed, parts } = this;
    const now = parts.clock.uptime();
    const limit = parts.atOnce + postponed.size;
    const { keys, nextIn } = await parts.due(limit);
    const due = new Set(keys);
    for (const key of postponed.keys()) if (!due.has(key)) postponed.delete(key);
    const waiting = [...due].filter((key) => !running.has(key) && (postponed.get(key)?.until ?? 0) <= now);
    const room = Math.max(0, parts.atOnce - running.size);
    for (const key of waiting.slice(0, room)) this.run(key);
    this.hasBacklog = keys.length >= limit || waiting.length > room;
    return nextIn;
  }

  private run(key: string): void {
    if (this.state === "stopped") return;
    this.running.add(key);
    void this.unfinished.track(this.attend(key));
  }

  private async attend(key: string): Promise<void> {
    const { clock, log, atOnce } = this.parts;
    const isDone = await this.parts.attend(key).catch((err: unknown) => {
      log.error({ err, key }, "Could not do what was due");
      return false;
    });
    const wait = Math.min(2 * (this.postponed.get(key)?.wait ?? FIRST_RETRY / 2), LONGEST_RETRY);
    if (isDone) this.postponed.delete(key);
    else this.postponed.set(key, { until: clock.uptime() + wait, wait });
    this.running.delete(key);
    if (this.hasBacklog && this.running.size <= atOnce / 2) this.poll();
  }
}
