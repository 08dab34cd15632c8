import type { PlayerId } from "../../kit/text.js";
import { keys } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import { EMPTY_TABLE, type Entry, type Overflow, sizeOf, type Table, tableSchema } from "../table.js";
import type { GameRecord } from "./formats.js";
import { isProvisional } from "./rating.js";

/**
 * A leaderboard sorts by minus the score. This is added for a provisional rating, and is so much larger than any
 * rating that those players come after all the others.
 */
const PROVISIONAL = 1_000_000;

/** A player's leaderboard entry. It is undefined until they have a rating or, in a game that goes by points, a win. */
export function entryFor(
  player: PlayerId,
  { tallies, points, rating }: GameRecord,
  byRating: boolean,
): Entry | undefined {
  if (!byRating) {
    const won = Object.values(tallies).reduce((sum, tally) => sum + tally.won, 0);
    return won > 0 ? { player, figure: -points, won } : undefined;
  }
  if (rating === undefined) return undefined;
  const figure = (isProvisional(rating) ? PROVISIONAL : 0) - Math.round(rating.rating);
  return { player, figure, won: tallies[""]?.won ?? 0 };
}

/** The points or rating that a leaderboard entry stands for. */
export function scoreIn({ figure }: Entry): { readonly score: number; readonly provisional: boolean } {
  const provisional = figure > PROVISIONAL / 2;
  return { score: (provisional ? PROVISIONAL : 0) - figure, provisional };
}

export const loadLeaderboard = async (rows: Rows, server: string, game: string): Promise<Table> =>
  (await rows.load(keys.top(server, game), tableSchema)) ?? EMPTY_TABLE;

/** Changes one game's leaderboard in one server, and deletes its row if nobody is left on it. */
export async function updateLeaderboard(
  rows: Rows,
  server: string,
  game: string,
  change: (overflow: Overflow, table: Table) => Table | Promise<Table>,
): Promise<void> {
  const key = keys.top(server, game);
  const table = await change({ name: key }, await loadLeaderboard(rows, server, game));
  if (sizeOf(table) === 0) rows.delete(key);
  else rows.save(key, table);
}
