import { z } from "zod";
import type { PlayerId } from "../../kit/text.js";

/** It names only the best few, and counts the rest, so its size does not grow with the server. */
export const tableSchema = z.object({
  /** The lowest figure is the best, and comes first. */
  entries: z.array(z.object({ player: z.string(), figure: z.int() })),
  /** How many players have each figure. */
  counts: z.record(z.string(), z.int()),
});

export type Table = Readonly<z.infer<typeof tableSchema>>;

export type Entry = Table["entries"][number];

export const EMPTY_TABLE: Table = { entries: [], counts: {} };

/** Names a player who is already counted, after their equals. */
export const withEntry = ({ entries, counts }: Table, entry: Entry): Table => ({
  entries: [...entries, entry].sort((a, b) => a.figure - b.figure),
  counts,
});

/** The table once a player's figure has changed. Undefined is the figure of a player who is not on it. */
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

/** The figures that more players have than the table names, best first. */
export const unnamedFigures = ({ entries, counts }: Table): number[] =>
  Object.keys(counts)
    .map(Number)
    .filter((figure) => (counts[figure] ?? 0) > entries.filter((entry) => entry.figure === figure).length)
    .sort((a, b) => a - b);

const countBelow = ({ counts }: Table, limit: number): number =>
  Object.entries(counts).reduce((sum, [figure, count]) => sum + (Number(figure) < limit ? count : 0), 0);

/** Equals share a place. */
export const placeOf = (table: Table, figure: number): number => countBelow(table, figure) + 1;

export const sizeOf = (table: Table): number => countBelow(table, Number.POSITIVE_INFINITY);
