import { z } from "zod";
import type { ActivityContext } from "../kit/activity.js";
import { MINUTE, SECOND } from "../kit/time.js";

/** However an outage falls, it leaves players at least this long to come back. */
const GRACE = MINUTE;
const RECHECK_EVERY = 10 * SECOND;

/** A deadline that counts only the time for which players can reach the bot. */
export const timerSchema = z.object({
  since: z.number(),
  deadline: z.number(),
  /** Set if the deadline passed during an outage: when to look again. */
  recheck: z.number().optional(),
});

export type Timer = z.infer<typeof timerSchema>;

export const timerFor = (length: number, now: number): Timer => ({ since: now, deadline: now + length });

export const dueAt = ({ deadline, recheck = deadline }: Timer): number => recheck;

/**
 * What becomes of a timer that is due. It has run out, which gives undefined, only if players could reach the bot all
 * along. During an outage it is given a `recheck`, and after one it starts again with the time that was lost.
 */
export function afterOutages(
  timer: Timer,
  { now, reachableSince, unreachableFor }: Pick<ActivityContext, "now" | "reachableSince" | "unreachableFor">,
): Timer | undefined {
  if (reachableSince > now) return { ...timer, recheck: now + RECHECK_EVERY };
  if (reachableSince <= timer.since) return undefined;
  return timerFor(Math.max(GRACE, timer.deadline + unreachableFor(timer.since) - now), now);
}
