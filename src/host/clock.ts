import { SECOND } from "../kit/time.js";

export interface Clock {
  now(): number;
  /** Returns a function that cancels the call. */
  after(milliseconds: number, action: () => void): () => void;
  /** Since when this process has run without being paused or suspended. */
  awakeSince(): number;
}

/** Longer than Discord waits for an answer, so nobody could have moved. */
const LONGEST_SILENCE = 5 * SECOND;

/** Notices a pause by the gap that it leaves in a heartbeat, which starts on first use. */
export function pauseWatch(): () => number {
  let lastBeat: number | undefined;
  let awakeSince = 0;
  function beat(): number {
    const now = Date.now();
    if (lastBeat === undefined) setInterval(beat, SECOND).unref();
    if (lastBeat === undefined || now - lastBeat > LONGEST_SILENCE || now < awakeSince) awakeSince = now;
    lastBeat = now;
    return awakeSince;
  }
  return beat;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(milliseconds: number, action: () => void): () => void {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
  awakeSince: pauseWatch(),
};

export const pause = (clock: Clock, milliseconds: number): Promise<void> =>
  new Promise((resolve) => clock.after(milliseconds, resolve));

/** The work's result, or undefined if it takes longer than that. */
export function withTimeout<T>(clock: Clock, milliseconds: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(milliseconds, () => resolve(undefined));
    work.then(resolve, reject).finally(cancel);
  });
}
