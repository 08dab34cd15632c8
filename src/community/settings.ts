import { z } from "zod";
import { SOLO_STYLES } from "../commands/choices.js";
import { keys } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";

const settingsSchema = z.object({
  timezone: z.string().optional(),
  language: z.string().optional(),
  /**
   * The server's Discord locale when its settings were last changed. It is saved because the morning digest answers no
   * interaction, and so has no other way to learn the locale.
   */
  discordLanguage: z.string().optional(),
  solo: z.enum(SOLO_STYLES).optional(),
  /** How many times `/parlour reset` has run here. A confirmation button made before the latest reset is refused. */
  resets: z.int().optional(),
  /** For each game, how many times a new season has been started. */
  seasons: z.record(z.string(), z.int()),
  /** For each game, when its current season began, on the clock that stops while the bot is down (`Rows.now`). */
  seasonsBegan: z.record(z.string(), z.number()).optional(),
});

export type Settings = Readonly<z.infer<typeof settingsSchema>>;

export const loadSettings = async (rows: Rows, server: string): Promise<Settings> =>
  (await rows.load(keys.server(server), settingsSchema)) ?? { seasons: {} };

export const saveSettings = (rows: Rows, server: string, settings: Settings): void =>
  rows.save(keys.server(server), settings);
