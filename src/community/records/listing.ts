import type { SomeGameCommand } from "../../commands/command.js";
import type { PlayerId } from "../../kit/text.js";
import { keys } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import { updateTable } from "../table.js";
import { entryFor, updateLeaderboard } from "./leaderboard.js";
import { isListed, listingEnds, loadMember, loadMemberRow, saveMemberRow } from "./member.js";

// A player is left off a server's leaderboards while they are banned or away. Their entries are really removed, so that
// everyone else's place is exact, and are rebuilt from their records when they come back.

/** Puts a player on a server's leaderboards or takes them off, according to `isListed`. It is safe to repeat. */
export async function updateListing(
  rows: Rows,
  games: readonly SomeGameCommand[],
  server: string,
  player: PlayerId,
): Promise<void> {
  const [records, listed] = await Promise.all([
    loadMember(rows, server, player),
    isListed(rows, server, player),
  ]);
  await Promise.all(
    Object.entries(records).map(([name, record]) => {
      // A game that this process does not offer cannot be asked whether it is rated, so its entry is only ever removed.
      const game = games.find((each) => each.game.name === name)?.game;
      const entry = entryFor(player, record, game?.rated ?? record.rating !== undefined);
      return (
        entry &&
        updateLeaderboard(rows, server, name, (overflow, table) =>
          updateTable(rows, overflow, table, player, entry.figure, listed && game ? entry : undefined),
        )
      );
    }),
  );
}

/** Notes that a player has just played in a server, and puts them back on its leaderboards if they were away. */
export async function notePlayed(
  rows: Rows,
  games: readonly SomeGameCommand[],
  server: string,
  player: PlayerId,
): Promise<void> {
  const member = await loadMemberRow(rows, server, player);
  const listedUntil = listingEnds(rows);
  if (member === undefined || (member.listedUntil === listedUntil && !member.away)) return;
  saveMemberRow(rows, server, player, { ...member, listedUntil, away: undefined });
  if (member.away) await updateListing(rows, games, server, player);
}

/**
 * Takes a player off a server's leaderboards if they have been away for too long. Otherwise it schedules that check,
 * which for a row from an earlier release starts the count of days.
 */
export async function attendToMember(
  rows: Rows,
  games: readonly SomeGameCommand[],
  server: string,
  player: PlayerId,
): Promise<void> {
  const member = await loadMemberRow(rows, server, player);
  if (member === undefined) return rows.delete(keys.member(server, player));
  const away = member.listedUntil !== undefined && member.listedUntil <= rows.now;
  saveMemberRow(rows, server, player, { ...member, away: away || undefined });
  if (away) await updateListing(rows, games, server, player);
}
