import { Temporal } from "temporal-polyfill";
import { z } from "zod";
import type { ActivityContext } from "../kit/activity.js";
import { type Refused, refused } from "../kit/outcome.js";
import { fullTime, quoted } from "../kit/text.js";
import { DAY, HOUR, MINUTE, SECOND, temporalId } from "../kit/time.js";
import { say } from "../locales/en/schedule.js";
import { readTime } from "../parser/times.js";

// A scheduled start is a wall-clock time, but deadlines are in running time, and the two drift apart whenever the bot is
// down or its clock is set. So a scheduled lobby has a deadline every minute, at which it compares its start with the
// wall clock.

const CHECK_EVERY = MINUTE;
/** This is less than the 30 days after which the host deletes an idle session. */
const MOST_DAYS_AHEAD = 28;
/** After this long, the entrants cannot be expected to be waiting, and would lose their games on time. */
const LATEST_START = HOUR;

/** When a lobby starts by itself. All its times but `check` are wall-clock times. */
export const scheduleSchema = z.object({
  /** The time that the organiser chose. Every later start has the same local time. */
  first: z.number(),
  zone: z.string(),
  zoneSetBy: z.enum(["player", "server", "nobody"]),
  weekly: z.boolean(),
  /** The time for which this lobby was opened. */
  planned: z.number(),
  /** The time that the lobby shows. It differs from `planned` if that was missed, or while the clock is wrong. */
  starts: z.number(),
  /** The running time at which to look at the wall clock next. */
  check: z.number(),
  /** How many weeks in a row have had too few players. */
  emptyWeeks: z.int(),
});

export type Schedule = z.infer<typeof scheduleSchema>;

/** The start that an organiser asked for. */
export interface When {
  readonly typed: string;
  /** The languages in which `typed` may be written. */
  readonly locales: readonly string[];
  readonly weekly: boolean;
}

type Clocks = Pick<ActivityContext, "now" | "wall">;

const startingAt = (starts: number, { now, wall }: Clocks): Pick<Schedule, "starts" | "check"> => ({
  starts,
  check: now + Math.min(CHECK_EVERY, Math.max(SECOND, starts - wall)),
});

/** The schedule for a new lobby, or the reason why the time cannot be used. */
export function scheduleFor({ typed, locales, weekly }: When, context: ActivityContext): Schedule | Refused {
  const { wall, manager, zone: { id: zone, setBy: zoneSetBy } = { id: "UTC", setBy: "nobody" } } = context;
  if (weekly && !manager) return refused(say.onlyModeratorsRepeat());
  const reading = readTime(typed, locales, zone, wall);
  const input = { typed: quoted(typed) };
  if (reading.kind === "partial") return refused(say.partlyRead({ ...input, read: quoted(reading.read) }));
  if (reading.kind !== "time")
    return refused(reading.kind === "no hour" ? say.noHour(input) : say.unreadable(input));
  const { at } = reading;
  if (at <= wall) return refused(say.past({ ...input, time: fullTime(at), zone }));
  if (at > wall + MOST_DAYS_AHEAD * DAY)
    return refused(say.tooDistant({ ...input, time: fullTime(at), days: MOST_DAYS_AHEAD }));
  return { first: at, planned: at, zone, zoneSetBy, weekly, emptyWeeks: 0, ...startingAt(at, context) };
}

/** The first time after `wall` that has the schedule's local time of day and, if it is weekly, its day of the week. */
function nextAfter({ first, zone, weekly }: Schedule, wall: number): number {
  const origin = Temporal.Instant.fromEpochMilliseconds(first).toZonedDateTimeISO(temporalId(zone));
  const period = weekly ? 7 : 1;
  for (let count = Math.floor((wall - first) / (period * DAY)) - 1; ; count++) {
    const at = origin.add({ days: count * period }).epochMilliseconds;
    if (at > wall) return at;
  }
}

/**
 * Compares the schedule with the wall clock. A start that is long past, or further ahead than anyone may schedule, means
 * that the bot was down or that a clock was wrong. It moves to the next day or week. `planned` is kept, so that the
 * start moves back if the clock is put right.
 */
export function checked(schedule: Schedule, clocks: Clocks): Schedule {
  const { wall } = clocks;
  const isInReach = (at: number): boolean => at >= wall - LATEST_START && at <= wall + MOST_DAYS_AHEAD * DAY;
  const starts = [schedule.planned, schedule.starts].find(isInReach) ?? nextAfter(schedule, wall);
  return { ...schedule, ...startingAt(starts, clocks) };
}

/** A weekly tournament ends once it has had too few players for this many weeks in a row. */
const MOST_EMPTY_WEEKS = 4;

/** The schedule of the following week's lobby, if there is to be one. */
export function nextWeek(schedule: Schedule, wasPlayed: boolean, clocks: Clocks): Schedule | undefined {
  const emptyWeeks = wasPlayed ? 0 : schedule.emptyWeeks + 1;
  if (!schedule.weekly || emptyWeeks >= MOST_EMPTY_WEEKS) return undefined;
  const planned = nextAfter(schedule, schedule.starts);
  return { ...schedule, planned, emptyWeeks, ...startingAt(planned, clocks) };
}
