import type { Activity, Result } from "../../kit/activity.js";
import type { PlayerId, Text } from "../../kit/text.js";
import { dayOf } from "../../kit/time.js";
import type { Rows } from "../../storage/rows.js";
import { isBanned, loadSettings, saveSettings } from "../settings.js";
import { clearTable, updateTable, withoutPlayer } from "../table.js";
import type { DailyResult, GameRecord } from "./formats.js";
import { entryFor, updateLeaderboard } from "./leaderboard.js";
import { isListed, loadMember, type Records, saveMember } from "./member.js";
import { NO_RECORD, rated, tallied } from "./scoring.js";

export type RecordedGame = Pick<Activity<unknown, unknown>, "name" | "rated">;

/**
 * The titles for winning a week belong to no game. They are kept as a record under this name, which no game may have,
 * so that seasons and `/parlour forget` treat them like any other record.
 */
export const ALL_DAILIES = "parlour";

/** Saves a player's new record of a game, and moves them on its leaderboard unless they are left off it. */
async function saveRecord(
  rows: Rows,
  server: string,
  { name, rated: byRating = false }: RecordedGame,
  player: PlayerId,
  record: GameRecord,
): Promise<void> {
  const records = await loadMember(rows, server, player);
  await saveMember(rows, server, player, { ...records, [name]: record });
  const [before, entry] = [records[name] ?? NO_RECORD, record].map((each) =>
    entryFor(player, each, byRating),
  );
  if (entry === undefined || !(await isListed(rows, server, player))) return;
  await updateLeaderboard(rows, server, name, (overflow, table) =>
    updateTable(rows, overflow, table, player, before?.figure, entry),
  );
}

/** Adds a game's results to a server's records, and resolves to the note about ratings for its final board. */
export async function recordResults(
  rows: Rows,
  server: string,
  game: RecordedGame,
  results: readonly Result[],
): Promise<Text | undefined> {
  const members = await Promise.all(results.map(({ player }) => loadMember(rows, server, player)));
  const recordAt = (index: number): GameRecord => members[index]?.[game.name] ?? NO_RECORD;
  const found = results.map((result, index) => ({ result, record: recordAt(index) }));
  const { scored, note } = rated(found, dayOf(rows.moment.wall));

  const settings = await loadSettings(rows, server);
  // A banned player's last match counts, but they win no title.
  const counted = scored.filter(({ result }) => !(result.title && isBanned(settings, result.player)));
  for (const each of counted) await saveRecord(rows, server, game, each.result.player, tallied(each));
  return note;
}

/**
 * Adds a player's finished daily puzzles to their statistics in one server. It skips any that is counted already, and
 * any that was finished before its game's current season began.
 */
export async function recordDailies(
  rows: Rows,
  server: string,
  player: PlayerId,
  dailies: readonly DailyResult[],
): Promise<void> {
  const { seasonsBegan = {} } = await loadSettings(rows, server);
  for (const { game, day, at, byRating, ...result } of dailies) {
    const record = (await loadMember(rows, server, player))[game] ?? NO_RECORD;
    const { countedDays = [] } = record;
    if (countedDays.includes(day) || at < (seasonsBegan[game] ?? at)) continue;
    const stillPending = countedDays.filter((each) => dailies.some((daily) => daily.day === each));
    await saveRecord(rows, server, { name: game, rated: byRating }, player, {
      ...tallied({ result: { ...result, player }, record }),
      countedDays: [...stillPending, day],
    });
  }
}

export const weeksWon = (records: Records): number => records[ALL_DAILIES]?.titles?.week ?? 0;

export async function giveWeekTitle(rows: Rows, server: string, player: PlayerId): Promise<void> {
  const records = await loadMember(rows, server, player);
  const record = { ...NO_RECORD, titles: { week: weeksWon(records) + 1 } };
  await saveMember(rows, server, player, { ...records, [ALL_DAILIES]: record });
}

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
  await Promise.all(
    games.map((game) =>
      updateLeaderboard(rows, server, game, (overflow, table) =>
        withoutPlayer(rows, overflow, table, player),
      ),
    ),
  );
}

/** Starts a new season of those games. The players' rows are not rewritten, because `loadMember` ignores old seasons. */
export async function startSeason(rows: Rows, server: string, games: readonly string[]): Promise<void> {
  const settings = await loadSettings(rows, server);
  const next = games.map((game) => [game, (settings.seasons[game] ?? 0) + 1]);
  saveSettings(rows, server, {
    ...settings,
    seasons: { ...settings.seasons, ...Object.fromEntries(next) },
    seasonsBegan: { ...settings.seasonsBegan, ...Object.fromEntries(games.map((game) => [game, rows.now])) },
  });
  await Promise.all(
    games.map((game) =>
      updateLeaderboard(rows, server, game, (overflow, table) => clearTable(rows, overflow, table)),
    ),
  );
}
