import { art, type PlayerId, type Text, text } from "../kit/text.js";
import { dayOf } from "../kit/time.js";
import { say } from "../locales/en/records.js";
import type { Rows } from "../storage/rows.js";
import { type Daily, loadPlayer, updatePlayer } from "./players.js";

/** The days themselves are kept, not just the latest, since that one may have come of a clock that ran ahead. */
const ATTEMPTS_REMEMBERED = 7;
const NEVER_PLAYED: Daily = { attempted: [], streak: 0, longestStreak: 0 };

/** One player's go at one game's daily. */
export interface Attempt {
  readonly player: PlayerId;
  readonly game: string;
  readonly day: number;
}

const loadDaily = async (rows: Rows, { player, game }: Attempt): Promise<Daily> =>
  (await loadPlayer(rows, player)).dailies[game] ?? NEVER_PLAYED;

const saveDaily = (rows: Rows, { player, game }: Attempt, daily: Daily): Promise<void> =>
  updatePlayer(rows, player, ({ dailies }) => ({ dailies: { ...dailies, [game]: daily } }));

/** Marks the day as attempted, and resolves to whether this is its first attempt. */
export async function claimDay(rows: Rows, attempt: Attempt): Promise<boolean> {
  const daily = await loadDaily(rows, attempt);
  if (daily.attempted.includes(attempt.day)) return false;
  const attempted = [...daily.attempted, attempt.day].slice(-ATTEMPTS_REMEMBERED);
  await saveDaily(rows, attempt, { ...daily, attempted });
  return true;
}

/** A daily counts for the day on which it was begun. A win dated after today came of a clock that ran ahead. */
export function afterWin(daily: Daily, day: number, today: number): Daily {
  if (daily.lastWon !== undefined && daily.lastWon >= day && daily.lastWon <= today) return daily;
  const streak = daily.lastWon === day - 1 ? daily.streak + 1 : 1;
  return { ...daily, lastWon: day, streak, longestStreak: Math.max(streak, daily.longestStreak) };
}

/** A streak stands until a whole day passes without a win. */
export const streakOn = (today: number, { lastWon, streak }: Daily): number =>
  lastWon !== undefined && lastWon >= today - 1 ? streak : 0;

/** Resolves to what the final board says of the streak. A daily may not be saved up to mend one. */
export async function recordDailyWin(rows: Rows, attempt: Attempt): Promise<Text | undefined> {
  const today = dayOf(rows.now);
  if (today > attempt.day + 1) return undefined;
  const daily = afterWin(await loadDaily(rows, attempt), attempt.day, today);
  await saveDaily(rows, attempt, daily);
  return text`${art("🔥 ", "")}${say.dailyStreak({ days: daily.streak })}`;
}
