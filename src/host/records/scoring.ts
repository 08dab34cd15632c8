import type { Result } from "../../games/game.js";
import { seedOf } from "../../games/random.js";
import { faint, lines, type PlayerId, player, type Text, text } from "../../games/text.js";
import type { Daily, Entry, GameRecord, Tally } from "./formats.js";
import { isProvisional, rate, UNRATED } from "./rating.js";

/** Five times what is shown, so that those who slip down or leave make way for the right players. */
const ENTRIES_KEPT = 50;
const RATED_GAMES_A_PAIR_A_DAY = 3;
const SCORES = { won: 1, drawn: 0.5, lost: 0 } as const;

export const NO_RECORD: GameRecord = { tallies: {}, points: 0 };
export const NO_TALLY: Tally = { won: 0, lost: 0, drawn: 0, streak: 0, longestStreak: 0, bests: {} };

/** A player's result beside their record. */
export interface Scored {
  readonly result: Result;
  readonly record: GameRecord;
}

export function tallied({ result, record }: Scored): GameRecord {
  const { outcome, mode = "", points = 0, best } = result;
  const tally = record.tallies[mode] ?? NO_TALLY;
  const streak = outcome === "won" ? tally.streak + 1 : 0;
  const bests = best
    ? { ...tally.bests, [best.label]: Math.min(best.value, tally.bests[best.label] ?? best.value) }
    : tally.bests;
  const next = {
    ...tally,
    [outcome]: tally[outcome] + 1,
    streak,
    longestStreak: Math.max(streak, tally.longestStreak),
    bests,
  };
  return { ...record, tallies: { ...record.tallies, [mode]: next }, points: record.points + points };
}

function ratingChange(who: PlayerId, before: GameRecord, after: GameRecord): Text {
  const { rating: now = UNRATED } = after;
  const [was, is] = [Math.round((before.rating ?? UNRATED).rating), Math.round(now.rating)];
  return text`${player(who)}: rating ${was} → ${is} (${is < was ? "−" : "+"}${Math.abs(is - was)}${isProvisional(now) && ", provisional"})`;
}

/** Both players' records with their ratings moved, and what to tell them. Each game is a rating period. */
export function rated(
  one: Scored,
  other: Scored,
  day: number,
): { readonly scored: readonly Scored[]; readonly note: Text } {
  const pair = seedOf(day, ...[one.result.player, other.result.player].sort());
  const today = ({ record }: Scored): number[] =>
    record.pairings?.day === day ? record.pairings.hashes : [];
  // Either may have been forgotten since, so both are asked.
  if (
    [one, other].some(
      (each) => today(each).filter((hash) => hash === pair).length >= RATED_GAMES_A_PAIR_A_DAY,
    )
  ) {
    return {
      scored: [one, other],
      note: faint(`Unrated: the same two players get ${RATED_GAMES_A_PAIR_A_DAY} rated games a day.`),
    };
  }
  const against = (self: Scored, { record }: Scored): Scored => {
    const rating = rate(self.record.rating ?? UNRATED, [
      { opponent: record.rating ?? UNRATED, score: SCORES[self.result.outcome] },
    ]);
    return { ...self, record: { ...self.record, rating, pairings: { day, hashes: [...today(self), pair] } } };
  };
  const [first, second] = [against(one, other), against(other, one)];
  const note = lines(
    ratingChange(one.result.player, one.record, first.record),
    ratingChange(other.result.player, other.record, second.record),
  );
  return { scored: [first, second], note };
}

/** A player's line on the leaderboard, if they have earned one. */
export function entryFor(
  who: PlayerId,
  { tallies, points, rating }: GameRecord,
  byRating: boolean,
): Entry | undefined {
  if (byRating) {
    return (
      rating && {
        player: who,
        score: Math.round(rating.rating),
        won: tallies[""]?.won ?? 0,
        provisional: isProvisional(rating),
      }
    );
  }
  const won = Object.values(tallies).reduce((sum, tally) => sum + tally.won, 0);
  return won > 0 ? { player: who, score: points, won } : undefined;
}

/** Among equals, whoever got there first stays ahead. */
export function ranked(entries: readonly Entry[], newcomer: Entry): Entry[] {
  const listed = entries.some((entry) => entry.player === newcomer.player);
  const all = listed
    ? entries.map((entry) => (entry.player === newcomer.player ? newcomer : entry))
    : [...entries, newcomer];
  return all
    .sort(
      (a, b) =>
        Number(a.provisional ?? false) - Number(b.provisional ?? false) || b.score - a.score || b.won - a.won,
    )
    .slice(0, ENTRIES_KEPT);
}

/** A daily counts for the day on which it was begun, even if it is won after midnight. */
export function afterDailyWin(daily: Daily, day: number): Daily {
  if (daily.lastWon !== undefined && daily.lastWon >= day) return daily;
  const streak = daily.lastWon === day - 1 ? daily.streak + 1 : 1;
  return { ...daily, lastWon: day, streak, longestStreak: Math.max(streak, daily.longestStreak) };
}

/** A streak stands until a whole UTC day passes without a win. */
export const streakOn = (today: number, { lastWon, streak }: Daily): number =>
  lastWon !== undefined && lastWon >= today - 1 ? streak : 0;
