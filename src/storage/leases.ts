import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { z } from "zod";
import { systemCodeOf } from "../errors.js";
import { SECOND } from "../kit/time.js";
import { keys } from "./keys.js";
import { decode } from "./rows.js";

export const RENEW_EVERY = 5 * SECOND;
/**
 * Each process renews a lease in the store as a heartbeat. One that has not done so for this long counts as stopped.
 */
export const LEASE_LASTS = 3 * RENEW_EVERY;

const leaseSchema = z.object({
  id: z.string(),
  /** `id` is random, because a restarted container has the same host name and pid as before. */
  process: z.object({ id: z.string(), host: z.string(), pid: z.int() }),
  /** The Discord user id of the bot. The terminal has none. */
  bot: z.string().optional(),
  /** When the process last renewed this lease, on the clock that stops while the bot is down. */
  renewed: z.int(),
});

/** The row in which every running process regularly records that it is alive. */
export const leasesSchema = z.object({
  leases: z.array(leaseSchema),
  /**
   * When any process last renewed its lease: `now` on the clock that stops while the bot is down, `wall` in Unix time.
   */
  now: z.int(),
  wall: z.number(),
  outages: z.array(z.object({ from: z.number(), to: z.number() })),
});

export type Lease = z.infer<typeof leaseSchema>;
export type Leases = z.infer<typeof leasesSchema>;

export const leasesIn = (row: string | undefined): Leases | undefined =>
  row === undefined ? undefined : decode(keys.leases(), row, leasesSchema);

export const THIS_PROCESS: Lease["process"] = { id: randomUUID(), host: hostname(), pid: process.pid };

export const describeHolder = ({ process: { host, pid } }: Lease): string => `process ${pid} on ${host}`;

/**
 * Whether the lease's process is known to have exited, which can be checked only on the same machine. If it has, a
 * restart need not wait for the lease to run out.
 */
export function hasExited({ process: { host, pid } }: Lease): boolean {
  if (host !== THIS_PROCESS.host) return false;
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return systemCodeOf(error) === "ESRCH";
  }
}

/**
 * Resolves to one of those leases whose process is still running. A killed process and a restored backup leave leases
 * behind, and clocks may be wrong, so the only proof of life is a renewal that is seen to happen.
 */
export async function findRunning(
  leases: readonly Lease[],
  readAfter: (milliseconds: number) => Promise<readonly Lease[]>,
): Promise<Lease | undefined> {
  const renewals = new Map(leases.map(({ id, renewed }) => [id, renewed]));
  let watched = leases;
  for (let waited = 0; waited < LEASE_LASTS && watched.length > 0; waited += SECOND) {
    watched = (await readAfter(SECOND)).filter(({ id }) => renewals.has(id));
    const running = watched.find(({ id, renewed }) => renewed !== renewals.get(id));
    if (running) return running;
  }
  return undefined;
}
