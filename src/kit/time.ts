export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The number of the UTC day, counted from 1970. */
export const dayOf = (now: number): number => Math.floor(now / DAY);

/** The two or three dates that it is somewhere on Earth, from UTC-12 to UTC+14. */
export const daysOnEarth = (now: number): number[] => [
  ...new Set([now - 12 * HOUR, now, now + 14 * HOUR].map(dayOf)),
];

/** "2026-03-14". */
export const dateOf = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);
