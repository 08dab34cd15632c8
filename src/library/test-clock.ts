import type { Clock } from "../host/time/clock.js";

/** A clock that moves only when a test moves it. Its uptime moves with it, so Parlour never sees an outage. */
export class TestClock implements Clock {
  private readonly timers = new Set<{ readonly at: number; readonly action: () => void }>();
  private elapsed = 0;

  constructor(private readonly start: number) {}

  now(): number {
    return this.start + this.elapsed;
  }

  uptime(): number {
    return this.elapsed;
  }

  after(milliseconds: number, action: () => void): () => void {
    const timer = { at: this.elapsed + milliseconds, action };
    this.timers.add(timer);
    if (milliseconds <= 0) setImmediate(() => this.advance(0));
    return () => this.timers.delete(timer);
  }

  advance(milliseconds: number): void {
    this.elapsed += milliseconds;
    const due = [...this.timers].filter(({ at }) => at <= this.elapsed).sort((a, b) => a.at - b.at);
    for (const timer of due) if (this.timers.delete(timer)) timer.action();
  }
}
