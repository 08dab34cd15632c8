import { z } from "zod";
import { BOARD_STYLES } from "../commands/choices.js";
import type { PlayerId } from "../kit/text.js";
import { keys } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";

const count = z.int().min(0);

const refSchema = z.object({
  id: z.string(),
  game: z.string(),
  /** The session's channel. For a daily, it is the channel where the daily was last opened. */
  channel: z.string(),
  /**
   * "named" means that the game only mentions the player, and is listed so that `/parlour forget` can erase the
   * mention.
   */
  role: z.enum(["player", "invited", "named"]),
  daily: z.boolean().optional(),
  /** When the saved game will be deleted. It is set once the game is over. */
  until: z.number().optional(),
});

const dailySchema = z.object({
  /** The most recent days whose daily the player began. */
  attempted: z.array(z.int()),
  /**
   * The days whose daily a hint in another game gave away before the player began it. Only version 2.0 gave such
   * hints.
   */
  revealed: z.array(z.int()).optional(),
  lastWon: z.int().optional(),
  /**
   * The date of a win that was saved before `lastWon` but is later than it, because the machine's clock was wrong at
   * one of the two wins. The streak can still continue from that date.
   */
  wonAhead: z.int().optional(),
  /** When the streak ends without another win: the end of the day after `lastWon`, in the time zone of that win. */
  lapses: z.number().optional(),
  /** The day of the last daily that the player began, if their streak was alive then. Winning it extends the streak. */
  continuesOn: z.int().optional(),
  /** The last day whose win kept the streak only because a change of zone had skipped the date before it. */
  skippedTo: z.int().optional(),
  streak: count,
  longestStreak: count,
});

export const playerSchema = z.compile(
  z.object({
    preferences: z
      .object({
        boards: z.enum(BOARD_STYLES).optional(),
        challenges: z.literal("off").optional(),
        timezone: z.string().optional(),
        language: z.string().optional(),
      })
      .default({}),
    /** The saved games that contain this player's id. The one that the player opened last is at the end. */
    sessions: z.array(refSchema).default([]),
    servers: z.array(z.string()).default([]),
    /** How many servers have banned the player, so that `/parlour forget` can say that a ban keeps their id. */
    bans: count.optional(),
    /** The player's attempts and streak at each game's daily. */
    dailies: z.record(z.string(), dailySchema).default({}),
    /** The date of the player's latest daily in any game, and the wall-clock time at which that date ends for them. */
    lastDate: z.object({ day: z.int(), ends: z.number() }).optional(),
    /** The ids of the player's latest requests that changed anything, so that a request which arrives twice acts once. */
    seen: z.array(z.string()).default([]),
  }),
);

/** An entry in a player's list of their saved games. The game may have been deleted since the entry was written. */
export type Ref = z.infer<typeof refSchema>;
export type Daily = z.infer<typeof dailySchema>;
/** What is saved about a player across all servers. */
export type Player = z.infer<typeof playerSchema>;

export async function loadPlayer(rows: Rows, id: PlayerId): Promise<Player> {
  return (await rows.load(keys.player(id), playerSchema)) ?? playerSchema.parse({});
}

/**
 * Changes a player's row. It also drops expired games from their list, and deletes the row if nothing is left in it.
 */
export async function updatePlayer(
  rows: Rows,
  id: PlayerId,
  change: (player: Player) => Partial<Player>,
): Promise<void> {
  const before = await loadPlayer(rows, id);
  const player = { ...before, ...change(before) };
  const sessions = player.sessions.filter(({ until }) => until === undefined || until > rows.now);
  const ends = sessions.flatMap(({ until }) => until ?? []);
  if (
    !player.bans &&
    [sessions, player.servers, player.dailies, player.preferences].every(
      (part) => Object.keys(part).length === 0,
    )
  ) {
    rows.delete(keys.player(id));
  } else {
    rows.saveUntil(keys.player(id), { ...player, sessions }, ends.length > 0 ? Math.max(...ends) : undefined);
  }
}
