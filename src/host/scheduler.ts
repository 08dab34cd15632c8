import { HOUR, SECOND } from "../kit/time.js";
import type { Log } from "../log.js";
import { type Store, StoreError } from "../storage/store.js";
import { scheduleIn } from "./channel.js";
import type { Clock } from "./clock.js";
import type { Location } from "./request.js";

const SWEEP_EVERY = HOUR;
/** Only what is due this soon takes up a timer. A later sweep finds the rest. */
const HORIZON = 2 * SWEEP_EVERY;
const RETRY_AFTER = 5 * SECOND;
const OVERDUE_AT_ONCE = 16;

export interface Duties {
  serves(place: Location): boolean;
  /** Deals with whatever is due there. */
  wake(place: Location): Promise<void>;
}

/** Wakes channels when something in them falls due. Waking one needlessly does no harm. */
export class Scheduler {
  private readonly timers = new Map<string, { readonly due: number; readonly cancel: () => void }>();
  /** Worked through a few at a time, so that a long outage does not end in a stampede. */
  private readonly overdue = new Map<string, Location>();
  private draining: Promise<void> | undefined;
  private sweeping: Promise<void> | undefined;
  private cancelSweep = (): void => {};
  private cancelRetry: (() => void) | undefined;
  private stopped = false;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly log: Log,
    private readonly duties: Duties,
  ) {}

  start(): void {
    this.sweeping = this.sweep();
  }

  arm(place: Location, due: number): void {
    const armed = this.timers.get(place.channel);
    const wait = due - this.clock.now();
    if (this.stopped || wait > HORIZON || (armed && armed.due <= due)) return;
    armed?.cancel();
    const cancel = this.clock.after(Math.max(0, wait), () => {
      this.timers.delete(place.channel);
      void this.wake(place);
    });
    this.timers.set(place.channel, { due, cancel });
  }

  /** Comes back to a channel in a little while, and again until the store answers. */
  retry(place: Location): void {
    if (this.stopped) return;
    this.overdue.set(place.channel, place);
    this.cancelRetry ??= this.clock.after(RETRY_AFTER, () => {
      this.cancelRetry = undefined;
      this.drain();
    });
  }

  async stop(): Promise<void> {
    this.stopped = true;
    for (const { cancel } of this.timers.values()) cancel();
    this.cancelSweep();
    this.cancelRetry?.();
    await Promise.all([this.sweeping, this.draining]);
  }

  private async wake(place: Location): Promise<void> {
    try {
      await this.duties.wake(place);
    } catch (err) {
      this.log.error({ err, channel: place.channel }, "Could not attend to a channel");
      if (err instanceof StoreError) this.retry(place);
    }
  }

  private drain(): void {
    this.draining ??= this.wakeOverdue().finally(() => {
      this.draining = undefined;
    });
  }

  private async wakeOverdue(): Promise<void> {
    const worker = async (): Promise<void> => {
      for (const [channel, place] of this.overdue) {
        if (this.stopped || this.cancelRetry) return;
        this.overdue.delete(channel);
        await this.wake(place);
      }
    };
    await Promise.all(Array.from({ length: OVERDUE_AT_ONCE }, worker));
  }

  private async sweep(): Promise<void> {
    let pause = SWEEP_EVERY;
    try {
      for await (const [key, row] of this.store.scan()) {
        if (this.stopped) return;
        const found = scheduleIn(key, row);
        if (found === undefined || !this.duties.serves(found.place)) continue;
        if (found.due > this.clock.now()) this.arm(found.place, found.due);
        else this.overdue.set(found.place.channel, found.place);
      }
    } catch (err) {
      this.log.error({ err }, "Could not sweep the store");
      pause = RETRY_AFTER;
    }
    if (this.stopped) return;
    this.drain();
    this.cancelSweep = this.clock.after(pause, () => this.start());
  }
}
