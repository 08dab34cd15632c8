import { z } from "zod";

const count = z.int().min(0);

const tallySchema = z.object({
  won: count,
  lost: count,
  drawn: count,
  /** Wins in a row. */
  streak: count,
  longestStreak: count,
  /** By id. */
  bests: z.record(z.string(), z.number()),
});

const ratingSchema = z.object({
  rating: z.number(),
  deviation: z.number(),
  volatility: z.number(),
  games: count,
});

const gameRecordSchema = z.object({
  /** By the mode's id. The ordinary game's is "". */
  tallies: z.record(z.string(), tallySchema),
  points: count,
  rating: ratingSchema.optional(),
  /** How many of each title they have won, by id. */
  titles: z.record(z.string(), count).optional(),
  /** The latest rated games. `pair` is a hash of both ids, so that it names nobody. */
  recent: z.array(z.object({ pair: z.int(), day: z.int(), score: z.number() })).optional(),
  /** The days of the dailies that were counted last. They may still be in the player's outbox, and must not count again. */
  countedDays: z.array(z.int()).optional(),
});

/** One player in one server. */
export const memberSchema = z.object({
  games: z.record(z.string(), gameRecordSchema),
  /** The server's, when this was saved. A game that has been reset since has no record here. */
  seasons: z.record(z.string(), z.int()).optional(),
});

/** What the records need to know of a finished daily, besides its game and day. */
export const dailyResultSchema = z.object({
  /** The running time at which it was finished. */
  at: z.number(),
  /** Whether its game's leaderboard goes by rating. */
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

/** One row of a leaderboard: its best few, or all the others who have one score. The best come first. */
export const topSchema = z.object({
  entries: z.array(entrySchema),
  /** In the row of the best few: how many other players have each figure. */
  others: z.record(z.string(), count).optional(),
});

export type DailyResult = z.infer<typeof dailyResultSchema> & { game: string; day: number };
export type Tally = z.infer<typeof tallySchema>;
export type Rating = z.infer<typeof ratingSchema>;
export type GameRecord = z.infer<typeof gameRecordSchema>;
export type Entry = z.infer<typeof entrySchema>;
