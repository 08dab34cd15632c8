import { SECOND } from "../../kit/time.js";

export interface Clock {
  /** The wall-clock time, in milliseconds since 1970. */
  now(): number;
  /** Returns a function that cancels the call. */
  after(milliseconds: number, action: () => void): () => void;
  /** For how many milliseconds this process has run. It leaves out pauses, and setting the clock does not move it. */
  uptime(): number;
}

/** Longer than Discord waits for an answer, so nobody could have moved. */
const LONGEST_SILENCE = 5 * SECOND;

/** Notices a pause by the gap that it leaves in a heartbeat, which starts on first use. */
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

/** The work's result, or undefined if it takes longer than that. */
export function withTimeout<T>(clock: Clock, milliseconds: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(milliseconds, () => resolve(undefined));
    work.then(resolve, reject).finally(cancel);
  });
}
