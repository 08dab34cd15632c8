import { createRequire } from "node:module";
import type { Chrono, ParsedComponents, ParsedResult } from "chrono-node";
import { Temporal } from "temporal-polyfill";
import { MINUTE, temporalId } from "../kit/time.js";

/** chrono-node takes about 100 ms to load and few commands need it, so it is loaded on first use. */
const chronoFor = (locale: string): Chrono | undefined =>
  createRequire(import.meta.url)("chrono-node")[new Intl.Locale(locale).language]?.casual;

/** The articles that chrono-node leaves unread before a day, as in "el viernes". */
const ARTICLE = /^(?:el|le|n[ao]) /i;

export type TimeReading =
  | { readonly kind: "time"; readonly at: number }
  /** Only `read` was understood. */
  | { readonly kind: "partial"; readonly read: string }
  | { readonly kind: "unreadable" | "no hour" };

/** chrono-node knows only the zone's present offset, which may differ on the day. So the zone is applied here. */
function instantOf(start: ParsedComponents, zone: string): number {
  if (start.isCertain("timezoneOffset")) return start.date().getTime();
  const units = ["year", "month", "day", "hour", "minute"] as const;
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0] = units.map((unit) => start.get(unit) ?? 0);
  return Temporal.ZonedDateTime.from({ year, month, day, hour, minute, timeZone: temporalId(zone) })
    .epochMilliseconds;
}

/**
 * Reads a time such as "friday 8pm" in a time zone, in whichever of the `locales` understands the most of it. A time
 * that names no date is the next one after the wall-clock time `wall`.
 */
export function readTime(typed: string, locales: readonly string[], zone: string, wall: number): TimeReading {
  const text = typed.replace(ARTICLE, "");
  const local = Temporal.Instant.fromEpochMilliseconds(wall).toZonedDateTimeISO(temporalId(zone));
  const reference = { instant: new Date(wall), timezone: local.offsetNanoseconds / 1e6 / MINUTE };
  // With `forwardDate`, chrono-node would read "last friday" as the coming one.
  const options = { forwardDate: !/\blast\b/i.test(text) };
  const [best] = locales
    .flatMap((locale): ParsedResult[] => chronoFor(locale)?.parse(text, reference, options) ?? [])
    .sort((a, b) => b.text.length - a.text.length);
  if (best === undefined || best.end) return { kind: "unreadable" };
  if (/[\p{L}\p{N}]/u.test(text.replace(best.text, ""))) return { kind: "partial", read: best.text };
  return best.start.isCertain("hour")
    ? { kind: "time", at: instantOf(best.start, zone) }
    : { kind: "no hour" };
}
