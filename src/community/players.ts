import { z } from "zod";
import { BOARD_STYLES } from "../commands/choices.js";
import type { PlayerId } from "../kit/text.js";
import { keys } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";

const count = z.int().min(0);

const refSchema = z.object({
  id: z.string(),
  game: z.string(),
  /** For a daily, where it was last opened. */
  channel: z.string(),
  /** One who is only "named" has no part in it, but `forget` must find it. */
  role: z.enum(["player", "invited", "named"]),
  daily: z.boolean().optional(),
  /** Set once it is over: when it is cleared away. */
  until: z.number().optional(),
});

const dailySchema = z.object({
  /** The latest days on which it was begun. */
  attempted: z.array(z.int()),
  /** Days not yet begun, whose board a hint in another game gave away. Only version 2.0 gave such hints. */
  revealed: z.array(z.int()).optional(),
  lastWon: z.int().optional(),
  /** A date that was won before `lastWon` and is later than it, because the clock was wrong at one of the two wins. */
  wonAhead: z.int().optional(),
  /** When the day after that ends, in the zone that the player then had. */
  lapses: z.number().optional(),
  /** The day last begun, if the streak stood at that moment, so that winning it adds to the streak. */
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
        timezone: z.string().optional(),
        language: z.string().optional(),
      })
      .default({}),
    /** The sessions that hold this id, ending with the one last opened. */
    sessions: z.array(refSchema).default([]),
    /** The servers in which they have played. */
    servers: z.array(z.string()).default([]),
    /** By game. */
    dailies: z.record(z.string(), dailySchema).default({}),
    /** The date of their latest daily in any game, and the wall-clock time at which that date ends for them. */
    lastDate: z.object({ day: z.int(), ends: z.number() }).optional(),
    /** Their latest requests that changed anything, so that one delivered twice acts once. */
    seen: z.array(z.string()).default([]),
  }),
);

/** A player's pointer to a session. The session may have gone. */
export type Ref = z.infer<typeof refSchema>;
export type Daily = z.infer<typeof dailySchema>;
/** One player everywhere. */
export type Player = z.infer<typeof playerSchema>;

export async function loadPlayer(rows: Rows, id: PlayerId): Promise<Player> {
  return (await rows.load(keys.player(id), playerSchema)) ?? playerSchema.parse({});
}

/** Pointers to what has been cleared away are dropped, and a row with nothing left in it leaves the store. */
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
    [sessions, player.servers, player.dailies, player.preferences].every(
      (part) => Object.keys(part).length === 0,
    )
  ) {
    rows.delete(keys.player(id));
  } else {
    rows.saveUntil(keys.player(id), { ...player, sessions }, ends.length > 0 ? Math.max(...ends) : undefined);
  }
}
