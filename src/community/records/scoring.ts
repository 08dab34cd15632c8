import type { Result } from "../../kit/game.js";
import { seedOf } from "../../kit/random.js";
import { faint, lines, type PlayerId, player, type Text } from "../../kit/text.js";
import { say } from "../../locales/en/records.js";
import type { Entry, GameRecord, Tally } from "./formats.js";
import { isProvisional, rate, UNRATED } from "./rating.js";

/** Five times what is shown, so that those who slip down or leave make way for the right players. */
const ENTRIES_KEPT = 50;
const RATED_GAMES_A_PAIR_A_DAY = 3;
const LONGEST_RATED_LEAD = 3;
const RECENT_GAMES_KEPT = 30;
const SCORES = { won: 1, drawn: 0.5, lost: 0 } as const;

export const NO_RECORD: GameRecord = { tallies: {}, points: 0 };
export const NO_TALLY: Tally = { won: 0, lost: 0, drawn: 0, streak: 0, longestStreak: 0, bests: {} };

/** A player's result beside their record. */
export interface Scored {
  readonly result: Result;
  readonly record: GameRecord;
}

export function tallied({ result, record }: Scored): GameRecord {
  const { outcome, mode = "", points = 0, best, title } = result;
  if (title) return { ...record, titles: { ...record.titles, [title]: (record.titles?.[title] ?? 0) + 1 } };
  const tally = record.tallies[mode] ?? NO_TALLY;
  const streak = outcome === "won" ? tally.streak + 1 : 0;
  const bests = best
    ? { ...tally.bests, [best.id]: Math.min(best.value, tally.bests[best.id] ?? best.value) }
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
  const change = `${is < was ? "−" : "+"}${Math.abs(is - was)}`;
  return (isProvisional(now) ? say.provisionalChange : say.ratingChange)({
    player: player(who),
    was,
    is,
    change,
  });
}

/** Why this game would only be farming the other player, if it would. */
function farming({ result, record }: Scored, pair: number, day: number): Text | undefined {
  const between = record.recent?.filter((game) => game.pair === pair) ?? [];
  if (between.filter((game) => game.day === day).length >= RATED_GAMES_A_PAIR_A_DAY) {
    return say.unratedToday({ games: RATED_GAMES_A_PAIR_A_DAY });
  }
  const lead = between.reduce((sum, { score }) => sum + 2 * score - 1, 0);
  return result.outcome === "won" && lead >= LONGEST_RATED_LEAD ? say.unratedLead({ lead }) : undefined;
}

/** Both players' records with their ratings moved, and what to tell them. Each game is a rating period. */
export function rated(
  one: Scored,
  other: Scored,
  day: number,
): { readonly scored: readonly Scored[]; readonly note: Text } {
  const pair = seedOf(...[one.result.player, other.result.player].sort());
  const unfair = farming(one, pair, day) ?? farming(other, pair, day);
  if (unfair) return { scored: [one, other], note: faint(unfair) };
  const against = ({ result, record }: Scored, opponent: Scored): Scored => {
    const score = SCORES[result.outcome];
    const rating = rate(record.rating ?? UNRATED, [{ opponent: opponent.record.rating ?? UNRATED, score }]);
    const recent = [...(record.recent ?? []), { pair, day, score }].slice(-RECENT_GAMES_KEPT);
    return { result, record: { ...record, rating, recent } };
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
