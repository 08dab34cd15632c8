import { z } from "zod";
import { SOLO_STYLES } from "../commands/choices.js";
import { keys } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";

const settingsSchema = z.object({
  timezone: z.string().optional(),
  language: z.string().optional(),
  /** That of the server in Discord when these were last changed, for the digest. */
  discordLanguage: z.string().optional(),
  solo: z.enum(SOLO_STYLES).optional(),
  /** How often records have been reset, a player's or everyone's. */
  resets: z.int().optional(),
  /** By game: how many new seasons it has had. */
  seasons: z.record(z.string(), z.int()),
  /** By game: the running time at which its present season began. */
  seasonsBegan: z.record(z.string(), z.number()).optional(),
});

/** What a server's managers have chosen. */
export type Settings = Readonly<z.infer<typeof settingsSchema>>;

export const loadSettings = async (rows: Rows, server: string): Promise<Settings> =>
  (await rows.load(keys.server(server), settingsSchema)) ?? { seasons: {} };

export const saveSettings = (rows: Rows, server: string, settings: Settings): void =>
  rows.save(keys.server(server), settings);
