export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The number of the UTC day, counted from 1970. */
export const dayOf = (now: number): number => Math.floor(now / DAY);

/** What every game calls that day's daily: "daily 2026-03-14". */
export const dailyName = (day: number): string => `daily ${new Date(day * DAY).toISOString().slice(0, 10)}`;
