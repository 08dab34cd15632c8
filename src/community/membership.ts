import type { PlayerId } from "../kit/text.js";
import { keys } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";
import { clearHistory, deleteHistory } from "./history.js";
import { addPending, removePending } from "./pending.js";
import { loadPlayer, updatePlayer } from "./players.js";
import { eraseRecords } from "./records/keep.js";
import { loadMember } from "./records/member.js";
import { isRecent, loadScores, withdrawScores } from "./tables/keep.js";

/**
 * Records that a player has played in a server. The first time, the player's recent daily results are queued to be
 * added to that server's rankings. It resolves to whether any were queued.
 */
export async function joinServer(rows: Rows, server: string, player: PlayerId): Promise<boolean> {
  const { servers } = await loadPlayer(rows, player);
  if (servers.includes(server)) return false;
  await updatePlayer(rows, player, () => ({ servers: [...servers, server] }));
  const dailies = (await loadScores(rows, player))
    .filter((score) => isRecent(rows, score))
    .map(({ game, day, figure }) => ({ game, day, figure, servers: [server] }));
  if (dailies.length > 0) await addPending(rows, player, dailies);
  return dailies.length > 0;
}

/** Deletes a player's results of those games in one server, including any that the server has yet to count. */
export async function eraseResults(
  rows: Rows,
  server: string,
  player: PlayerId,
  games: readonly string[],
): Promise<void> {
  await Promise.all([
    eraseRecords(rows, server, player, games),
    withdrawScores(rows, server, player, games),
    clearHistory(rows, server, player, games),
    removePending(rows, player, ({ game }, each) => each === server && games.includes(game)),
  ]);
}

/**
 * Deletes everything that a server keeps about a player. The leaderboards of `games` are searched even if the player's
 * record does not mention them, in case that record was lost.
 */
export async function leaveServer(
  rows: Rows,
  server: string,
  player: PlayerId,
  games: readonly string[],
): Promise<void> {
  const played = Object.keys(await loadMember(rows, server, player));
  rows.delete(keys.name(server, player));
  await Promise.all([
    eraseRecords(rows, server, player, [...new Set([...games, ...played])]),
    withdrawScores(rows, server, player),
    deleteHistory(rows, server, player),
    removePending(rows, player, (_, each) => each === server),
    updatePlayer(rows, player, ({ servers }) => ({ servers: servers.filter((each) => each !== server) })),
  ]);
}
