import { z } from "zod";
import type { PlayerId } from "../../kit/text.js";
import { DAY, daysOnEarth } from "../../kit/time.js";
import { keys, partsOf } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import { mondayOf } from "../calendar.js";
import { isBanned, loadSettings } from "../settings.js";
import {
  EMPTY_TABLE,
  type Overflow,
  sizeOf,
  type Table,
  tableSchema,
  updateTable,
  withoutPlayer,
} from "../table.js";
import { pointsFor, type Score, scoreSchema, totalOf } from "./score.js";
import { extendStreak } from "./streak.js";
import { loadWeek, saveWeek, withoutWinner } from "./week.js";

const scoresSchema = z.object({ scores: z.array(scoreSchema) });
const daySchema = z.object({
  games: z.record(z.string(), tableSchema),
  total: tableSchema,
  until: z.int().optional(),
});

/** A server's rankings of one date's daily puzzles: one for each game, and one for the points of all games added up. */
export type DayTables = Readonly<z.infer<typeof daySchema>>;

/**
 * How long a daily score, and a day's or week's ranking, is kept. A week's ranking is shown until the following week
 * has ended in every time zone. A ranking's time counts from its first score, so no score expires before its rankings
 * do, and `/parlour forget` can find a player's rankings through their scores.
 */
const KEPT_FOR = 16 * DAY;
/** Thousands of players can tie at a daily puzzle. Only this many are saved by id, so that no row grows with the server. */
const LONGEST_OVERFLOW = 500;

const expiryOf = ({ day, until = (mondayOf(day) + 15) * DAY }: Score): number => until;

export const withExpiry = ({ now }: Rows, score: Score): Score => ({ ...score, until: now + KEPT_FOR });

/** A player's recent scores at daily puzzles. With `server`, only the scores that this server has counted. */
export async function loadScores(rows: Rows, player: PlayerId, server?: string): Promise<Score[]> {
  const { scores = [] } = (await rows.load(keys.scores(player, server), scoresSchema)) ?? {};
  return scores.filter((score) => expiryOf(score) > rows.now);
}

export function saveScores(rows: Rows, player: PlayerId, scores: readonly Score[], server?: string): void {
  const key = keys.scores(player, server);
  if (scores.length === 0) rows.delete(key);
  else rows.saveExpiring(key, { scores }, Math.max(...scores.map(expiryOf)));
}

export const loadDay = async (rows: Rows, server: string, day: number): Promise<DayTables> =>
  (await rows.load(keys.day(server, day), daySchema)) ?? { games: {}, total: EMPTY_TABLE };

/** Reads a daily puzzle's ranking outside the transaction, so that other players' results do not cause a retry. */
export const peekTable = async (rows: Rows, server: string, day: number, game: string): Promise<Table> =>
  (await rows.peek(keys.day(server, day), daySchema))?.games[game] ?? EMPTY_TABLE;

const onDay = (scores: readonly Score[], day: number): Score[] => scores.filter((score) => score.day === day);

export const inWeek = (scores: readonly Score[], monday: number): Score[] =>
  scores.filter(({ day }) => mondayOf(day) === monday);

/** A change to one ranking. `game` is undefined for a ranking by total points. */
type TableChange = (overflow: Overflow, table: Table, game?: string) => Promise<Table>;

async function updateDay(
  rows: Rows,
  server: string,
  day: number,
  change: TableChange,
  newGames: readonly string[] = [],
): Promise<void> {
  const key = keys.day(server, day);
  const { until = rows.now + KEPT_FOR, ...saved } = await loadDay(rows, server, day);
  const update = (table = EMPTY_TABLE, game?: string): Promise<Table> =>
    change({ name: game ? `${key}:${game}` : key, until, longest: LONGEST_OVERFLOW }, table, game);
  const names = [...new Set([...Object.keys(saved.games), ...newGames])];
  const [total, ...games] = await Promise.all([
    update(saved.total),
    ...names.map(async (game) => [game, await update(saved.games[game], game)] as const),
  ]);
  if (sizeOf(total) === 0) rows.delete(key);
  else rows.saveExpiring(key, { games: Object.fromEntries(games), total }, until);
}

/** `leaver` is a player who has no scores left in that week, and so must not be named as a winner. */
async function updateWeek(
  rows: Rows,
  server: string,
  monday: number,
  change: TableChange,
  leaver?: PlayerId,
): Promise<void> {
  const { total, winners, until = rows.now + KEPT_FOR } = await loadWeek(rows, server, monday);
  await saveWeek(rows, server, monday, {
    total: await change({ name: keys.week(server, monday), until, longest: LONGEST_OVERFLOW }, total),
    winners: winners && leaver ? withoutWinner(winners, leaver) : winners,
    until,
  });
}

/** Moves a player in a ranking, given their old and new scores in the day or week that it covers. */
function movingPlayer(
  rows: Rows,
  player: PlayerId,
  before: readonly Score[],
  after: readonly Score[],
): TableChange {
  return async (overflow, table, game) => {
    const [was, figure] = [before, after].map((scores) =>
      game ? scores.find((score) => score.game === game)?.figure : totalOf(scores),
    );
    if (was === figure) return table;
    return updateTable(
      rows,
      overflow,
      table,
      player,
      was,
      figure === undefined ? undefined : { player, figure },
    );
  };
}

/**
 * A change to one player's scores in a server. `before` and `after` are the scores on its tables. `kept` is every score
 * that stays saved, which is more than `after` if the player is banned.
 */
interface Rescoring {
  readonly before: readonly Score[];
  readonly after: readonly Score[];
  readonly kept: readonly Score[];
}

/** Moves a player in the tables of the days and weeks that the `changed` scores belong to. */
async function updateTables(
  rows: Rows,
  server: string,
  player: PlayerId,
  changed: readonly Score[],
  { before, after, kept }: Rescoring,
): Promise<void> {
  const days = new Set(changed.map(({ day }) => day));
  await Promise.all([
    ...Array.from(days, (day) => {
      const scores = onDay(after, day);
      const games = scores.map(({ game }) => game);
      return updateDay(rows, server, day, movingPlayer(rows, player, onDay(before, day), scores), games);
    }),
    ...Array.from(new Set([...days].map(mondayOf)), (monday) => {
      const move = movingPlayer(rows, player, inWeek(before, monday), inWeek(after, monday));
      return updateWeek(rows, server, monday, move, inWeek(kept, monday).length === 0 ? player : undefined);
    }),
  ]);
}

/**
 * Saves a player's scores and updates their tables in the same transaction, so that the two always agree. A banned
 * player's scores are saved too, but stay off the tables.
 */
async function rescore(
  rows: Rows,
  server: string,
  player: PlayerId,
  before: readonly Score[],
  after: readonly Score[],
): Promise<void> {
  const added = after.filter((score) => !before.includes(score));
  const changed = [...added, ...before.filter((score) => !after.includes(score))];
  if (changed.length === 0) return;
  saveScores(rows, player, after, server);
  if (isBanned(await loadSettings(rows, server), player))
    return updateTables(rows, server, player, changed, { before: [], after: [], kept: after });
  const solved = added.filter(({ figure }) => pointsFor(figure) > 0).map(({ day }) => day);
  await Promise.all([
    updateTables(rows, server, player, changed, { before, after, kept: after }),
    extendStreak(rows, server, solved),
  ]);
}

/** Whether a score is from this week or last week, in any time zone. No report shows older tables. */
export const isRecent = ({ moment }: Rows, { day }: Score): boolean =>
  day >= mondayOf(Math.min(...daysOnEarth(moment.wall))) - 7;

/** Takes a player who has just been banned off a server's day and week rankings, and keeps their scores. */
export async function hideScores(rows: Rows, server: string, player: PlayerId): Promise<void> {
  const kept = await loadScores(rows, player, server);
  await updateTables(rows, server, player, kept, { before: kept, after: [], kept });
}

/** Puts a player whose ban has just been lifted back on a server's day and week rankings. */
export async function restoreScores(rows: Rows, server: string, player: PlayerId): Promise<void> {
  // A restored score may start a new ranking, which it must outlast.
  const kept = (await loadScores(rows, player, server)).map((score) =>
    isRecent(rows, score) ? withExpiry(rows, score) : score,
  );
  const after = kept.filter((score) => isRecent(rows, score));
  saveScores(rows, player, kept, server);
  await updateTables(rows, server, player, after, { before: [], after, kept });
}

/** Adds a player's daily scores to a server's day and week rankings, unless they are there already. */
export async function enterScores(
  rows: Rows,
  server: string,
  player: PlayerId,
  scores: readonly Score[],
): Promise<void> {
  const before = await loadScores(rows, player, server);
  const added = scores.filter(
    ({ day, game }) => !before.some((each) => each.day === day && each.game === game),
  );
  await rescore(rows, server, player, before, [...before, ...added.map((score) => withExpiry(rows, score))]);
}

/** Takes a player's scores off a server's day and week rankings, for the given games or for all. */
export async function withdrawScores(
  rows: Rows,
  server: string,
  player: PlayerId,
  games?: readonly string[],
): Promise<void> {
  const before = await loadScores(rows, player, server);
  const after = games ? before.filter(({ game }) => !games.includes(game)) : [];
  await rescore(rows, server, player, before, after);
  if (after.length === 0) rows.delete(keys.scores(player, server));
}

/** Takes a player off the tables in one row. `/parlour forget` uses it when the player's scores have been lost. */
export function removeFromTables(rows: Rows, key: string, player: PlayerId): Promise<void> {
  const [kind, server = "", day] = partsOf(key);
  const remove: TableChange = (overflow, table) => withoutPlayer(rows, overflow, table, player);
  return kind === "week"
    ? updateWeek(rows, server, Number(day), remove, player)
    : updateDay(rows, server, Number(day), remove);
}
