import type { Clock } from "../host/clock.js";

/**
 * A map that forgets. It keeps an entry for `lifetime`, or until `capacity` newer ones have come, and holds at
 * most twice that many. Whole generations are dropped, so it needs no timer and no sweep.
 */
export class Recent<Value> {
  private young = new Map<string, Value>();
  private old = new Map<string, Value>();
  private youngSince: number;

  constructor(
    private readonly clock: Clock,
    private readonly lifetime: number,
    private readonly capacity: number,
  ) {
    this.youngSince = clock.now();
  }

  get(key: string): Value | undefined {
    this.age();
    return this.young.get(key) ?? this.old.get(key);
  }

  set(key: string, value: Value): void {
    this.age();
    this.young.set(key, value);
  }

  private age(): void {
    const now = this.clock.now();
    const age = now - this.youngSince;
    if (age < this.lifetime && this.young.size < this.capacity) return;
    this.old = age < 2 * this.lifetime ? this.young : new Map();
    this.young = new Map();
    this.youngSince = now;
  }
}
