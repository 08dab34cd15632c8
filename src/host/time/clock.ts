import { type Outage, SECOND } from "../../kit/time.js";

export interface Clock {
  /** The wall-clock time, in milliseconds since 1970. */
  now(): number;
  /** Calls `action` after that delay. Returns a function that cancels the call. */
  after(milliseconds: number, action: () => void): () => void;
  /** Milliseconds for which this process has run. Time spent suspended and changes to the system clock do not count. */
  uptime(): number;
}

/** A longer gap between heartbeats means that the process was suspended. Discord waits only 3 seconds for a reply. */
const LONGEST_SILENCE = 5 * SECOND;

/** Returns an uptime counter that skips the time for which the process was suspended. Its timer starts on first use. */
export function uptimeCounter(): () => number {
  let lastBeat: number | undefined;
  let uptime = 0;
  function beat(): number {
    const now = performance.now();
    if (lastBeat === undefined) setInterval(beat, SECOND).unref();
    else if (now - lastBeat <= LONGEST_SILENCE) uptime += now - lastBeat;
    lastBeat = now;
    return Math.round(uptime);
  }
  return beat;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(milliseconds: number, action: () => void): () => void {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
  uptime: uptimeCounter(),
};

export const pause = (clock: Clock, milliseconds: number): Promise<void> =>
  new Promise((resolve) => clock.after(milliseconds, resolve));

/** Resolves to the result of `work`, or to `undefined` if the timeout comes first. The work is not cancelled. */
export function withTimeout<T>(clock: Clock, milliseconds: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(milliseconds, () => resolve(undefined));
    work.then(resolve, reject).finally(cancel);
  });
}

const OUTAGES_KEPT = 100;
/** The store is polled every 5 seconds, so failures that are closer together than this belong to one outage. */
const ONE_OUTAGE_WITHIN = 12 * SECOND;

/** Appends an outage to the list, merging it with the last one if it follows closely. Times are process uptimes. */
export function withOutage(outages: readonly Outage[], outage: Outage): Outage[] {
  const last = outages.at(-1);
  return last && outage.from - last.to < ONE_OUTAGE_WITHIN
    ? outages.with(-1, { from: last.from, to: outage.to })
    : [...outages, outage].slice(-OUTAGES_KEPT);
}

export const lengthSince = (outages: readonly Outage[], since: number): number =>
  outages.reduce((sum, { from, to }) => sum + Math.max(0, to - Math.max(from, since)), 0);
