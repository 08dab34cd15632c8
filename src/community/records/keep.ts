import type { Game, Result } from "../../kit/game.js";
import type { PlayerId, Text } from "../../kit/text.js";
import { dayOf } from "../../kit/time.js";
import { keys } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import { loadSettings, saveSettings } from "../settings.js";
import { type GameRecord, memberSchema } from "./formats.js";
import { clearLeaderboard, enter, withdraw } from "./leaderboard.js";
import { entryFor, NO_RECORD, rated, tallied } from "./scoring.js";

export type RecordedGame = Pick<Game<unknown, unknown>, "name" | "rated">;

type Records = Readonly<Record<string, GameRecord>>;

/** One player's records in one server's present seasons, by game. */
export async function loadMember(rows: Rows, server: string, player: PlayerId): Promise<Records> {
  const [member, { seasons }] = await Promise.all([
    rows.load(keys.member(server, player), memberSchema),
    loadSettings(rows, server),
  ]);
  // A record is ahead of the settings only if those were lost, which must not cost it.
  const isCurrent = (game: string): boolean => (member?.seasons?.[game] ?? 0) >= (seasons[game] ?? 0);
  return Object.fromEntries(Object.entries(member?.games ?? {}).filter(([game]) => isCurrent(game)));
}

async function saveMember(rows: Rows, server: string, player: PlayerId, games: Records): Promise<void> {
  const [member, settings] = await Promise.all([
    rows.load(keys.member(server, player), memberSchema),
    loadSettings(rows, server),
  ]);
  const seasons = { ...member?.seasons, ...settings.seasons };
  if (Object.keys(games).length === 0) rows.delete(keys.member(server, player));
  else rows.save(keys.member(server, player), { games, seasons });
}

/** Adds a game's results to a server's records, and resolves to what its final board says of ratings. */
export async function recordResults(
  rows: Rows,
  server: string,
  game: RecordedGame,
  results: readonly Result[],
): Promise<Text | undefined> {
  const [members] = await Promise.all([
    Promise.all(results.map(({ player }) => loadMember(rows, server, player))),
    rows.fetch([keys.top(server, game.name)]),
  ]);
  const recordAt = (index: number): GameRecord => members[index]?.[game.name] ?? NO_RECORD;
  const found = results.map((result, index) => ({ result, record: recordAt(index) }));
  const { scored, note } = rated(found, dayOf(rows.moment.wall));

  for (const [index, each] of scored.entries()) {
    const { player } = each.result;
    const record = tallied(each);
    await saveMember(rows, server, player, { ...members[index], [game.name]: record });
    const [before, entry] = [recordAt(index), record].map((one) =>
      entryFor(player, one, game.rated ?? false),
    );
    if (entry) await enter(rows, { server, game: game.name }, before, entry);
  }
  return note;
}

/** Deletes a player's records of those games in one server. */
export async function eraseRecords(
  rows: Rows,
  server: string,
  player: PlayerId,
  games: readonly string[],
): Promise<void> {
  const records = Object.entries(await loadMember(rows, server, player));
  await saveMember(
    rows,
    server,
    player,
    Object.fromEntries(records.filter(([game]) => !games.includes(game))),
  );
  await Promise.all(games.map((game) => withdraw(rows, { server, game }, player)));
}

/** Ends everyone's records of those games. Each player's row is left until it is next written. */
export async function startSeason(rows: Rows, server: string, games: readonly string[]): Promise<void> {
  const settings = await loadSettings(rows, server);
  const next = games.map((game) => [game, (settings.seasons[game] ?? 0) + 1]);
  saveSettings(rows, server, { ...settings, seasons: { ...settings.seasons, ...Object.fromEntries(next) } });
  await Promise.all(games.map((game) => clearLeaderboard(rows, { server, game })));
}
