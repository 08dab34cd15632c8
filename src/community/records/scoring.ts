import type { Result } from "../../kit/activity.js";
import { faint, lines, type PlayerId, player, type Text } from "../../kit/text.js";
import { say } from "../../locales/en/records.js";
import type { GameRecord, Tally } from "./formats.js";
import { headToHead, LONGEST_RATED_LEAD, pairOf, RATED_GAMES_A_PAIR_A_DAY } from "./limits.js";
import { isProvisional, rate, UNRATED } from "./rating.js";

const RECENT_GAMES_KEPT = 30;
const RANKS = { won: 2, drawn: 1, lost: 0 } as const;

export const NO_RECORD: GameRecord = { tallies: {}, points: 0 };
const NO_TALLY: Tally = { won: 0, lost: 0, drawn: 0, streak: 0, longestStreak: 0, bests: {} };

/** A player's result in the game that has just ended, and their long-term statistics for that kind of game. */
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

const rankOf = ({ place, outcome }: Result): number => (place === undefined ? RANKS[outcome] : -place);

/** A player's score against one opponent: 1 for a better place, 0.5 for the same place and 0 for a worse one. */
function encounter(own: Scored, opponent: Scored): { pair: number; score: number } {
  return {
    pair: pairOf([own.result.player, opponent.result.player]),
    score: (1 + Math.sign(rankOf(own.result) - rankOf(opponent.result))) / 2,
  };
}

/** The reason not to rate this pair, if they have played too often today or the winner already leads by too many wins. */
function whyPairIsUnrated(own: Scored, opponent: Scored, day: number): Text | undefined {
  const { pair, score } = encounter(own, opponent);
  const { games, lead } = headToHead(own.record, pair, day);
  if (games >= RATED_GAMES_A_PAIR_A_DAY) return say.unratedToday({ games: RATED_GAMES_A_PAIR_A_DAY });
  return score === 1 && lead >= LONGEST_RATED_LEAD ? say.unratedLead({ lead }) : undefined;
}

function ratedAgainst(own: Scored, opponents: readonly Scored[], day: number): GameRecord {
  const { rating: before = UNRATED, recent = [] } = own.record;
  const games = opponents.map((each) => ({
    ...encounter(own, each),
    opponent: each.record.rating ?? UNRATED,
  }));
  return {
    ...own.record,
    rating: rate(before, games),
    recent: [...recent, ...games.map(({ pair, score }) => ({ pair, day, score }))].slice(-RECENT_GAMES_KEPT),
  };
}

/** Rates each player against every other. Returns the updated records, and a note about ratings for the final board. */
export function rated(players: readonly Scored[], day: number): { scored: Scored[]; note: Text | undefined } {
  const changes: Text[] = [];
  let whyUnrated: Text | undefined;
  const scored = players.map((own) => {
    const opponents = players.filter((other) => {
      if (other === own || !own.result.rated || !other.result.rated) return false;
      const unfair = whyPairIsUnrated(own, other, day) ?? whyPairIsUnrated(other, own, day);
      whyUnrated ??= unfair;
      return unfair === undefined;
    });
    if (opponents.length === 0) return own;
    const record = ratedAgainst(own, opponents, day);
    changes.push(ratingChange(own.result.player, own.record, record));
    return { ...own, record };
  });
  const note = lines(...changes.map(faint), whyUnrated && faint(whyUnrated));
  return { scored, note: note.length > 0 ? note : undefined };
}
