import { z } from "zod";
import type { PlayerId } from "../kit/text.js";
import { DAY, daysOnEarth, HOUR, type Moment } from "../kit/time.js";
import { anonymousHash, keys } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";
import { dateBegun, dateOfPlayer, dateRunBefore, timeIn } from "./calendar.js";
import { type Daily, loadPlayer, type Player, updatePlayer } from "./players.js";

/**
 * How many dates of begun daily puzzles are saved for a player. The latest alone is not enough, because it may have
 * been saved while the machine's clock was ahead.
 */
const ATTEMPTS_REMEMBERED = 7;
/**
 * A streak survives a date that a change of time zone skips, but only once in this many days. Otherwise a player could
 * keep a streak alive by changing zones and playing every third day.
 */
const DAYS_BETWEEN_SKIPS = 7;
const NEVER_PLAYED: Daily = { attempted: [], streak: 0, longestStreak: 0 };

/** One player's attempt at one game's daily. */
export interface Attempt {
  readonly player: PlayerId;
  readonly game: string;
  readonly day: number;
}

export const dailyOf = ({ dailies }: Player, game: string): Daily => dailies[game] ?? NEVER_PLAYED;

async function updateDaily(
  rows: Rows,
  { player, game }: Attempt,
  change: (daily: Daily) => Partial<Daily>,
): Promise<Daily> {
  const before = dailyOf(await loadPlayer(rows, player), game);
  const daily = { ...before, ...change(before) };
  await updatePlayer(rows, player, ({ dailies }) => ({ dailies: { ...dailies, [game]: daily } }));
  return daily;
}

/** The dates that are current in some time zone, and whose daily puzzle the player has not begun. */
export const unplayedDays = (player: Player, game: string, wall: number): number[] =>
  daysOnEarth(wall).filter((day) => !dailyOf(player, game).attempted.includes(day));

const anonymousKey = ({ player, game, day }: Attempt): string =>
  keys.attempted(anonymousHash(`${day}:${game}:${player}`));

/**
 * Saves a hash for each current daily that the player has begun, so that `/parlour forget` gives no second attempt.
 * Each hash is deleted when its date has ended everywhere.
 */
export function keepAttemptsAnonymously(rows: Rows, player: PlayerId, { dailies }: Player): void {
  const { now, wall } = rows.moment;
  for (const [game, { attempted, revealed = [] }] of Object.entries(dailies)) {
    for (const day of daysOnEarth(wall).filter((each) => [...attempted, ...revealed].includes(each)))
      rows.saveExpiring(anonymousKey({ player, game, day }), {}, now + ((day + 1) * DAY + 12 * HOUR - wall));
  }
}

/**
 * The player's current streak. A streak ends once a whole date has passed without a win, both in the player's zone
 * today and in their zone at the last win. So a move east that skips a date does not end it. Dates on which the bot
 * was down are not counted.
 */
export function streakOn(today: number, zone: string, moment: Moment, daily: Daily): number {
  const { wonAhead = 0, lapses, skippedTo = 0, streak } = daily;
  if (daily.lastWon === undefined) return 0;
  const lastWon = Math.max(daily.lastWon, wonAhead <= today ? wonAhead : 0);
  const maySkip = today - skippedTo > DAYS_BETWEEN_SKIPS && moment.wall < (lapses ?? (lastWon + 2) * DAY);
  return maySkip || lastWon >= dateRunBefore(today, zone, moment) ? streak : 0;
}

/**
 * Whether an attempt cannot count, because the player has begun that daily before or its date has ended everywhere. A
 * date that has ended only for this player is not practice. They could study it, and then reach it again by changing
 * time zone, after `/parlour forget` if need be.
 */
export async function isPractice(rows: Rows, attempt: Attempt): Promise<boolean> {
  const [row, forgotten] = await Promise.all([
    loadPlayer(rows, attempt.player),
    rows.load(anonymousKey(attempt), z.object({})),
  ]);
  return forgotten !== undefined || !unplayedDays(row, attempt.game, rows.moment.wall).includes(attempt.day);
}

/**
 * Records that the player has begun the attempt that counts. The result is "hinted" if a hint in another game had given
 * its solution away.
 */
export async function claimDay(rows: Rows, attempt: Attempt, zone: string): Promise<"first" | "hinted"> {
  const { player, game, day } = attempt;
  const row = await loadPlayer(rows, player);
  const daily = dailyOf(row, game);
  await updateDaily(rows, attempt, ({ attempted }) => ({
    attempted: [...attempted, day].slice(-ATTEMPTS_REMEMBERED),
  }));
  // An attempt at an earlier date must not move the player's date back, or disturb the streak of today's attempt.
  if (day >= dateOfPlayer(row, zone, rows.moment.wall)) {
    const continuesOn = streakOn(day, zone, rows.moment, daily) > 0 ? day : undefined;
    await updateDaily(rows, attempt, () => ({ continuesOn }));
    await updatePlayer(rows, player, () => ({ lastDate: dateBegun(row, zone, day) }));
  }
  return daily.revealed?.includes(day) ? "hinted" : "first";
}

/**
 * The player's streak after winning the daily of `day`. `latest` is the latest date anywhere on Earth, so a saved win
 * with a later date was saved while the clock was ahead.
 */
export function afterWin(daily: Daily, day: number, latest: number): Daily {
  if (daily.lastWon !== undefined && daily.lastWon >= day && daily.lastWon <= latest) return daily;
  const streak = daily.lastWon === day - 1 || daily.continuesOn === day ? daily.streak + 1 : 1;
  const wonAhead = (daily.lastWon ?? day) > latest ? daily.lastWon : daily.wonAhead;
  return { ...daily, lastWon: day, wonAhead, streak, longestStreak: Math.max(streak, daily.longestStreak) };
}

export async function recordDailyWin(rows: Rows, attempt: Attempt, zone: string): Promise<number> {
  const { day } = attempt;
  const { streak } = await updateDaily(rows, attempt, (before) => {
    const daily = afterWin(before, day, Math.max(...daysOnEarth(rows.moment.wall)));
    if (daily === before) return {};
    const skipped = daily.streak > 1 && (before.lastWon ?? day) < dateRunBefore(day, zone, rows.moment);
    return { ...daily, lapses: timeIn(zone, day + 2), skippedTo: skipped ? day : before.skippedTo };
  });
  return streak;
}
