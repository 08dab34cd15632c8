import { z } from "zod";
import type { PlayerId } from "../../kit/text.js";
import { keys } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import { digestTime } from "../calendar.js";
import { giveWeekTitle } from "../records/keep.js";
import { loadSettings } from "../settings.js";
import { EMPTY_TABLE, playersWith, sizeOf, tableSchema } from "../table.js";

// A week closes on the next Monday, at the hour of the server's digest. The digest closes it, or else the background
// clean-up does. The winners are saved in the transaction that gives their titles, so nobody gets a title twice.

const winnersSchema = z.object({ players: z.array(z.string()), figure: z.int() });

const weekSchema = z.object({
  total: tableSchema,
  until: z.int().optional(),
  /** Set once the week has closed. A later result still changes `total`, but never the winners. */
  winners: winnersSchema.optional(),
});

export type Winners = Readonly<z.infer<typeof winnersSchema>>;
export type Week = Readonly<z.infer<typeof weekSchema>>;

export const loadWeek = async (rows: Rows, server: string, monday: number): Promise<Week> =>
  (await rows.load(keys.week(server, monday), weekSchema)) ?? { total: EMPTY_TABLE };

const timeToClose = async (rows: Rows, server: string, monday: number): Promise<number> =>
  digestTime(await loadSettings(rows, server), monday + 7) - rows.moment.wall;

/** Saves a week, and schedules the clean-up for when it closes or, after that, for when it expires. */
export async function saveWeek(rows: Rows, server: string, monday: number, week: Week): Promise<void> {
  const key = keys.week(server, monday);
  const { total, winners, until = rows.now } = week;
  if (until <= rows.now || (sizeOf(total) === 0 && !winners)) return rows.delete(key);
  const closes = winners ? until : rows.now + Math.max(0, await timeToClose(rows, server, monday));
  rows.saveUntil(key, week, Math.min(closes, until));
}

/** Gives a title to each player with the most points, unless the week is closed already. Resolves to the winners. */
export async function closeWeek(rows: Rows, server: string, monday: number): Promise<Winners | undefined> {
  const week = await loadWeek(rows, server, monday);
  const figure = week.total.entries[0]?.figure;
  if (week.winners || figure === undefined) return week.winners;
  const players = figure < 0 ? await playersWith(rows, keys.week(server, monday), week.total, figure) : [];
  await Promise.all(players.map((player) => giveWeekTitle(rows, server, player)));
  const winners = { players, figure };
  await saveWeek(rows, server, monday, { ...week, winners });
  return winners;
}

/** Closes a week if its time has come, and deletes it if it has expired. */
export async function attendToWeek(rows: Rows, server: string, monday: number): Promise<void> {
  if ((await timeToClose(rows, server, monday)) <= 0) await closeWeek(rows, server, monday);
  await saveWeek(rows, server, monday, await loadWeek(rows, server, monday));
}

export const withoutWinner = ({ players, figure }: Winners, player: PlayerId): Winners => ({
  players: players.filter((each) => each !== player),
  figure,
});
