import { z } from "zod";

const count = z.int().min(0);

const tallySchema = z.object({
  won: count,
  lost: count,
  drawn: count,
  /** The current number of wins in a row. */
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

const gameRecordSchema = z.object({
  /** A tally for each mode, by the mode's id. The id of the ordinary game is "". */
  tallies: z.record(z.string(), tallySchema),
  points: count,
  rating: ratingSchema.optional(),
  /** How many races and tournaments the player has won, by the id of the title. */
  titles: z.record(z.string(), count).optional(),
  /**
   * The latest rated games, for the limits on rating. `pair` is a hash of both players' ids, so no opponent's id is
   * saved.
   */
  recent: z.array(z.object({ pair: z.int(), day: z.int(), score: z.number() })).optional(),
  /**
   * The days of the last dailies that were counted. They may still be in the player's outbox, and must not count
   * twice.
   */
  countedDays: z.array(z.int()).optional(),
});

/** One player's records in one server, by game. */
export const memberSchema = z.object({
  games: z.record(z.string(), gameRecordSchema),
  /** The server's count of seasons when this row was saved. A record from an earlier season is ignored. */
  seasons: z.record(z.string(), z.int()).optional(),
});

/** What the records need to know of a finished daily, besides its game and day. */
export const dailyResultSchema = z.object({
  /** The running time at which the daily was finished. */
  at: z.number(),
  /** Whether the game's leaderboard goes by rating instead of points. */
  byRating: z.boolean(),
  outcome: z.enum(["won", "lost", "drawn"]),
  mode: z.string().optional(),
  points: count,
  best: z.object({ id: z.string(), value: z.number() }).optional(),
});

const entrySchema = z.object({
  player: z.string(),
  score: z.number(),
  won: count,
  provisional: z.boolean().optional(),
});

/** One row of a leaderboard, best first. It holds either the leaders, or all the other players who have one score. */
export const topSchema = z.object({
  entries: z.array(entrySchema),
  /** Set in the leaders' row only: how many players are in each overflow row. */
  others: z.record(z.string(), count).optional(),
});

export type DailyResult = z.infer<typeof dailyResultSchema> & { game: string; day: number };
export type Tally = z.infer<typeof tallySchema>;
export type Rating = z.infer<typeof ratingSchema>;
export type GameRecord = z.infer<typeof gameRecordSchema>;
export type Entry = z.infer<typeof entrySchema>;
