import { z } from "zod";
import type { Wait } from "../kit/game.js";
import { DAY, HOUR, MINUTE, SECOND } from "../kit/time.js";
import { dueAt, timerFor, timerSchema } from "./outages.js";

// The turn clock has one rule: it runs only while its player has been shown the turn and can reach the bot.

export const PACES = ["live", "slow", "blitz"] as const;
export type Pace = (typeof PACES)[number];

/** The length of a turn at each pace. The player is reminded when `warning` milliseconds are left, unless that is 0. */
const TIMES: Record<Pace, { readonly turn: number; readonly warning: number }> = {
  live: { turn: 10 * MINUTE, warning: 2 * MINUTE },
  slow: { turn: 3 * DAY, warning: 12 * HOUR },
  blitz: { turn: 30 * SECOND, warning: 0 },
};

/** A player may be looking elsewhere, so their first turn, and a turn that a ping begins, lasts at least this long. */
const TIME_TO_ARRIVE = MINUTE;

export const clockSchema = z.union([
  /** The clock is waiting for the turn's board to reach Discord. It will then start with `left` milliseconds. */
  z.object({ left: z.number() }),
  timerSchema.extend({ reminded: z.boolean().optional() }),
]);

type TurnClock = z.infer<typeof clockSchema>;

export const newTurn = (pace: Pace, isFirst: boolean): TurnClock => ({
  left: Math.max(TIMES[pace].turn, isFirst ? TIME_TO_ARRIVE : 0),
});

export const isRunning = (clock: TurnClock): clock is Exclude<TurnClock, { left: number }> =>
  !("left" in clock);

/**
 * Starts the turn clock at the time when the board reached Discord. If little time is left, as after an outage,
 * the low-time reminder is skipped because the player has just been pinged.
 */
export function shownAt(clock: TurnClock, pace: Pace, at: number, byPing = false): TurnClock {
  if (isRunning(clock)) return clock;
  const left = Math.max(clock.left, byPing ? TIME_TO_ARRIVE : 0);
  return { ...timerFor(left, at), reminded: left <= TIMES[pace].warning };
}

/** The deadline to show on a board that is being sent now. */
export const deadlineOf = (clock: TurnClock, now: number): number =>
  isRunning(clock) ? clock.deadline : now + clock.left;

/**
 * The clock's next deadline, which is the reminder and then the end of the turn. A clock that has not started has none.
 */
export function clockWait(
  clock: TurnClock,
  pace: Pace,
): Wait<{ kind: "remind" | "time up" }, never> | undefined {
  if (!isRunning(clock)) return undefined;
  const { warning } = TIMES[pace];
  return warning > 0 && !clock.reminded
    ? { until: clock.deadline - warning, command: { kind: "remind" } }
    : { until: dueAt(clock), command: { kind: "time up" } };
}
