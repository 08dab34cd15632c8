import { createHash } from "node:crypto";
import { z } from "zod";
import type { PlayerId } from "../kit/text.js";
import { DAY, daysOnEarth, HOUR } from "../kit/time.js";
import { keys } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";
import { timeIn } from "./calendar.js";
import { type Daily, loadPlayer, type Player, updatePlayer } from "./players.js";

/** The days themselves are kept, not just the latest, since that one may have come of a clock that ran ahead. */
const ATTEMPTS_REMEMBERED = 7;
const NEVER_PLAYED: Daily = { attempted: [], streak: 0, longestStreak: 0 };
/** Few enough that dozens of Discord's accounts share each hash, and enough that two players here seldom do. */
const HASH_DIGITS = 6;

/** One player's go at one game's daily. */
export interface Attempt {
  readonly player: PlayerId;
  readonly game: string;
  readonly day: number;
}

export const dailyOf = ({ dailies }: Player, game: string): Daily => dailies[game] ?? NEVER_PLAYED;

async function updateDaily(
  rows: Rows,
  { player, game }: Omit<Attempt, "day">,
  change: (daily: Daily) => Partial<Daily>,
): Promise<Daily> {
  const before = dailyOf(await loadPlayer(rows, player), game);
  const daily = { ...before, ...change(before) };
  await updatePlayer(rows, player, ({ dailies }) => ({ dailies: { ...dailies, [game]: daily } }));
  return daily;
}

/** The days whose daily a player could still begin, in one zone or another. */
export const unplayedDays = (player: Player, game: string, now: number): number[] =>
  daysOnEarth(now).filter((day) => !dailyOf(player, game).attempted.includes(day));

export async function revealDays(
  rows: Rows,
  player: PlayerId,
  game: string,
  days: readonly number[],
): Promise<void> {
  await updateDaily(rows, { player, game }, ({ revealed = [] }) => ({
    revealed: [...new Set([...revealed, ...days])].slice(-ATTEMPTS_REMEMBERED),
  }));
}

const anonymousKey = ({ player, game, day }: Attempt): string =>
  keys.attempted(createHash("sha256").update(`${day}:${game}:${player}`).digest("hex").slice(0, HASH_DIGITS));

/** So that being forgotten gives no second attempt. Each mark goes when its day is over everywhere. */
export function keepAttemptsAnonymously(rows: Rows, player: PlayerId, { dailies }: Player): void {
  for (const [game, { attempted, revealed = [] }] of Object.entries(dailies)) {
    for (const day of daysOnEarth(rows.now).filter((each) => [...attempted, ...revealed].includes(each)))
      rows.saveExpiring(anonymousKey({ player, game, day }), {}, (day + 1) * DAY + 12 * HOUR);
  }
}

/** A streak stands until a whole day passes without a win, both in today's zone and in that of the last win. */
export function streakOn(today: number, now: number, { lastWon, lapses, streak }: Daily): number {
  if (lastWon === undefined) return 0;
  return lastWon >= today - 1 || now < (lapses ?? (lastWon + 2) * DAY) ? streak : 0;
}

/** Marks the day as attempted, and resolves to the kind of attempt that this is. */
export async function claimDay(rows: Rows, attempt: Attempt): Promise<"first" | "hinted" | "practice"> {
  const { player, game, day } = attempt;
  const [row, forgotten] = await Promise.all([
    loadPlayer(rows, player),
    rows.load(anonymousKey(attempt), z.object({})),
  ]);
  const daily = dailyOf(row, game);
  if (forgotten || daily.attempted.includes(day)) return "practice";
  const { attempted, revealed } = daily;
  await updateDaily(rows, attempt, () => ({
    attempted: [...attempted, day].slice(-ATTEMPTS_REMEMBERED),
    // A change of zone may have skipped a date, which is no fault of the player's.
    continuesOn: streakOn(day, rows.now, daily) > 0 ? day : undefined,
  }));
  return revealed?.includes(day) ? "hinted" : "first";
}

/** A daily counts for the day on which it was begun. A win dated after `latest` came of a clock that ran ahead. */
export function afterWin(daily: Daily, day: number, latest: number): Daily {
  if (daily.lastWon !== undefined && daily.lastWon >= day && daily.lastWon <= latest) return daily;
  const follows = daily.lastWon === day - 1 || (daily.continuesOn === day && (daily.lastWon ?? day) < day);
  const streak = follows ? daily.streak + 1 : 1;
  return { ...daily, lastWon: day, streak, longestStreak: Math.max(streak, daily.longestStreak) };
}

/** Resolves to the player's streak. */
export async function recordDailyWin(rows: Rows, attempt: Attempt, zone: string): Promise<number> {
  const { streak } = await updateDaily(rows, attempt, (before) => {
    const daily = afterWin(before, attempt.day, Math.max(...daysOnEarth(rows.now)));
    return daily === before ? {} : { ...daily, lapses: timeIn(zone, attempt.day + 2) };
  });
  return streak;
}
