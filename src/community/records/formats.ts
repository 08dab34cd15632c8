import { z } from "zod";

const count = z.int().min(0);

const tallySchema = z.object({
  won: count,
  lost: count,
  drawn: count,
  streak: count,
  longestStreak: count,
  /** The player's personal bests, such as the fewest tries, by the id of each. */
  bests: z.record(z.string(), z.number()),
});

const ratingSchema = z.object({
  rating: z.number(),
  deviation: z.number(),
  volatility: z.number(),
  games: count,
});

/** A run of solved puzzles. `playing` is the id of its latest game, until that game ends. */
const runSchema = z.object({ length: count, best: count, playing: z.string().optional() });

const gameRecordSchema = z.object({
  /** Wins and losses for each variant of the game, such as "computer". The key of the ordinary game is "". */
  tallies: z.record(z.string(), tallySchema),
  points: count,
  rating: ratingSchema.optional(),
  run: runSchema.optional(),
  /** How many races and tournaments the player has won, for each kind of contest. */
  titles: z.record(z.string(), count).optional(),
  /**
   * The player's latest rated games, kept to limit how often two players are rated against each other. `pair` is a hash
   * of both players' ids, so that no opponent's id is saved.
   */
  recent: z.array(z.object({ pair: z.int(), day: z.int(), score: z.number() })).optional(),
  /**
   * The dates of the daily puzzles that were last added to this record. A result stays queued until every server has
   * counted it, so this list stops one server from counting it twice.
   */
  countedDays: z.array(z.int()).optional(),
});

/** One player's records in one server, by game. */
export const memberSchema = z.compile(
  z.object({
    games: z.record(z.string(), gameRecordSchema),
    /** Each game's season number when this row was saved. A record from an earlier season is ignored. */
    seasons: z.record(z.string(), z.int()).optional(),
    /** When the player will count as away unless they play here again, on the clock that stops while the bot is down. */
    listedUntil: z.int().optional(),
    /** Set once the player has been taken off the leaderboards for being away. */
    away: z.boolean().optional(),
  }),
);

/** The part of a finished daily puzzle that goes into a player's long-term statistics. */
export const dailyResultSchema = z.object({
  /** When the daily was finished, on the clock that stops while the bot is down (`Rows.now`). */
  at: z.number(),
  /** Whether the game's leaderboard goes by rating instead of points. */
  byRating: z.boolean(),
  outcome: z.enum(["won", "lost", "drawn"]),
  mode: z.string().optional(),
  points: count,
  best: z.object({ id: z.string(), value: z.number() }).optional(),
});

export type DailyResult = z.infer<typeof dailyResultSchema> & { game: string; day: number };
export type Run = z.infer<typeof runSchema>;
export type Member = z.infer<typeof memberSchema>;
export type Tally = z.infer<typeof tallySchema>;
export type Rating = z.infer<typeof ratingSchema>;
export type GameRecord = z.infer<typeof gameRecordSchema>;
