import { once } from "node:events";
import type { Readable } from "node:stream";

/** In milliseconds: when to say that nothing has come, and when to give up. */
interface Patience {
  readonly remind: number;
  readonly stop: number;
}

/** A script may be slow to begin, but pm2 never types, and calls a process errored only if it ends within a second. */
export const patienceIn = (environment: NodeJS.ProcessEnv): Patience => ({
  remind: 2000,
  stop: environment.pm_id === undefined ? 30_000 : 100,
});

/** Whether anything comes before the input ends or the time is up. What comes is left to be read. */
export async function hasInput(input: Readable, patience: Patience, remind: () => void): Promise<boolean> {
  const waiting = new AbortController();
  const timers = [setTimeout(remind, patience.remind), setTimeout(() => waiting.abort(), patience.stop)];
  await once(input, "readable", { signal: waiting.signal }).catch(() => {});
  for (const timer of timers) clearTimeout(timer);
  return input.readableLength > 0;
}
