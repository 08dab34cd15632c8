import { z } from "zod";
import type { Wait } from "../kit/game.js";
import { DAY, HOUR, MINUTE, SECOND } from "../kit/time.js";
import { dueAt, timerFor, timerSchema } from "./outages.js";

// The turn clock has one rule: it runs only while its player has been shown the turn and can reach the bot.

export const PACES = ["live", "slow", "blitz"] as const;
export type Pace = (typeof PACES)[number];

/** The player is reminded when `warning` is left. */
const TIMES: Record<Pace, { readonly turn: number; readonly warning: number }> = {
  live: { turn: 10 * MINUTE, warning: 2 * MINUTE },
  slow: { turn: 3 * DAY, warning: 12 * HOUR },
  blitz: { turn: 30 * SECOND, warning: 0 },
};

/** A game may start while a player is looking elsewhere, so each player's first turn lasts at least this long. */
const TIME_TO_ARRIVE = MINUTE;

export const clockSchema = z.union([
  /** The board of this turn has not reached Discord yet. The clock will start with this many milliseconds. */
  z.object({ left: z.number() }),
  timerSchema.extend({ reminded: z.boolean().optional() }),
]);

export type Clock = z.infer<typeof clockSchema>;

export const newTurn = (pace: Pace, isFirst: boolean): Clock => ({
  left: Math.max(TIMES[pace].turn, isFirst ? TIME_TO_ARRIVE : 0),
});

export const isRunning = (clock: Clock): clock is Exclude<Clock, { left: number }> => !("left" in clock);

/** A turn that is shorter than the warning, as after an outage, has been announced already and needs no reminder. */
export const shownAt = (clock: Clock, pace: Pace, at: number): Clock =>
  isRunning(clock) ? clock : { ...timerFor(clock.left, at), reminded: clock.left <= TIMES[pace].warning };

/** The deadline to show on a board that is being sent now. */
export const deadlineOf = (clock: Clock, now: number): number =>
  isRunning(clock) ? clock.deadline : now + clock.left;

export function clockWait(clock: Clock, pace: Pace): Wait<{ kind: "remind" | "time up" }, never> | undefined {
  if (!isRunning(clock)) return undefined;
  const { warning } = TIMES[pace];
  return warning > 0 && !clock.reminded
    ? { until: clock.deadline - warning, command: { kind: "remind" } }
    : { until: dueAt(clock), command: { kind: "time up" } };
}
