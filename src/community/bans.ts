import type { SomeGameCommand } from "../commands/command.js";
import type { PlayerId } from "../kit/text.js";
import type { Rows } from "../storage/rows.js";
import { updatePlayer } from "./players.js";
import { updateListing } from "./records/listing.js";
import { isBanned, loadSettings, saveSettings } from "./settings.js";
import { hideScores, restoreScores } from "./tables/keep.js";

/** A server's bans are kept in its settings, which every request loads anyway. This limit keeps that row small. */
export const MOST_BANS = 200;

/** Bans a player from a server or lifts their ban, and takes them off its tables or puts them back. Records are kept. */
export async function setBanned(
  rows: Rows,
  games: readonly SomeGameCommand[],
  server: string,
  player: PlayerId,
  banned: boolean,
): Promise<void> {
  const settings = await loadSettings(rows, server);
  if (isBanned(settings, player) === banned) return;
  const others = (settings.banned ?? []).filter((each) => each !== player);
  saveSettings(rows, server, { ...settings, banned: banned ? [player, ...others] : others });
  await Promise.all([
    updatePlayer(rows, player, ({ bans = 0 }) => ({ bans: Math.max(0, bans + (banned ? 1 : -1)) })),
    updateListing(rows, games, server, player),
    (banned ? hideScores : restoreScores)(rows, server, player),
  ]);
}
