export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A period in which players could not use the bot. */
export interface Outage {
  readonly from: number;
  readonly to: number;
}

/** The current time on both of Parlour's clocks. */
export interface Moment {
  /**
   * The running time, in milliseconds. It starts at the wall-clock time of a store's first use, and advances only while
   * a process runs. Every deadline and clean-up uses it, so neither downtime nor a wrong clock brings one closer.
   */
  readonly now: number;
  /** The machine's time, in milliseconds since 1970. It is for dates, and for times that Discord sets. */
  readonly wall: number;
  /** Recent periods of about a day or more in which no process ran, in wall-clock time and oldest first. */
  readonly outages: readonly Outage[];
}

/** The number of the UTC day, counted from 1970. */
export const dayOf = (now: number): number => Math.floor(now / DAY);

/** The day of the week, from 0 for Monday to 6 for Sunday. Day 0, which is 1 January 1970, was a Thursday. */
export const weekdayOf = (day: number): number => (((day + 3) % 7) + 7) % 7;

/** The two or three dates that are current in some time zone, from UTC-12 to UTC+14, as days since 1970. */
export const daysOnEarth = (now: number): number[] => [
  ...new Set([now - 12 * HOUR, now, now + 14 * HOUR].map(dayOf)),
];

/** Formats a number of days since 1970 as an ISO date, such as "2026-03-14". */
export const dateOf = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

/** Parlour saves a fixed offset as `UTC+02:00`, and Temporal expects `+02:00`. IANA names need no change. */
export const temporalId = (zone: string): string => zone.replace(/^UTC(?=[+-])/, "");
