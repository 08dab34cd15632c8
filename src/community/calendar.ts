import { Temporal } from "temporal-polyfill";
import type { PlayerId } from "../kit/text.js";
import { dateOf, dayOf } from "../kit/time.js";
import type { Rows } from "../storage/rows.js";
import { loadPlayer, type Player } from "./players.js";
import { loadSettings, type Settings } from "./settings.js";

export const UTC = "UTC";

/** A zone is saved by its IANA name, or as `UTC+02:00`. */
const temporalId = (zone: string): string => zone.replace(/^UTC(?=[+-])/, "");

/** The date in that zone, as a number of days since 1970. */
export function dayIn(zone: string, now: number): number {
  if (zone === UTC) return dayOf(now);
  const local = Temporal.Instant.fromEpochMilliseconds(now).toZonedDateTimeISO(temporalId(zone));
  return dayOf(now + local.offsetNanoseconds / 1e6);
}

/** When that zone's clocks strike the hour on that date. */
export const timeIn = (zone: string, day: number, hour = 0): number =>
  Temporal.PlainDate.from(dateOf(day)).toZonedDateTime({ timeZone: temporalId(zone), plainTime: { hour } })
    .epochMilliseconds;

/** 1 January 1970 was a Thursday. */
export const mondayOf = (day: number): number => day - ((day + 3) % 7);

export const zoneOf = ({ preferences }: Player, settings: Settings): string =>
  preferences.timezone ?? settings.timezone ?? UTC;

export async function loadZone(rows: Rows, server: string, id: PlayerId): Promise<string> {
  return zoneOf(...(await Promise.all([loadPlayer(rows, id), loadSettings(rows, server)])));
}
