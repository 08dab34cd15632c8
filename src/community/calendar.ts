import { Temporal } from "temporal-polyfill";
import type { PlayerId } from "../kit/text.js";
import { DAY, dateOf, dayOf, daysOnEarth, HOUR, type Moment, temporalId, weekdayOf } from "../kit/time.js";
import type { Rows } from "../storage/rows.js";
import { loadPlayer, type Player } from "./players.js";
import { DEFAULT_HOUR, loadSettings, type Settings } from "./settings.js";

export const UTC = "UTC";

/**
 * The least time before a player's date may advance again. Without it, a player could keep changing to a time zone in
 * which the date is about to end, and play three days' daily puzzles within minutes.
 */
const SHORTEST_DATE = 12 * HOUR;

/** The date in a time zone at the instant `now`, as a number of days since 1970. */
export function dayIn(zone: string, now: number): number {
  if (zone === UTC) return dayOf(now);
  const local = Temporal.Instant.fromEpochMilliseconds(now).toZonedDateTimeISO(temporalId(zone));
  return dayOf(now + local.offsetNanoseconds / 1e6);
}

/** The Unix time, in milliseconds, at which an hour of a date begins in a time zone. */
export const timeIn = (zone: string, day: number, hour = 0): number =>
  Temporal.PlainDate.from(dateOf(day)).toZonedDateTime({ timeZone: temporalId(zone), plainTime: { hour } })
    .epochMilliseconds;

/**
 * When a server's digest is due on a date. An hour that daylight saving repeats counts the first time. An hour that it
 * skips becomes the next hour, or the one before if the next is on another date.
 */
export const digestTime = ({ timezone = UTC, hour = DEFAULT_HOUR }: Settings, day: number): number =>
  Math.min(timeIn(timezone, day, hour), timeIn(timezone, day + 1) - HOUR);

export const mondayOf = (day: number): number => day - weekdayOf(day);

export const zoneOf = ({ preferences }: Player, settings: Settings): string =>
  preferences.timezone ?? settings.timezone ?? UTC;

/**
 * The date of the player's last daily, if it is still that date somewhere on Earth. Any other date has ended, or was
 * saved while the clock was wrong.
 */
const recentDate = ({ lastDate }: Player, wall: number): Player["lastDate"] =>
  lastDate && daysOnEarth(wall).includes(lastDate.day) ? lastDate : undefined;

/**
 * The date whose daily puzzles a player gets. So that changing time zone gains nothing, this date never goes back, and
 * advances only once it has ended in the zone where the player began their last daily.
 */
export function dateOfPlayer(player: Player, zone: string, wall: number): number {
  const [last, local] = [recentDate(player, wall), dayIn(zone, wall)];
  if (last === undefined) return local;
  return wall < last.ends ? last.day : Math.max(local, last.day);
}

/** When the player's date will next advance, if they stay in that zone. */
export const endOfDate = (player: Player, zone: string, wall: number): number =>
  Math.max(timeIn(zone, dateOfPlayer(player, zone, wall) + 1), recentDate(player, wall)?.ends ?? 0);

/** What to save as the player's `lastDate` when they begin a daily. */
export function dateBegun({ lastDate }: Player, zone: string, day: number): Player["lastDate"] {
  if (lastDate?.day === day) return lastDate;
  const earliest = lastDate && lastDate.day < day ? lastDate.ends + SHORTEST_DATE : 0;
  return { day, ends: Math.max(timeIn(zone, day + 1), earliest) };
}

/** The latest date before `day` on which the bot was running. A streak must not break because the bot was down. */
export function dateRunBefore(day: number, zone: string, { outages }: Moment): number {
  return outages.reduceRight((latest, { from, to }) => {
    const isDown = to > latest * DAY && latest < dayIn(zone, to);
    return isDown ? Math.min(latest, dayIn(zone, from)) : latest;
  }, day - 1);
}

export async function loadZone(rows: Rows, server: string, id: PlayerId): Promise<string> {
  return zoneOf(...(await Promise.all([loadPlayer(rows, id), loadSettings(rows, server)])));
}
