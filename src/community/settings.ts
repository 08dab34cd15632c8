import { z } from "zod";
import { SOLO_STYLES } from "../commands/parlour.js";
import { keys } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";

const settingsSchema = z.object({
  timezone: z.string().optional(),
  solo: z.enum(SOLO_STYLES).optional(),
  /** By game: how often its records have been reset. */
  seasons: z.record(z.string(), z.int()),
});

/** What a server's managers have chosen. */
export type Settings = Readonly<z.infer<typeof settingsSchema>>;

export const loadSettings = async (rows: Rows, server: string): Promise<Settings> =>
  (await rows.load(keys.server(server), settingsSchema)) ?? { seasons: {} };

export const saveSettings = (rows: Rows, server: string, settings: Settings): void =>
  rows.save(keys.server(server), settings);
