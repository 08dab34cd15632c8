import type { Clock } from "../../../src/host/time/clock.js";

/** Time that passes only when told to, so that a busy machine makes nothing late. */
export class StillClock implements Clock {
  private readonly timers = new Set<{ at: number; action: () => void }>();

  private ran = 0;

  constructor(private time = Date.UTC(2030, 0, 15, 12)) {}

  now(): number {
    return this.time;
  }

  after(milliseconds: number, action: () => void): () => void {
    const timer = { at: this.time + Math.max(0, milliseconds), action };
    this.timers.add(timer);
    if (milliseconds <= 0) setImmediate(() => this.advance(0));
    return () => this.timers.delete(timer);
  }

  uptime(): number {
    return this.ran;
  }

  /** Time passes while the process is stopped. */
  pause(milliseconds: number): void {
    this.ran -= milliseconds;
    this.advance(milliseconds);
  }

  /** Sets the time of day back or forward, which changes no timer's length. */
  step(milliseconds: number): void {
    this.time += milliseconds;
    for (const timer of this.timers) timer.at += milliseconds;
  }

  /** Running time passes and no timer fires, as in a process that is far behind with its work. */
  skip(milliseconds: number): void {
    this.ran += milliseconds;
    this.step(milliseconds);
  }

  /** How many things are due to happen within that time. */
  dueWithin(milliseconds: number): number {
    return [...this.timers].filter((timer) => timer.at <= this.time + milliseconds).length;
  }

  advance(milliseconds: number): void {
    this.time += milliseconds;
    this.ran += milliseconds;
    const due = [...this.timers].filter((timer) => timer.at <= this.time).sort((a, b) => a.at - b.at);
    for (const timer of due) if (this.timers.delete(timer)) timer.action();
  }
}
