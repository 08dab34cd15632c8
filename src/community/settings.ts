import { z } from "zod";
import { SOLO_STYLES } from "../commands/choices.js";
import type { PlayerId } from "../kit/text.js";
import { keys } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";

export const DEFAULT_HOUR = 9;

const settingsSchema = z.object({
  timezone: z.string().optional(),
  language: z.string().optional(),
  /**
   * The server's Discord locale when its settings were last changed. It is saved because the digest answers no
   * interaction, and so has no other way to learn the locale.
   */
  discordLanguage: z.string().optional(),
  /** The hour of the digest, in the server's time zone. On Mondays the week's title is also given then. */
  hour: z.int().min(0).max(23).optional(),
  /** The id of the role that the digest pings. */
  ping: z.string().optional(),
  solo: z.enum(SOLO_STYLES).optional(),
  /** The players who may not play in this server, the latest first. */
  banned: z.array(z.string()).optional(),
  /** How many times `/parlour reset` has run here. A confirmation button made before the latest reset is refused. */
  resets: z.int().optional(),
  /** For each game, how many times a new season has been started. */
  seasons: z.record(z.string(), z.int()),
  /** For each game, when its current season began, on the clock that stops while the bot is down (`Rows.now`). */
  seasonsBegan: z.record(z.string(), z.number()).optional(),
});

export type Settings = Readonly<z.infer<typeof settingsSchema>>;

export const isBanned = ({ banned = [] }: Settings, player: PlayerId): boolean => banned.includes(player);

export const loadSettings = async (rows: Rows, server: string): Promise<Settings> =>
  (await rows.load(keys.server(server), settingsSchema)) ?? { seasons: {} };

export const saveSettings = (rows: Rows, server: string, settings: Settings): void =>
  rows.save(keys.server(server), settings);
