import { z } from "zod";
import { SOLO_STYLES } from "../commands/choices.js";
import { keys } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";

const settingsSchema = z.object({
  timezone: z.string().optional(),
  language: z.string().optional(),
  /**
   * The server's language in Discord when the settings were last changed. The digest has no interaction to read it
   * from.
   */
  discordLanguage: z.string().optional(),
  solo: z.enum(SOLO_STYLES).optional(),
  /** How many times any records in this server have been reset. It lets an old confirmation button be refused. */
  resets: z.int().optional(),
  /** For each game, how many times a new season has been started. */
  seasons: z.record(z.string(), z.int()),
  /** For each game, the running time at which its current season began. */
  seasonsBegan: z.record(z.string(), z.number()).optional(),
});

/** A server's settings, and its count of seasons. */
export type Settings = Readonly<z.infer<typeof settingsSchema>>;

export const loadSettings = async (rows: Rows, server: string): Promise<Settings> =>
  (await rows.load(keys.server(server), settingsSchema)) ?? { seasons: {} };

export const saveSettings = (rows: Rows, server: string, settings: Settings): void =>
  rows.save(keys.server(server), settings);
