import { z } from "zod";
import type { ActivityContext } from "../kit/activity.js";
import { MINUTE, SECOND } from "../kit/time.js";

/** After an outage, players have at least this long to come back before a deadline. */
const GRACE = MINUTE;
const RECHECK_EVERY = 10 * SECOND;

/** A deadline that is put off by any time for which players could not reach the bot. `since` is when it was set. */
export const timerSchema = z.object({
  since: z.number(),
  deadline: z.number(),
  /** Set if the deadline passed during an outage. It is the time at which to check whether the outage is over. */
  recheck: z.number().optional(),
});

export type Timer = z.infer<typeof timerSchema>;

type Reachability = Pick<ActivityContext, "now" | "reachableSince" | "unreachableFor">;

export const timerFor = (length: number, now: number): Timer => ({ since: now, deadline: now + length });

export const dueAt = ({ deadline, recheck = deadline }: Timer): number => recheck;

/**
 * Decides what happens when a timer falls due. If there has been no outage since it was set, it has run out, and the
 * result is undefined. During an outage, the result is the same timer with a `recheck`. After an outage, the result is
 * a new timer that gives back the time that was lost.
 */
export function afterOutages(
  timer: Timer,
  { now, reachableSince, unreachableFor }: Reachability,
): Timer | undefined {
  if (reachableSince > now) return { ...timer, recheck: now + RECHECK_EVERY };
  if (reachableSince <= timer.since) return undefined;
  return timerFor(Math.max(GRACE, timer.deadline + unreachableFor(timer.since) - now), now);
}

/**
 * The latest time to which an outage can have moved this deadline. It tells whether a race may still be running,
 * from the timer of a racer who has finished and whose own timer is therefore no longer extended.
 */
export function latestDeadline(
  { since, deadline }: Timer,
  { reachableSince, unreachableFor }: Reachability,
): number {
  const lost = unreachableFor(since);
  const wasInterrupted = reachableSince > since && reachableSince - lost <= deadline + GRACE;
  if (!wasInterrupted) return deadline;
  return Math.max(deadline + lost, Math.max(deadline, reachableSince + RECHECK_EVERY) + GRACE);
}
