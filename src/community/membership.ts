import type { PlayerId } from "../kit/text.js";
import { daysOnEarth } from "../kit/time.js";
import { keys } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";
import { mondayOf } from "./calendar.js";
import { loadPlayer, updatePlayer } from "./players.js";
import { eraseRecords, loadMember } from "./records/keep.js";
import { enterScores, loadScores, withdrawScores } from "./tables/keep.js";

/** Notes that a player has played in a server. The dailies that they have lately finished elsewhere join its tables. */
export async function joinServer(rows: Rows, server: string, player: PlayerId): Promise<void> {
  const { servers } = await loadPlayer(rows, player);
  if (servers.includes(server)) return;
  await updatePlayer(rows, player, () => ({ servers: [...servers, server] }));
  // Older scores belong to tables that may have been cleared away, and that nobody is shown.
  const lastMonday = mondayOf(Math.min(...daysOnEarth(rows.moment.wall))) - 7;
  const scores = (await loadScores(rows, player)).filter(({ day }) => day >= lastMonday);
  if (scores.length > 0) await enterScores(rows, server, player, scores);
}

/** One at a time, since two newcomers may join the same table. */
export async function joinAll(rows: Rows, server: string, players: readonly PlayerId[]): Promise<void> {
  await rows.fetch(players.map(keys.player));
  for (const player of players) await joinServer(rows, server, player);
}

/** Deletes all that a server keeps of a player. `games` names leaderboards to look at, should their own row be lost. */
export async function leaveServer(
  rows: Rows,
  server: string,
  player: PlayerId,
  games: readonly string[],
): Promise<void> {
  const played = Object.keys(await loadMember(rows, server, player));
  await Promise.all([
    eraseRecords(rows, server, player, [...new Set([...games, ...played])]),
    withdrawScores(rows, server, player),
    updatePlayer(rows, player, ({ servers }) => ({ servers: servers.filter((each) => each !== server) })),
  ]);
}
