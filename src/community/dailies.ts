import { art, type PlayerId, type Text, text } from "../kit/text.js";
import { dayOf, daysOnEarth } from "../kit/time.js";
import { say } from "../locales/en/records.js";
import type { Rows } from "../storage/rows.js";
import { type Daily, loadPlayer, type Player, updatePlayer } from "./players.js";

/** The days themselves are kept, not just the latest, since that one may have come of a clock that ran ahead. */
const ATTEMPTS_REMEMBERED = 7;
const NEVER_PLAYED: Daily = { attempted: [], streak: 0, longestStreak: 0 };

/** One player's go at one game's daily. */
export interface Attempt {
  readonly player: PlayerId;
  readonly game: string;
  readonly day: number;
}

const dailyOf = ({ dailies }: Player, game: string): Daily => dailies[game] ?? NEVER_PLAYED;

const updateDaily = (
  rows: Rows,
  { player, game }: Omit<Attempt, "day">,
  change: (daily: Daily) => Partial<Daily>,
): Promise<void> =>
  updatePlayer(rows, player, (row) => {
    const daily = dailyOf(row, game);
    return { dailies: { ...row.dailies, [game]: { ...daily, ...change(daily) } } };
  });

/** The days whose daily a player could still begin, in one zone or another. */
export const unplayedDays = (player: Player, game: string, now: number): number[] =>
  daysOnEarth(now).filter((day) => !dailyOf(player, game).attempted.includes(day));

export const revealDays = (
  rows: Rows,
  player: PlayerId,
  game: string,
  days: readonly number[],
): Promise<void> =>
  updateDaily(rows, { player, game }, ({ revealed = [] }) => ({
    revealed: [...new Set([...revealed, ...days])].slice(-ATTEMPTS_REMEMBERED),
  }));

/** Marks the day as attempted, and resolves to the kind of attempt that this is. */
export async function claimDay(rows: Rows, attempt: Attempt): Promise<"first" | "hinted" | "practice"> {
  const { day } = attempt;
  const daily = dailyOf(await loadPlayer(rows, attempt.player), attempt.game);
  if (daily.attempted.includes(day)) return "practice";
  await updateDaily(rows, attempt, () => ({
    attempted: [...daily.attempted, day].slice(-ATTEMPTS_REMEMBERED),
  }));
  return daily.revealed?.includes(day) ? "hinted" : "first";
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
  const daily = afterWin(dailyOf(await loadPlayer(rows, attempt.player), attempt.game), attempt.day, today);
  await updateDaily(rows, attempt, () => daily);
  return text`${art("🔥 ", "")}${say.dailyStreak({ days: daily.streak })}`;
}
