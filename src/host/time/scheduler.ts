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

export interface SchedulerParts {
  /** The keys of up to `limit` rows that are due, and how long it is until the next one is. */
  due(limit: number): Promise<DueNow>;
  /** Does what a row is due for, and resolves to false if it has to be left for later. */
  attend(key: string): Promise<boolean>;
  /** How long it may take to notice what another process has made due. */
  readonly pollEvery: number;
  /** A backlog is worked through this many at a time, so that an outage does not end in a stampede. */
  readonly atOnce: number;
  readonly clock: Clock;
  readonly log: Log;
}

/** Attends to one queue of the due index. Attending to a row twice, or in two processes, does no harm. */
export class Scheduler {
  private readonly running = new Set<string>();
  /** Rows that could not be attended to, which must not hold up those behind them. */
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

  /** Attends to a row after that long by a timer of its own, whatever the time of day does meanwhile. */
  attendAfter(milliseconds: number, key: string): void {
    if (this.state === "stopped") return;
    this.timers.get(key)?.();
    const cancel = this.parts.clock.after(milliseconds, () => {
      this.timers.delete(key);
      this.run(key);
    });
    this.timers.set(key, cancel);
  }

  /** Resolves once all that is due has been attended to. */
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

  /** Resolves to how long it is until the next row falls due. */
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
