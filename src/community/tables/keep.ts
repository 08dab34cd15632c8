import { z } from "zod";
import type { PlayerId } from "../../kit/text.js";
import { DAY } from "../../kit/time.js";
import { keys } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import { mondayOf } from "../calendar.js";
import { pointsFor, type Score, scoreSchema, totalOf } from "./score.js";
import { extendStreak } from "./streak.js";
import { EMPTY_TABLE, refigured, sizeOf, type Table, tableSchema } from "./table.js";

const scoresSchema = z.object({ scores: z.array(scoreSchema) });
const daySchema = z.object({
  games: z.record(z.string(), tableSchema),
  total: tableSchema,
  until: z.int().optional(),
});
const weekSchema = daySchema.omit({ games: true });

/** One server's tables for one date: each game's, and that of their points together. */
export type DayTables = Readonly<z.infer<typeof daySchema>>;

/**
 * A week's table is needed until the week after it is over in every zone. A table is kept this long from its first
 * score, and each score this long from its entry, so `forget` can always reach a table through the player's scores.
 */
const KEPT_FOR = 16 * DAY;

const clearedAt = ({ day, until = (mondayOf(day) + 15) * DAY }: Score): number => until;

/** A score that is being saved for the first time, in a player's own row or in a server. */
export const keptFromNow = ({ now }: Rows, score: Score): Score => ({ ...score, until: now + KEPT_FOR });

/** The player's own scores, or those that count in one server. */
export async function loadScores(rows: Rows, player: PlayerId, server?: string): Promise<Score[]> {
  const { scores = [] } = (await rows.load(keys.scores(player, server), scoresSchema)) ?? {};
  return scores.filter((score) => clearedAt(score) > rows.now);
}

export function saveScores(rows: Rows, player: PlayerId, scores: readonly Score[], server?: string): void {
  const key = keys.scores(player, server);
  if (scores.length === 0) rows.delete(key);
  else rows.saveExpiring(key, { scores }, Math.max(...scores.map(clearedAt)));
}

export const loadDay = async (rows: Rows, server: string, day: number): Promise<DayTables> =>
  (await rows.load(keys.day(server, day), daySchema)) ?? { games: {}, total: EMPTY_TABLE };

export const loadWeek = async (rows: Rows, server: string, monday: number): Promise<Table> =>
  (await rows.load(keys.week(server, monday), weekSchema))?.total ?? EMPTY_TABLE;

export const inWeek = (scores: readonly Score[], monday: number): Score[] =>
  scores.filter(({ day }) => mondayOf(day) === monday);

/** What is to become of one player's scores in one server. */
interface Rescoring {
  readonly server: string;
  readonly player: PlayerId;
  readonly before: readonly Score[];
  readonly after: readonly Score[];
}

function saveTables(rows: Rows, key: string, tables: DayTables | Omit<DayTables, "games">): void {
  if (sizeOf(tables.total) === 0) rows.delete(key);
  else rows.saveExpiring(key, tables, tables.until ?? rows.now + KEPT_FOR);
}

async function updateDay(
  rows: Rows,
  { server, player, before, after }: Rescoring,
  day: number,
): Promise<void> {
  const [was = [], is = []] = [before, after].map((scores) => scores.filter((score) => score.day === day));
  const tables = await loadDay(rows, server, day);
  const games = { ...tables.games };
  for (const game of new Set([...was, ...is].map((score) => score.game))) {
    const figures = [was, is].map((scores) => scores.find((score) => score.game === game)?.figure);
    games[game] = refigured(games[game] ?? EMPTY_TABLE, player, ...figures);
  }
  const total = refigured(tables.total, player, totalOf(was), totalOf(is));
  saveTables(rows, keys.day(server, day), { ...tables, games, total });
}

async function updateWeek(
  rows: Rows,
  { server, player, before, after }: Rescoring,
  monday: number,
): Promise<void> {
  const totals = [before, after].map((scores) => totalOf(inWeek(scores, monday)));
  const key = keys.week(server, monday);
  const { total = EMPTY_TABLE, until } = (await rows.load(key, weekSchema)) ?? {};
  saveTables(rows, key, { total: refigured(total, player, ...totals), until });
}

/** The one way in which a table changes, so that each agrees with the scores that it was made from. */
async function rescore(rows: Rows, rescoring: Rescoring): Promise<void> {
  const { server, player, before, after } = rescoring;
  const added = after.filter((score) => !before.includes(score));
  const days = new Set([...added, ...before.filter((score) => !after.includes(score))].map(({ day }) => day));
  if (days.size === 0) return;
  saveScores(rows, player, after, server);
  const solved = added.filter(({ figure }) => pointsFor(figure) > 0).map(({ day }) => day);
  await Promise.all([
    ...Array.from(days, (day) => updateDay(rows, rescoring, day)),
    ...Array.from(new Set([...days].map(mondayOf)), (monday) => updateWeek(rows, rescoring, monday)),
    extendStreak(rows, server, solved),
  ]);
}

/** Puts scores on a server's tables, unless they are there already. */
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
  await rescore(rows, {
    server,
    player,
    before,
    after: [...before, ...added.map((score) => keptFromNow(rows, score))],
  });
}

/** Takes a player off a server's tables, for those games or for all. */
export async function withdrawScores(
  rows: Rows,
  server: string,
  player: PlayerId,
  games?: readonly string[],
): Promise<void> {
  const before = await loadScores(rows, player, server);
  const after = games ? before.filter(({ game }) => !games.includes(game)) : [];
  await rescore(rows, { server, player, before, after });
  if (after.length === 0) rows.delete(keys.scores(player, server));
}

/** Takes a player off the day's or week's tables under that key, when their scores cannot say where they stand. */
export async function removeFromTables(rows: Rows, key: string, player: PlayerId): Promise<void> {
  const saved = await rows.load(key, daySchema.partial({ games: true }));
  if (saved === undefined) return;
  const without = (table: Table): Table =>
    refigured(table, player, table.entries.find((entry) => entry.player === player)?.figure);
  const games = saved.games && Object.entries(saved.games).map(([game, table]) => [game, without(table)]);
  saveTables(rows, key, { ...saved, games: games && Object.fromEntries(games), total: without(saved.total) });
}
