import { z } from "zod";
import type { PlayerId } from "../../kit/text.js";

/**
 * A ranking of players for a day or a week. Each player's result is one number, called a figure, and lower is better.
 * The table lists only the best players and counts the rest, so its size does not grow with the server.
 */
export const tableSchema = z.object({
  /** The best players, best first. */
  entries: z.array(z.object({ player: z.string(), figure: z.int() })),
  /** How many players have each figure. */
  counts: z.record(z.string(), z.int()),
});

export type Table = Readonly<z.infer<typeof tableSchema>>;

export type Entry = Table["entries"][number];

export const EMPTY_TABLE: Table = { entries: [], counts: {} };

/** Lists a player who is already in `counts`. The player goes after any others with the same figure. */
export const withEntry = ({ entries, counts }: Table, entry: Entry): Table => ({
  entries: [...entries, entry].sort((a, b) => a.figure - b.figure),
  counts,
});

/** The table after a player's figure has changed from `was` to `is`. Undefined means that the player has no figure. */
export function refigured(table: Table, player: PlayerId, was?: number, is?: number): Table {
  const counts = { ...table.counts };
  if (was !== undefined) counts[was] = (counts[was] ?? 0) - 1;
  if (is !== undefined) counts[is] = (counts[is] ?? 0) + 1;
  const others = {
    entries: table.entries.filter((entry) => entry.player !== player),
    counts: Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0)),
  };
  return is === undefined ? others : withEntry(others, { player, figure: is });
}

/** The figures for which some players are counted but not listed, best first. */
export const unnamedFigures = ({ entries, counts }: Table): number[] =>
  Object.keys(counts)
    .map(Number)
    .filter((figure) => (counts[figure] ?? 0) > entries.filter((entry) => entry.figure === figure).length)
    .sort((a, b) => a - b);

const countBelow = ({ counts }: Table, limit: number): number =>
  Object.entries(counts).reduce((sum, [figure, count]) => sum + (Number(figure) < limit ? count : 0), 0);

/** The place that a figure earns. Players with the same figure share a place. */
export const placeOf = (table: Table, figure: number): number => countBelow(table, figure) + 1;

export const sizeOf = (table: Table): number => countBelow(table, Number.POSITIVE_INFINITY);
