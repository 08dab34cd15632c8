import type { PlayerId } from "../../kit/text.js";
import { keys, type Rows } from "../rows.js";
import { type PlayerRow, playerSchema } from "./formats.js";

export const including = (list: string[], item: string): string[] =>
  list.includes(item) ? list : [...list, item];
export const excluding = (list: string[], item: string): string[] => list.filter((each) => each !== item);

export async function loadPlayer(rows: Rows, player: PlayerId): Promise<PlayerRow> {
  return (await rows.load(keys.player(player), playerSchema)) ?? { channels: [], servers: [], dailies: {} };
}

/** Changes a player's own row, under its lock. A row with nothing left in it leaves the store. */
export async function updatePlayer(
  rows: Rows,
  player: PlayerId,
  change: (row: PlayerRow) => Partial<PlayerRow>,
): Promise<void> {
  const key = keys.player(player);
  await rows.lock(key);
  const before = await loadPlayer(rows, player);
  const row = { ...before, ...change(before) };
  if (row.channels.length + row.servers.length + Object.keys(row.dailies).length === 0) rows.delete(key);
  else rows.save(key, row);
}
